/* report.h - the forms in which a finished study can be read. */
#ifndef FRAY_SIM_REPORT_H
#define FRAY_SIM_REPORT_H

#include "fray/sim/study.h"

typedef void ReportWriter(const Study *study, Buffer *out);

ReportWriter report_as_text, report_as_csv, report_as_json;

/* One page that needs no other file and runs no script. */
ReportWriter report_as_html;

/* An estimate, and a range around it. */
typedef struct {
    double value, low, high;
} Estimate;

/* From 0 to 1, with its 95% Wilson interval. */
Estimate outcome_win_rate(const Outcome *outcome, int side);

/* The mean, between the 10th and 90th percentiles. */
Estimate outcome_rounds(const Outcome *outcome);

static inline double per_fight(const Outcome *outcome, int64_t sum)
{
    return (double)sum / (double)outcome->fights;
}

typedef enum { VERDICT_FAIR, VERDICT_TOO_EASY, VERDICT_TOO_HARD } Verdict;
extern const char *const VERDICT_NAMES[];

/* For side A. */
Verdict trial_verdict(const Study *study, const Trial *trial);

#endif
