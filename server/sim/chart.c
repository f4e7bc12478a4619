#include "chart.h"

#include <math.h>
#include <stdlib.h>

#include "fray/base/collections.h"

/* The picture's own units. */
enum { WIDTH = 400, HEIGHT = 270, LEFT = 42, RIGHT = 14, TOP = 12, BOTTOM = 44 };

enum { COLOURS = 6, MOST_TICKS = 6 };

static void html_add_text(Buffer *out, const char *text)
{
    for (; *text; text++) {
        if (strchr("<>&\"'", *text))
            buffer_format(out, "&#%d;", *text);
        else
            buffer_add_byte(out, *text);
    }
}

void html_add(Buffer *out, const char *before, const char *text, const char *after)
{
    buffer_add_text(out, before);
    html_add_text(out, text);
    buffer_add_text(out, after);
}

void chart_free(Chart *chart)
{
    ARRAY_EACH(series, chart->series)
        arrfree(series->points);
    arrfree(chart->series);
    arrfree(chart->labels);
}

/* 1, 2 or 5 times a power of ten. */
static double tick_step(double span)
{
    double least = fmax(1, span / MOST_TICKS);
    double power = pow(10, floor(log10(least)));
    if (least > 5 * power)
        return 10 * power;
    return power * (least > 2 * power ? 5 : ceil(least / power));
}

static double top_of_scale(const Chart *chart)
{
    double top = 1;
    ARRAY_EACH(series, chart->series)
        ARRAY_EACH(point, series->points)
            top = fmax(top, fmax(point->value, point->high));
    return chart->full_scale > 0 ? chart->full_scale : tick_step(top) * ceil(top / tick_step(top));
}

static int colour_of(const Chart *chart, const Series *series)
{
    return (int)((series - chart->series) % COLOURS);
}

static void open_figure(const Chart *chart, Buffer *out)
{
    html_add(out, "<figure><figcaption><h2>", chart->title, "</h2>");
    html_add(out, "<p>", chart->caption, "</p><p class=legend>");
    ARRAY_EACH(series, chart->series) {
        buffer_format(out, "<span class=c%d>", colour_of(chart, series));
        html_add(out, "", series->name, "</span> ");
    }
    buffer_add_text(out, "</p></figcaption>\n");
}

static void draw_bar(const Chart *chart, const Series *series, size_t index, double top,
                     Buffer *out)
{
    Estimate point = series->points[index];
    buffer_format(out, "<div class='bar c%d'><span><i style='width:%.1f%%'></i>",
                  colour_of(chart, series), 100 * point.value / top);
    if (point.high > point.low)
        buffer_format(out, "<u style='left:%.1f%%;width:%.1f%%'></u>", 100 * point.low / top,
                      100 * (point.high - point.low) / top);
    buffer_format(out, "</span><b>%.1f%s</b></div>", point.value, chart->unit);
}

void chart_draw_bars(const Chart *chart, Buffer *out)
{
    double top = top_of_scale(chart);
    open_figure(chart, out);
    buffer_add_text(out, "<dl>");
    for (size_t i = 0; i < arrlenu(chart->labels); i++) {
        html_add(out, "<dt>", chart->labels[i], "</dt><dd>");
        ARRAY_EACH(series, chart->series)
            draw_bar(chart, series, i, top, out);
        buffer_add_text(out, "</dd>\n");
    }
    buffer_add_text(out, "</dl></figure>\n");
}

/* From the chart's numbers to the picture's. */
typedef struct {
    double first, last, top;
} Scale;

static double x_at(Scale scale, double value)
{
    return LEFT + (value - scale.first) / (scale.last - scale.first) * (WIDTH - LEFT - RIGHT);
}

static double y_at(Scale scale, double value)
{
    return HEIGHT - BOTTOM - value / scale.top * (HEIGHT - TOP - BOTTOM);
}

static double label_value(const Chart *chart, size_t index)
{
    return strtod(chart->labels[index], NULL);
}

static Scale scale_of(const Chart *chart)
{
    Scale scale = {INFINITY, -INFINITY, top_of_scale(chart)};
    for (size_t i = 0; i < arrlenu(chart->labels); i++) {
        scale.first = fmin(scale.first, label_value(chart, i) - 0.5);
        scale.last = fmax(scale.last, label_value(chart, i) + 0.5);
    }
    return scale;
}

