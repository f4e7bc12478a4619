#include <math.h>

#include "fray/sim/report.h"

const char *const VERDICT_NAMES[] = {"fair", "too easy", "too hard", NULL};

/* The normal deviate that leaves 2.5% in each tail. */
static const double Z = 1.959964;

Estimate outcome_win_rate(const Outcome *outcome, int side)
{
    double fights = (double)outcome->fights;
    double rate = per_fight(outcome, outcome->wins[side]);
    double pull = Z * Z / fights;
    double centre = (rate + pull / 2) / (1 + pull);
    double margin = Z * sqrt((rate * (1 - rate) + pull / 4) / fights) / (1 + pull);
    return (Estimate){rate, rate > 0 ? centre - margin : 0, rate < 1 ? centre + margin : 1};
}

static int percentile_of_rounds(const Outcome *outcome, int percent)
{
    int rounds = 0;
    for (int64_t seen = outcome->lengths[0]; seen * 100 < outcome->fights * percent;)
        seen += outcome->lengths[++rounds];
    return rounds;
}

Estimate outcome_rounds(const Outcome *outcome)
{
    return (Estimate){per_fight(outcome, outcome->rounds), percentile_of_rounds(outcome, 10),
                      percentile_of_rounds(outcome, 90)};
}

Verdict trial_verdict(const Study *study, const Trial *trial)
{
    const Outcome *outcome = &trial->outcome;
    if (outcome->wins[SIDE_A] * 100 > outcome->fights * study->request.easy_percent)
        return VERDICT_TOO_EASY;
    if (outcome->wins[SIDE_A] * 100 < outcome->fights * study->request.hard_percent)
        return VERDICT_TOO_HARD;
    return VERDICT_FAIR;
}
