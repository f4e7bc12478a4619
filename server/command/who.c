/* who.c - the list of players, and whom the actor would rather not hear. */
#include <stdio.h>
#include <strings.h>

#include "listing.h"
#include "table.h"

/* Up to MOST_ROWS get a line each; more get only their names. */
enum { MOST_ROWS = 40, MOST_NAMES = 200, MAX_IGNORED = 100 };

static bool matches(const Living *player, const char *filter, size_t length)
{
    return strncasecmp(player->name, filter, length) == 0 ||
           strcasecmp(player->player->class_def->id, filter) == 0;
}

static void show_row(const CommandContext *context, const Living *player)
{
    const char *wording = player->player->link_dead ? WORDING("who.link_dead")
                          : player->combat.fight    ? WORDING("who.fighting")
                                                    : WORDING("who.row");
    SAY(context, wording, .item = player->name, .amount = player->level,
        .detail = player->player->class_def->id);
}

/* Fills `names` with the first few, and returns how many there are in all. */
static int64_t gather(const World *world, const char *filter, const char ***names)
{
    size_t length = strlen(filter);
    int64_t count = 0;
    ARRAY_EACH(player, world->players) {
        if (!length && count == MOST_NAMES)
            return arrlen(world->players);
        if (matches(*player, filter, length) && count++ < MOST_NAMES)
            arrput(*names, (*player)->name);
    }
    return count;
}

static void who(const CommandContext *context, char *filter)
{
    const World *world = context->world;
    const char **names = NULL;
    int64_t count = gather(world, filter, &names);
    sort_names(names);
    if (count > MOST_ROWS)
        say_names(context, WORDING("who.names"), names);
    else
        ARRAY_EACH(name, names)
            show_row(context, player_find(world, *name));
    if (count > MOST_NAMES)
        SAY(context, WORDING("who.more"), .amount = count - MOST_NAMES);
    SAY(context, *filter ? WORDING("who.matching") : WORDING("who.count"), .amount = count,
        .total = arrlen(world->players), .text = filter);
    arrfree(names);
}

static void list_ignored(const CommandContext *context)
{
    const char **names = notes_beginning(context->actor, NOTE_IGNORE);
    say_names(context, WORDING("ignore.list"), names);
    if (!names)
        SAY(context, WORDING("ignore.nobody"));
    arrfree(names);
}

typedef struct {
    char name[MAX_NAME_LENGTH + 1];
    char note[sizeof NOTE_IGNORE + MAX_NAME_LENGTH];
} Speaker;

/* The name need not be in the game, or a pest could log out between remarks. */
static bool read_speaker(const CommandContext *context, const char *typed, Speaker *speaker)
{
    if (!player_name_normalise(typed, speaker->name)) {
        SAY(context, WORDING("ignore.bad_name"), .text = typed);
        return false;
    }
    snprintf(speaker->note, sizeof speaker->note, NOTE_IGNORE "%s", speaker->name);
    return true;
}

static void hear_again(const CommandContext *context, const Speaker *speaker)
{
    bool ignored = player_note(context->actor, speaker->note);
    player_set_note(context->world, context->actor, speaker->note, NULL);
    SAY(context, ignored ? WORDING("ignore.ends") : WORDING("ignore.was_not"),
        .item = speaker->name);
}

static void ignore(const CommandContext *context, char *typed)
{
    Living *actor = context->actor;
    Speaker speaker;
    if (!*typed) {
        list_ignored(context);
    } else if (!read_speaker(context, typed, &speaker)) {
        return;
    } else if (player_note(actor, speaker.note)) {
        hear_again(context, &speaker);
    } else if (strcmp(speaker.name, actor->name) == 0) {
        SAY(context, WORDING("ignore.self"));
    } else if (count_notes(actor, NOTE_IGNORE) >= MAX_IGNORED) {
        SAY(context, WORDING("ignore.full"), .amount = MAX_IGNORED);
    } else {
        player_set_note(context->world, actor, speaker.note, "on");
        SAY(context, WORDING("ignore.begins"), .item = speaker.name);
    }
}

static void unignore(const CommandContext *context, char *typed)
{
    Speaker speaker;
    if (read_speaker(context, typed, &speaker))
        hear_again(context, &speaker);
}

const Command WHO_COMMANDS[] = {
    {"who", who, WHILE_ASLEEP, "wh"},
    {"ignore", ignore, WHILE_ASLEEP, NULL},
    {"unignore", unignore, WHILE_ASLEEP | NEEDS_ARGUMENT, NULL},
    {0},
};
