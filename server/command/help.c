/* help.c - the list of commands, made from the table, and the pages of help.
 *
 * A command's page begins with its usage, one form a line, up to the first blank line. */
#include <stdlib.h>

#include "arguments.h"
#include "fray/base/memory.h"
#include "fray/combat/daemon.h"
#include "fray/combat/special.h"
#include "listing.h"
#include "lookup.h"

/* A line this long was broken only to fit the file. */
enum { FULL_LINE = 60 };

static const char *const HEADINGS[GROUP_COUNT] = {
    [GROUP_MOVING] = WORDING("help.moving"),     [GROUP_LOOKING] = WORDING("help.looking"),
    [GROUP_ITEMS] = WORDING("help.items"),       [GROUP_FIGHTING] = WORDING("help.fighting"),
    [GROUP_TALKING] = WORDING("help.talking"),   [GROUP_CHARACTER] = WORDING("help.character"),
    [GROUP_SETTINGS] = WORDING("help.settings"),
};

static const char *page_of(const CommandContext *context, const char *topic)
{
    return name_map_get(&context->world->content->help, topic);
}

/* Returns the rest of the page. */
static const char *show_usage(const CommandContext *context, const char *page)
{
    for (const char *line = page;; line++) {
        size_t length = strcspn(line, "\n");
        if (!length)
            return line;
        char *form = string_format("%.*s", (int)length, line);
        SAY(context, line == page ? WORDING("help.usage") : WORDING("help.more_usage"),
            .text = form);
        free(form);
        line += length;
        if (!*line)
            return line;
    }
}

void say_usage(const CommandContext *context, const char *name)
{
    const char *page = page_of(context, name);
    show_usage(context, page ? page : name);
}

/* Joins the lines of each paragraph, so that it wraps to the reader's width. */
static void show_prose(const CommandContext *context, const char *page)
{
    char *text = string_copy(page);
    for (char *line = text, *end = NULL; (end = strchr(line, '\n')); line = end + 1)
        if (end - line >= FULL_LINE && *line != ' ' && !strchr(" \n-*", end[1]))
            *end = ' ';
    if (*text)
        view_text(context->view, context->screen, text);
    free(text);
}

static bool show_page(const CommandContext *context, const char *page, bool has_usage)
{
    if (page)
        show_prose(context, has_usage ? show_usage(context, page) : page);
    return page != NULL;
}

static bool show_special(const CommandContext *context, const SpecialDef *special)
{
    static const char *const USAGES[AIM_COUNT] = {[AIM_ENEMY] = WORDING("help.at_enemy"),
                                                  [AIM_ALLY] = WORDING("help.at_ally"),
                                                  [AIM_SELF] = WORDING("help.at_self")};
    SAY(context, USAGES[special->aim], .detail = special->id, .text = special->help);
    SAY(context, special->cooldown_rounds ? WORDING("help.costs_and_wait") : WORDING("help.costs"),
        .amount = special->fatigue, .total = special->cooldown_rounds);
    return true;
}

static bool show_meaning(const CommandContext *context, Meaning meaning)
{
    if (meaning.special)
        return show_special(context, meaning.special);
    if (meaning.rule) {
        const char *controller = combat_controller_for(context->actor)->name;
        char *topic = string_format("%s %s", controller, meaning.rule->name);
        bool shown = show_page(context, page_of(context, topic), true);
        free(topic);
        return shown;
    }
    if (!meaning.command || !show_page(context, page_of(context, meaning.command->name), true))
        return false;
    if (meaning.command->also)
        SAY(context, WORDING("help.also"), .text = meaning.command->also);
    return true;
}

typedef struct {
    const CommandContext *context;
    const char **topics;
} TopicList;

static bool names_a_command(const CommandContext *context, const char *topic)
{
    const char *name = meaning_name(command_lookup(context, topic));
    return name && strcmp(name, topic) == 0;
}

/* A controller's commands have their pages under "CONTROLLER NAME". */
static bool is_controllers_command(const char *topic)
{
    for (const Controller *const *controller = CONTROLLERS; *controller; controller++) {
        size_t length = strlen((*controller)->name);
        if (strncmp(topic, (*controller)->name, length) == 0 && topic[length] == ' ')
            return true;
    }
    return false;
}

static void collect_topic(void *context, const char *topic, void *page)
{
    TopicList *list = context;
    if (!is_controllers_command(topic) && !names_a_command(list->context, topic))
        arrput(list->topics, topic);
}

/* The pages that are about no command, sorted. The caller frees the array. */
static const char **general_topics(const CommandContext *context)
{
    TopicList list = {context, NULL};
    name_map_each(&context->world->content->help, collect_topic, &list);
    sort_names(list.topics);
    return list.topics;
}

static void show_row(const CommandContext *context, const char *wording, const char **names)
{
    say_names(context, wording, names);
    arrfree(names);
}

static const char **commands_in(CommandGroup group)
{
    const char **names = NULL;
    for (const CommandList *list = COMMAND_LISTS; list->commands; list++)
        for (const Command *command = list->commands; list->group == group && command->name;
             command++)
            arrput(names, command->name);
    return names;
}

static void show_index(const CommandContext *context)
{
    for (CommandGroup group = 0; group < GROUP_COUNT; group++)
        show_row(context, HEADINGS[group], commands_in(group));

    const char **specials = NULL;
    ARRAY_EACH(special, specials_of(context->actor))
        arrput(specials, (*special)->id);
    show_row(context, WORDING("help.specials"), specials);

    const char **rules = NULL;
    for (const ControllerCommand *rule = combat_controller_for(context->actor)->commands;
         rule && rule->name; rule++)
        if (*rule->name)
            arrput(rules, rule->name);
    show_row(context, WORDING("help.here"), rules);
    show_row(context, WORDING("help.topics"), general_topics(context));
    SAY(context, WORDING("help.footer"));
}

static void search(const CommandContext *context, const char *typed)
{
    const char **matches = commands_beginning(context, typed);
    const char **topics = general_topics(context);
    Suggestion suggestion = {.typed = typed};
    suggest_commands(context, &suggestion);
    ARRAY_EACH(topic, topics) {
        suggestion_offer(&suggestion, *topic);
        if (text_abbreviates(typed, *topic))
            arrput(matches, *topic);
    }

    if (arrlen(matches) > 1)
        say_names(context, WORDING("command.ambiguous"), matches);
    else if (!arrlen(matches) || !show_page(context, page_of(context, matches[0]),
                                            names_a_command(context, matches[0])))
        SAY(context, suggestion.best ? WORDING("help.mistyped") : WORDING("help.unknown"),
            .text = typed, .detail = suggestion.best);
    arrfree(matches);
    arrfree(topics);
}

static void help(const CommandContext *context, char *topic)
{
    if (!*topic) {
        show_index(context);
        return;
    }
    argument_lower(topic);
    const char *page = names_a_command(context, topic) ? NULL : page_of(context, topic);
    if (!show_page(context, page, is_controllers_command(topic)) &&
        !show_meaning(context, command_lookup(context, topic)))
        search(context, topic);
}

const Command HELP_COMMANDS[] = {
    {"help", help, WHILE_ASLEEP, "h ? commands"},
    {0},
};
