#include "summary.h"

#include <inttypes.h>

#include "fray/base/collections.h"

void summary_title(const Study *study, Buffer *out)
{
    if (study->kind == STUDY_MATRIX)
        buffer_format(out, "Every class against the monsters of %s", study->request.zone);
    else
        buffer_format(out, "%s (A) against %s (B)", study->titles[SIDE_A], study->titles[SIDE_B]);
    if (study->kind == STUDY_SWEEP)
        buffer_format(out, ", by %s", study->swept);
}

void summary_of_method(const Study *study, Buffer *out)
{
    int64_t fights = study->request.fights;
    buffer_format(
        out, "%" PRId64 " fight%s%s under the %s rules, with seed %" PRId64 ". %s starts.", fights,
        fights == 1 ? "" : "s", study->kind == STUDY_MATCH ? "" : " each", study->controller,
        study->request.seed, study->kind == STUDY_MATRIX ? "The class" : "Side A");
}

void summary_of_flags(const Study *study, Buffer *out)
{
    int counts[VERDICT_TOO_HARD + 1] = {0};
    ARRAY_EACH(trial, study->trials)
        counts[trial_verdict(study, trial)]++;
    buffer_format(out,
                  "Each cell has the class's win rate and the mean number of rounds.\n"
                  "Too easy (over %" PRId64 "%%): %d. Too hard (under %" PRId64
                  "%%): %d. Fair: %d.",
                  study->request.easy_percent, counts[VERDICT_TOO_EASY],
                  study->request.hard_percent, counts[VERDICT_TOO_HARD], counts[VERDICT_FAIR]);
}
