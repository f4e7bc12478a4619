#include <stdlib.h>
#include <strings.h>

#include "copying.h"
#include "fray/base/collections.h"
#include "fray/base/memory.h"
#include "fray/record/reading.h"

const char *const ENDING_NAMES[] = {"over", "merged",  "stopped", "too long",
                                    "cut",  "damaged", NULL};

bool summary_has_player(const Summary *summary, const char *name)
{
    for (int32_t i = 0; i < summary->player_count; i++)
        if (strcasecmp(summary->fighters[i], name) == 0)
            return true;
    return false;
}

Summary summary_copy(const Summary *summary)
{
    Summary copy = *summary;
    copy.controller = string_copy(summary->controller);
    copy.room = string_copy(summary->room);
    copy.place = string_copy(summary->place);
    copy.fighters = NULL;
    ARRAY_EACH(name, summary->fighters)
        arrput(copy.fighters, string_copy(*name));
    return copy;
}

static void add_names(Summary *summary, const Reading *reading, bool of_players)
{
    ARRAY_EACH(fighter, reading->fighters)
        if (fighter->who.is_player == of_players)
            arrput(summary->fighters, string_copy(fighter->who.name));
}

Summary reading_summary(const Reading *reading)
{
    Summary summary = summary_copy(&reading->summary);
    add_names(&summary, reading, true);
    summary.player_count = (int32_t)arrlen(summary.fighters);
    add_names(&summary, reading, false);
    return summary;
}

void summary_free(Summary *summary)
{
    free(summary->controller);
    free(summary->room);
    free(summary->place);
    ARRAY_EACH(name, summary->fighters)
        free(*name);
    arrfree(summary->fighters);
    *summary = (Summary){0};
}

void summaries_free(Summary *summaries)
{
    ARRAY_EACH(summary, summaries)
        summary_free(summary);
    arrfree(summaries);
}
