#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "fray/base/text.h"
#include "load/loading.h"

enum { MAX_MESSAGE = 600 };

/* Takes the text. Messages quote the files, so they are cleaned like any other text from there. */
static void add_finding(Loader *loader, Finding finding)
{
    loader->fault_count += finding.is_fault;
    Buffer printable = {0};
    text_add_printable(&printable, finding.text, strlen(finding.text));
    free(finding.text);
    finding.text = string_copy(buffer_text(&printable));
    buffer_free(&printable);
    arrput(loader->findings, finding);
}

/* Such as: room "yard", exits.north */
static void describe_place(Buffer *out, const Place *place)
{
    if (!place->parent) {
        buffer_format(out, "%.*s", MAX_MESSAGE, place->key);
        return;
    }
    describe_place(out, place->parent);
    if (place->key)
        buffer_format(out, "%s%.*s", place->parent->parent ? "." : ", ", MAX_MESSAGE, place->key);
    else
        buffer_format(out, "[%d]", place->number);
}

static void add_at(Loader *loader, const Place *place, bool is_fault, const char *format,
                   va_list arguments)
{
    if (loader->fault_count > MAX_FAULTS) {
        loader->fault_count += is_fault;
        return;
    }
    char message[MAX_MESSAGE];
    vsnprintf(message, sizeof message, format, arguments);
    Buffer subject = {0};
    describe_place(&subject, place);
    int line = place_line(place);
    char *text = string_format("%s:%d: %s%s: %s", place->file->path, line,
                               is_fault ? "" : "warning: ", buffer_text(&subject), message);
    buffer_free(&subject);
    add_finding(loader, (Finding){.file_order = place->file->order,
                                  .line = line,
                                  .is_fault = is_fault,
                                  .text = text});
}

void fault(Loader *loader, const Place *place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_at(loader, place, true, format, arguments);
    va_end(arguments);
}

void warn(Loader *loader, const Place *place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_at(loader, place, false, format, arguments);
    va_end(arguments);
}

void fault_as_is(Loader *loader, const SourceFile *file, char *text)
{
    add_finding(loader, (Finding){.file_order = file ? file->order : SIZE_MAX,
                                  .line = INT_MAX,
                                  .is_fault = true,
                                  .text = text});
}

void fault_unknown(Loader *loader, const Place *place, const char *what, const char *name,
                   const char *nearest)
{
    if (nearest)
        fault(loader, place, "unknown %s \"%s\"; did you mean \"%s\"?", what, name, nearest);
    else
        fault(loader, place, "unknown %s \"%s\"", what, name);
}

/* Lua's order of keys changes from run to run, so faults on one line go by their text. */
static int compare_findings(const void *left, const void *right)
{
    const Finding *a = left;
    const Finding *b = right;
    if (a->file_order != b->file_order)
        return a->file_order < b->file_order ? -1 : 1;
    if (a->line != b->line)
        return a->line < b->line ? -1 : 1;
    return strcmp(a->text, b->text);
}

void findings_report(Loader *loader, LoadReport *report)
{
    if (loader->fault_count > MAX_FAULTS)
        fault_as_is(loader, NULL, string_format("stopped after %d faults", MAX_FAULTS));
    if (loader->findings)
        qsort(loader->findings, arrlenu(loader->findings), sizeof(Finding), compare_findings);
    ARRAY_EACH(finding, loader->findings) {
        if (finding->is_fault)
            arrput(report->faults, finding->text);
        else
            arrput(report->warnings, finding->text);
    }
    arrfree(loader->findings);
}

void load_report_format(const LoadReport *report, Buffer *out)
{
    ARRAY_EACH(line, report->warnings)
        buffer_format(out, "%s\n", *line);
    ARRAY_EACH(line, report->faults)
        buffer_format(out, "%s\n", *line);
}

void load_report_free(LoadReport *report)
{
    ARRAY_EACH(line, report->warnings)
        free(*line);
    ARRAY_EACH(line, report->faults)
        free(*line);
    arrfree(report->warnings);
    arrfree(report->faults);
}
