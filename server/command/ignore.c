/* ignore.c - whom a player would rather not hear. */
#include <stdio.h>

#include "listing.h"
#include "table.h"

enum { MAX_IGNORED = 100 };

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

const Command IGNORE_COMMANDS[] = {
    {"ignore", ignore, WHILE_ASLEEP, NULL},
    {"unignore", unignore, WHILE_ASLEEP | NEEDS_ARGUMENT, NULL},
    {0},
};
