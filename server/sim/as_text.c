/* as_text.c - a study for a terminal. */
#include <assert.h>
#include <inttypes.h>

#include "fray/base/collections.h"
#include "fray/base/numbers.h"
#include "fray/base/text.h"
#include "summary.h"

enum { MATRIX_CELL = 21 };

static void add_padded(Buffer *out, const char *text, int width)
{
    text_add_printable(out, text, strlen(text));
    buffer_format(out, "%*s", max32(0, width - (int32_t)strlen(text)), "");
}

static int widest_row(const Study *study, const char *heading)
{
    int width = (int)strlen(heading);
    ARRAY_EACH(trial, study->trials)
        width = max32(width, (int32_t)strlen(trial->row));
    return width;
}

static void add_win_rate(Buffer *out, const Outcome *outcome, int side)
{
    Estimate rate = outcome_win_rate(outcome, side);
    buffer_format(out, "  %5.1f%%  %5.1f to %5.1f", 100 * rate.value, 100 * rate.low,
                  100 * rate.high);
}

static void add_match(const Trial *trial, Buffer *out)
{
    const Outcome *outcome = &trial->outcome;
    buffer_add_text(out, "     wins    95% interval    damage  health left\n");
    for (int side = 0; side < SIDE_COUNT; side++) {
        buffer_add_byte(out, (char)('A' + side));
        add_win_rate(out, outcome, side);
        buffer_format(
            out, "  %8.1f  %.1f of %.0f\n", per_fight(outcome, outcome->damage_given[side]),
            per_fight(outcome, outcome->hp_left[side]), per_fight(outcome, outcome->hp[side]));
    }
    Estimate rounds = outcome_rounds(outcome);
    buffer_format(
        out, "\nA fight lasts %.1f rounds; 8 in 10 last from %.0f to %.0f. Draws: %" PRId64 ".\n",
        rounds.value, rounds.low, rounds.high, outcome->draws);
}

static void add_sweep(const Study *study, Buffer *out)
{
    int width = widest_row(study, study->swept);
    add_padded(out, study->swept, width);
    buffer_add_text(out, "  A wins    95% interval   draws  rounds  A's damage  B's damage\n");
    ARRAY_EACH(trial, study->trials) {
        const Outcome *outcome = &trial->outcome;
        add_padded(out, trial->row, width);
        add_win_rate(out, outcome, SIDE_A);
        buffer_format(out, "  %6" PRId64 "  %6.1f  %10.1f  %10.1f\n", outcome->draws,
                      outcome_rounds(outcome).value,
                      per_fight(outcome, outcome->damage_given[SIDE_A]),
                      per_fight(outcome, outcome->damage_given[SIDE_B]));
    }
}

static void end_line(Buffer *out)
{
    while (out->data[out->length - 1] == ' ')
        out->length--;
    buffer_add_byte(out, '\n');
}

static void add_matrix(const Study *study, Buffer *out)
{
    int width = widest_row(study, "monster");
    add_padded(out, "monster", width);
    buffer_add_text(out, "  level  ");
    assert(study->columns > 0);
    for (size_t column = 0; column < study->columns; column++)
        add_padded(out, study->trials[column].column, MATRIX_CELL);
    for (size_t i = 0; i < arrlenu(study->trials); i++) {
        const Trial *trial = &study->trials[i];
        if (i % study->columns == 0) {
            end_line(out);
            add_padded(out, trial->row, width);
            buffer_format(out, "  %5d  ", trial->level);
        }
        Verdict verdict = trial_verdict(study, trial);
        buffer_format(out, "%3.0f%% %5.1f %-10s",
                      100 * outcome_win_rate(&trial->outcome, SIDE_A).value,
                      outcome_rounds(&trial->outcome).value,
                      verdict == VERDICT_FAIR ? "" : VERDICT_NAMES[verdict]);
    }
    end_line(out);
    buffer_add_byte(out, '\n');
    summary_of_flags(study, out);
    buffer_add_byte(out, '\n');
}

void report_as_text(const Study *study, Buffer *out)
{
    Buffer title = {0};
    summary_title(study, &title);
    add_padded(out, buffer_text(&title), 0);
    buffer_free(&title);
    buffer_add_byte(out, '\n');
    summary_of_method(study, out);
    buffer_add_text(out, "\n\n");
    if (study->kind == STUDY_MATCH)
        add_match(study->trials, out);
    else if (study->kind == STUDY_SWEEP)
        add_sweep(study, out);
    else
        add_matrix(study, out);
}
