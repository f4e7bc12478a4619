/* as_html.c - a study as one page: three charts and a table. */
#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "chart.h"
#include "fray/base/collections.h"
#include "fray/base/embedded.h"
#include "names.h"
#include "summary.h"

/* Only the style sheet. */
extern const EmbeddedFile REPORT_FILES[];

typedef Estimate Measure(const Outcome *outcome, int side);

static Estimate exactly(double value)
{
    return (Estimate){value, value, value};
}

static Estimate win_percent(const Outcome *outcome, int side)
{
    Estimate rate = outcome_win_rate(outcome, side);
    return (Estimate){100 * rate.value, 100 * rate.low, 100 * rate.high};
}

static Estimate length(const Outcome *outcome, int side)
{
    return outcome_rounds(outcome);
}

static Estimate damage(const Outcome *outcome, int side)
{
    return exactly(per_fight(outcome, outcome->damage_given[side]));
}

static void add_series(Chart *chart, const Study *study, const char *name, size_t column,
                       Measure *measure, int side)
{
    Series series = {.name = name};
    for (size_t i = column; i < arrlenu(study->trials); i += study->columns)
        arrput(series.points, measure(&study->trials[i].outcome, side));
    arrput(chart->series, series);
}

/* A matrix has a series for each class, measured on `side`. Otherwise the series are the sides. */
static void draw(const Study *study, Chart chart, Measure *measure, int side, Buffer *out)
{
    chart.axis = study->swept;
    for (size_t i = 0; i < arrlenu(study->trials); i += study->columns)
        arrput(chart.labels, short_name(study->trials[i].row));
    if (study->kind == STUDY_MATRIX) {
        for (size_t column = 0; column < study->columns; column++)
            add_series(&chart, study, study->trials[column].column, column, measure, side);
    } else if (measure == length) {
        add_series(&chart, study, "mean rounds", 0, measure, SIDE_A);
    } else {
        add_series(&chart, study, study->titles[SIDE_A], 0, measure, SIDE_A);
        add_series(&chart, study, study->titles[SIDE_B], 0, measure, SIDE_B);
    }
    (study->swept_numbers ? chart_draw_lines : chart_draw_bars)(&chart, out);
    chart_free(&chart);
}

static void draw_spread_of_lengths(const Outcome *outcome, Buffer *out)
{
    Chart chart = {.title = "Fight length",
                   .caption = "The share of fights of each length.",
                   .axis = "rounds",
                   .unit = "%"};
    Series series = {.name = "fights"};
    char labels[MAX_SIM_ROUNDS + 1][sizeof "1000"];
    for (int rounds = 0; rounds <= MAX_SIM_ROUNDS; rounds++) {
        if (!outcome->lengths[rounds])
            continue;
        snprintf(labels[rounds], sizeof *labels, "%d", rounds);
        arrput(chart.labels, labels[rounds]);
        arrput(series.points, exactly(100 * per_fight(outcome, outcome->lengths[rounds])));
    }
    arrput(chart.series, series);
    chart_draw_columns(&chart, out);
    chart_free(&chart);
}

static void add_charts(const Study *study, Buffer *out)
{
    const Chart wins = {.title = "Win rate",
                        .caption = "The share of fights won, with its 95% interval.",
                        .unit = "%",
                        .full_scale = 100};
    const Chart lengths = {.title = "Fight length",
                           .caption = "Mean rounds, and the range of 8 fights in 10.",
                           .unit = ""};
    const Chart wounds = {.title = "Damage",
                          .caption = study->kind == STUDY_MATRIX
                                         ? "The mean that each class takes in a fight."
                                         : "The mean that each side deals in a fight.",
                          .unit = ""};
    buffer_add_text(out, "<section class=charts>\n");
    draw(study, wins, win_percent, SIDE_A, out);
    if (study->kind == STUDY_MATCH)
        draw_spread_of_lengths(&study->trials[0].outcome, out);
    else
        draw(study, lengths, length, SIDE_A, out);
    draw(study, wounds, damage, SIDE_B, out);
    buffer_add_text(out, "</section>\n");
}

static void add_sentence(const Study *study, const char *before, ReportWriter *write,
                         const char *after, Buffer *out)
{
    Buffer sentence = {0};
    write(study, &sentence);
    html_add(out, before, buffer_text(&sentence), after);
    buffer_free(&sentence);
}

static void add_matrix(const Study *study, Buffer *out)
{
    static const char *const STYLES[] = {"fair", "easy", "hard"};
    add_sentence(study, "<section class=table><p>", summary_of_flags, "</p>", out);
    buffer_add_text(out, "<table><tr><th>monster<th>level");
    assert(study->columns > 0);
    for (size_t column = 0; column < study->columns; column++)
        html_add(out, "<th class=class>", study->trials[column].column, "");
    for (size_t i = 0; i < arrlenu(study->trials); i++) {
        const Trial *trial = &study->trials[i];
        if (i % study->columns == 0) {
            html_add(out, "\n<tr><th>", short_name(trial->row), "");
            buffer_format(out, "<td>%d", trial->level);
        }
        Verdict verdict = trial_verdict(study, trial);
        buffer_format(out, "<td class=%s><b>%.0f%%</b> <small>in %.1f</small> %s", STYLES[verdict],
                      win_percent(&trial->outcome, SIDE_A).value,
                      outcome_rounds(&trial->outcome).value,
                      verdict == VERDICT_FAIR ? "" : VERDICT_NAMES[verdict]);
    }
    buffer_add_text(out, "</table></section>\n");
}

static void add_figures(const Study *study, Buffer *out)
{
    html_add(out, "<section class=table><table><tr><th>", study->swept ? study->swept : "",
             "<th>A wins<th>95% interval<th>draws<th>rounds<th>A's damage<th>B's damage"
             "<th>A's health left<th>B's health left");
    ARRAY_EACH(trial, study->trials) {
        const Outcome *outcome = &trial->outcome;
        Estimate wins = win_percent(outcome, SIDE_A);
        html_add(out, "\n<tr><th>", trial->row, "");
        buffer_format(out, "<td>%.1f%%<td>%.1f to %.1f<td>%" PRId64 "<td>%.1f", wins.value,
                      wins.low, wins.high, outcome->draws, outcome_rounds(outcome).value);
        buffer_format(out, "<td>%.1f<td>%.1f<td>%.1f<td>%.1f", damage(outcome, SIDE_A).value,
                      damage(outcome, SIDE_B).value, per_fight(outcome, outcome->hp_left[SIDE_A]),
                      per_fight(outcome, outcome->hp_left[SIDE_B]));
    }
    buffer_add_text(out, "</table></section>\n");
}

void report_as_html(const Study *study, Buffer *out)
{
    buffer_add_text(out, "<!doctype html>\n<html lang=en><meta charset=utf-8>\n"
                         "<meta name=viewport content='width=device-width, initial-scale=1'>\n");
    add_sentence(study, "<title>", summary_title, "</title>\n", out);
    buffer_format(out, "<style>\n%s</style>\n", REPORT_FILES[0].data);
    add_sentence(study, "<header><h1>", summary_title, "</h1>", out);
    add_sentence(study, "<p>", summary_of_method, "</p></header>\n", out);
    if (study->kind == STUDY_MATRIX)
        add_matrix(study, out);
    add_charts(study, out);
    if (study->kind != STUDY_MATRIX)
        add_figures(study, out);
    buffer_add_text(out, "</html>\n");
}
