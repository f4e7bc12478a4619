/* as_data.c - a study for other programs: JSON and CSV. */
#include <ctype.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>

#include "fray/base/collections.h"
#include "fray/sim/report.h"

static json_t *means_as_json(const Outcome *outcome, const int64_t sums[SIDE_COUNT])
{
    return json_pack("[ff]", per_fight(outcome, sums[SIDE_A]), per_fight(outcome, sums[SIDE_B]));
}

static json_t *trial_as_json(const Trial *trial)
{
    const Outcome *outcome = &trial->outcome;
    Estimate a = outcome_win_rate(outcome, SIDE_A);
    Estimate b = outcome_win_rate(outcome, SIDE_B);
    Estimate rounds = outcome_rounds(outcome);
    /* clang-format off */
    return json_pack("{s[ss] sI s[II] sI s[ff] s[[ff][ff]] sI sf si si so so so}",
        "sides", trial->titles[SIDE_A], trial->titles[SIDE_B],
        "fights", (json_int_t)outcome->fights,
        "wins", (json_int_t)outcome->wins[SIDE_A], (json_int_t)outcome->wins[SIDE_B],
        "draws", (json_int_t)outcome->draws,
        "win_rate", a.value, b.value,
        "win_rate_95", a.low, a.high, b.low, b.high,
        "swings", (json_int_t)outcome->swings,
        "rounds", rounds.value,
        "rounds_p10", (int)rounds.low,
        "rounds_p90", (int)rounds.high,
        "damage", means_as_json(outcome, outcome->damage_given),
        "hp", means_as_json(outcome, outcome->hp),
        "hp_left", means_as_json(outcome, outcome->hp_left));
    /* clang-format on */
}

static json_t *row_as_json(const Study *study, const Trial *trial)
{
    json_t *row = NULL;
    if (study->kind == STUDY_MATRIX)
        row = json_pack("{ss si ss ss}", "monster", trial->row, "level", trial->level, "class",
                        trial->column, "verdict", VERDICT_NAMES[trial_verdict(study, trial)]);
    else if (study->swept_numbers)
        row = json_pack("{sI}", "value", (json_int_t)strtoll(trial->row, NULL, 10));
    else
        row = json_pack("{ss}", "value", trial->row);
    json_object_update_new(row, trial_as_json(trial));
    return row;
}

static json_t *rows_as_json(const Study *study)
{
    json_t *rows = json_array();
    ARRAY_EACH(trial, study->trials)
        json_array_append_new(rows, row_as_json(study, trial));
    if (study->kind == STUDY_MATRIX)
        return json_pack("{ss so}", "zone", study->request.zone, "results", rows);
    return json_pack("{ss so}", "sweep", study->swept, "results", rows);
}

void report_as_json(const Study *study, Buffer *out)
{
    json_t *report =
        study->kind == STUDY_MATCH ? trial_as_json(study->trials) : rows_as_json(study);
    json_object_update_new(report,
                           json_pack("{ss sI sf}", "controller", study->controller, "seed",
                                     (json_int_t)study->request.seed, "seconds", study->seconds));
    char *text = json_dumps(report, JSON_REAL_PRECISION(9));
    buffer_format(out, "%s\n", text);
    free(text);
    json_decref(report);
}

/* A spreadsheet would take a cell that begins with anything but a letter for a formula, a number
 * or a date. An apostrophe keeps it text. */
static void add_text_cell(Buffer *out, const char *text)
{
    buffer_add_text(out, !*text || isalpha((unsigned char)*text) || *text & 0x80 ? "\"" : "\"'");
    for (; *text; text++) {
        if (*text == '"')
            buffer_add_byte(out, '"');
        buffer_add_byte(out, *text);
    }
    buffer_add_text(out, "\",");
}

static void add_leading_cells(const Study *study, const Trial *trial, Buffer *out)
{
    if (study->swept_numbers)
        buffer_format(out, "%s,", trial->row);
    else if (study->kind != STUDY_MATCH)
        add_text_cell(out, trial->row);
    if (study->kind == STUDY_MATRIX) {
        buffer_format(out, "%d,", trial->level);
        add_text_cell(out, trial->column);
        add_text_cell(out, VERDICT_NAMES[trial_verdict(study, trial)]);
    }
    add_text_cell(out, trial->titles[SIDE_A]);
    add_text_cell(out, trial->titles[SIDE_B]);
}

void report_as_csv(const Study *study, Buffer *out)
{
    static const char *const LEADING_COLUMNS[] = {[STUDY_MATCH] = "",
                                                  [STUDY_SWEEP] = "value,",
                                                  [STUDY_MATRIX] = "monster,level,class,verdict,"};
    buffer_format(out,
                  "%sa,b,fights,wins_a,wins_b,draws,win_rate,win_rate_low,win_rate_high,rounds,"
                  "rounds_p10,rounds_p90,damage_a,damage_b,hp_left_a,hp_left_b\n",
                  LEADING_COLUMNS[study->kind]);
    ARRAY_EACH(trial, study->trials) {
        const Outcome *outcome = &trial->outcome;
        Estimate wins = outcome_win_rate(outcome, SIDE_A);
        Estimate rounds = outcome_rounds(outcome);
        add_leading_cells(study, trial, out);
        buffer_format(out, "%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 ",", outcome->fights,
                      outcome->wins[SIDE_A], outcome->wins[SIDE_B], outcome->draws);
        buffer_format(out, "%.4f,%.4f,%.4f,%.2f,%.0f,%.0f,", wins.value, wins.low, wins.high,
                      rounds.value, rounds.low, rounds.high);
        buffer_format(out, "%.2f,%.2f,%.2f,%.2f\n",
                      per_fight(outcome, outcome->damage_given[SIDE_A]),
                      per_fight(outcome, outcome->damage_given[SIDE_B]),
                      per_fight(outcome, outcome->hp_left[SIDE_A]),
                      per_fight(outcome, outcome->hp_left[SIDE_B]));
    }
}