static void draw_axes(const Chart *chart, Scale scale, Buffer *out)
{
    double step = tick_step(scale.top);
    for (int tick = 0; tick * step <= scale.top; tick++) {
        double y = y_at(scale, tick * step);
        buffer_format(out,
                      "<path class='grid' d='M%d %.1fH%d'/>"
                      "<text x='%d' y='%.1f' text-anchor='end'>%.4g%s</text>",
                      LEFT, y, WIDTH - RIGHT, LEFT - 6, y + 4, tick * step, chart->unit);
    }
    step = tick_step(scale.last - scale.first);
    for (int tick = (int)ceil(scale.first / step); tick * step <= scale.last; tick++)
        buffer_format(out, "<text x='%.1f' y='%d' text-anchor='middle'>%.0f</text>",
                      x_at(scale, tick * step), HEIGHT - BOTTOM + 18, tick * step);
    buffer_format(out, "<text x='%d' y='%d' text-anchor='middle'>", (WIDTH + LEFT - RIGHT) / 2,
                  HEIGHT - 6);
    html_add(out, "", chart->axis, "</text>\n");
}

/* Shown when the pointer rests on a mark. */
static void add_tip(const Chart *chart, const Series *series, size_t index, Buffer *out)
{
    html_add(out, "<title>", chart->axis, " ");
    html_add_text(out, chart->labels[index]);
    buffer_format(out, ": %.1f%s</title>", series->points[index].value, chart->unit);
}

static void draw_line(const Chart *chart, const Series *series, Scale scale, Buffer *out)
{
    size_t count = arrlenu(chart->labels);
    buffer_add_text(out, "<polygon points='");
    for (size_t step = 0; step < 2 * count; step++) {
        size_t i = step < count ? step : 2 * count - 1 - step;
        buffer_format(out, "%.1f,%.1f ", x_at(scale, label_value(chart, i)),
                      y_at(scale, step < count ? series->points[i].high : series->points[i].low));
    }
    buffer_add_text(out, "'/><polyline points='");
    for (size_t i = 0; i < count; i++)
        buffer_format(out, "%.1f,%.1f ", x_at(scale, label_value(chart, i)),
                      y_at(scale, series->points[i].value));
    buffer_add_text(out, "'/>");
    for (size_t i = 0; i < count; i++) {
        buffer_format(out, "<circle cx='%.1f' cy='%.1f' r='2.5'>",
                      x_at(scale, label_value(chart, i)), y_at(scale, series->points[i].value));
        add_tip(chart, series, i, out);
        buffer_add_text(out, "</circle>");
    }
}

static void draw_columns(const Chart *chart, const Series *series, Scale scale, Buffer *out)
{
    for (size_t i = 0; i < arrlenu(chart->labels); i++) {
        double left = x_at(scale, label_value(chart, i) - 0.42);
        double top = y_at(scale, series->points[i].value);
        buffer_format(out, "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f'>", left, top,
                      x_at(scale, label_value(chart, i) + 0.42) - left, y_at(scale, 0) - top);
        add_tip(chart, series, i, out);
        buffer_add_text(out, "</rect>");
    }
}

typedef void SeriesPainter(const Chart *chart, const Series *series, Scale scale, Buffer *out);

static void draw_plot(const Chart *chart, SeriesPainter *paint, Buffer *out)
{
    Scale scale = scale_of(chart);
    open_figure(chart, out);
    buffer_format(out, "<svg viewBox='0 0 %d %d' role='img' ", WIDTH, HEIGHT);
    html_add(out, "aria-label='", chart->title, "'>");
    draw_axes(chart, scale, out);
    ARRAY_EACH(series, chart->series) {
        buffer_format(out, "<g class='c%d'>", colour_of(chart, series));
        paint(chart, series, scale, out);
        buffer_add_text(out, "</g>\n");
    }
    buffer_add_text(out, "</svg></figure>\n");
}

void chart_draw_lines(const Chart *chart, Buffer *out)
{
    draw_plot(chart, draw_line, out);
}

void chart_draw_columns(const Chart *chart, Buffer *out)
{
    draw_plot(chart, draw_columns, out);
}
