/* loader.h - reads the built-in rules and then a world into a Content. Each Content has a Lua state
 * of its own, so several may be in use at once, each by one thread. */
#ifndef FRAY_SCRIPT_LOADER_H
#define FRAY_SCRIPT_LOADER_H

#include "fray/base/buffer.h"
#include "fray/world/content.h"

/* The zone of what server/rules/ defines. Every other zone may use its short names. */
#define RULES_ZONE "rules"

typedef struct {
    const char *folder; /* the world, with a folder for each zone; or NULL */
    const char *text;   /* Lua read as the file "test/world.lua" of zone "test"; or NULL */
} ContentSource;

/* Each entry is one line, without its end: "file:line: what is wrong". stb_ds arrays. */
typedef struct {
    char **faults;
    char **warnings;
} LoadReport;

/* Adds all that is wrong to `report`, which starts zeroed. NULL if there was a fault. */
Content *content_load(const ContentSource *source, LoadReport *report);

/* The built-in rules, for work that needs their tuning or wording and no world. NULL on a fault. */
Content *content_load_rules(void);

/* Leaves out those of the built-in rules, which every world has. */
size_t content_own_item_count(const Content *content);

/* From now on no failure of a script is logged, and the first is put in `fault`, which is empty.
 * NULL goes back to logging. */
void content_catch_fault(Content *content, Buffer *fault);

/* Whatever world used the content is gone, or has moved on to another. NULL is allowed. */
void content_free(Content *content);

/* Adds the warnings and then the faults, a line each. */
void load_report_format(const LoadReport *report, Buffer *out);

void load_report_free(LoadReport *report);

#endif
