/* chart.h - charts as HTML and SVG, coloured by page/style.css. */
#ifndef FRAY_SIM_CHART_H
#define FRAY_SIM_CHART_H

#include "fray/sim/report.h"

typedef struct {
    const char *name;
    Estimate *points; /* one for each label; no range is drawn where low equals high */
} Series;

typedef struct {
    const char *title, *caption;
    const char *axis; /* what the labels are */
    const char *unit;
    double full_scale; /* 0 fits the scale to the points */
    const char **labels;
    Series *series;
} Chart;

/* A row of bars for each label. */
void chart_draw_bars(const Chart *chart, Buffer *out);

/* These two are for labels that are numbers. */
void chart_draw_lines(const Chart *chart, Buffer *out);
void chart_draw_columns(const Chart *chart, Buffer *out);

/* Frees the arrays. */
void chart_free(Chart *chart);

/* Adds `before`, the text and `after`. The text stays text, in an element or a quoted attribute. */
void html_add(Buffer *out, const char *before, const char *text, const char *after);

#endif
