/* settings.c - how a player wants the game shown. */
#include <strings.h>

#include "arguments.h"
#include "fray/base/numbers.h"
#include "fray/base/text.h"
#include "table.h"

static void choose(const CommandContext *context, const char *note, const char *value)
{
    player_set_note(context->world, context->actor, note, value);
    screen_configure(context->screen, context->actor);
}

/* Typed alone, a switch goes the other way. "auto" leaves it to the client. */
static bool work_switch(const CommandContext *context, const char *name, const char *note,
                        bool is_on, char *argument)
{
    static const char *const CHOICES[] = {"on", "off", "auto", NULL};
    const char *choice = *argument ? argument_lower(argument) : CHOICES[is_on];
    if (text_index_of(choice, CHOICES) < 0) {
        say_usage(context, name);
        return false;
    }
    choose(context, note, strcmp(choice, "auto") == 0 ? NULL : choice);
    return true;
}

static void show_colour(const CommandContext *context)
{
    SAY(context, context->screen->colour ? WORDING("colour.on") : WORDING("colour.off"));
}

static void show_width(const CommandContext *context)
{
    SAY(context, context->screen->width ? WORDING("width.on") : WORDING("width.off"),
        .amount = context->screen->width);
}

static void show_brief(const CommandContext *context)
{
    SAY(context, context->screen->brief ? WORDING("brief.on") : WORDING("brief.off"));
}

static void show_screen_reader(const CommandContext *context)
{
    SAY(context,
        context->screen->screen_reader ? WORDING("screenreader.on") : WORDING("screenreader.off"));
}

static void colour(const CommandContext *context, char *argument)
{
    if (work_switch(context, "colour", NOTE_COLOUR, context->screen->colour, argument))
        show_colour(context);
}

static void brief(const CommandContext *context, char *argument)
{
    if (work_switch(context, "brief", NOTE_BRIEF, context->screen->brief, argument))
        show_brief(context);
}

static void screen_reader(const CommandContext *context, char *argument)
{
    if (work_switch(context, "screenreader", NOTE_SCREEN_READER, context->screen->screen_reader,
                    argument))
        show_screen_reader(context);
}

static void width(const CommandContext *context, char *argument)
{
    int64_t columns = 0;
    if (strcasecmp(argument, "auto") == 0) {
        choose(context, NOTE_WIDTH, NULL);
    } else if (strcasecmp(argument, "off") == 0 || strcmp(argument, "0") == 0) {
        choose(context, NOTE_WIDTH, "0");
    } else if (parse_integer(argument, MIN_WIDTH, MAX_WIDTH, &columns)) {
        choose(context, NOTE_WIDTH, argument);
    } else if (*argument) {
        SAY(context, WORDING("width.bad"), .amount = MIN_WIDTH, .total = MAX_WIDTH);
        return;
    }
    show_width(context);
}

static void settings(const CommandContext *context, char *argument)
{
    show_colour(context);
    show_width(context);
    show_brief(context);
    show_screen_reader(context);
    show_tactics(context);
    SAY(context, WORDING("settings.footer"));
}

const Command SETTING_COMMANDS[] = {
    {"settings", settings, WHILE_ASLEEP, "config toggle"},
    {"brief", brief, WHILE_ASLEEP, NULL},
    {"colour", colour, WHILE_ASLEEP, "color"},
    {"width", width, WHILE_ASLEEP, NULL},
    {"screenreader", screen_reader, WHILE_ASLEEP, NULL},
    {0},
};
