/* summary.h - the sentences that a study's text and its page share. */
#ifndef FRAY_SIM_SUMMARY_H
#define FRAY_SIM_SUMMARY_H

#include "fray/sim/report.h"

ReportWriter summary_title, summary_of_method;

/* For a matrix. */
ReportWriter summary_of_flags;

#endif
