/* party.c - following, and parties. */
#include "fray/action/party.h"

#include "arguments.h"
#include "fray/action/movement.h"
#include "fray/action/speech.h"
#include "fray/base/memory.h"
#include "fray/base/text.h"
#include "fray/world/party.h"
#include "matching.h"
#include "table.h"

static void follow(const CommandContext *context, char *argument)
{
    Living *actor = context->actor;
    Living *leader =
        *argument ? find_living(context, argument) : living_find(context->world, actor->leader);
    if (!*argument)
        SAY(context, leader ? WORDING("follow.current") : WORDING("follow.nobody"),
            .target = role_of(leader));
    else if (leader)
        action_follow(context->world, actor, leader);
}

static void unfollow(const CommandContext *context, char *argument)
{
    action_follow(context->world, context->actor, NULL);
}

static void lose(const CommandContext *context, char *argument)
{
    Living *follower = find_player(context, argument);
    if (follower)
        action_lose(context->world, context->actor, follower);
}

static void show_party(const CommandContext *context)
{
    const Party *party = context->actor->party;
    if (!party) {
        SAY(context, WORDING("party.none"));
        return;
    }
    SAY(context, WORDING("party.heading"), .target = role_of(party->members[0]));
    ARRAY_EACH(entry, party->members) {
        const Living *member = *entry;
        SAY(context, member->combat.fight ? WORDING("party.row_fighting") : WORDING("party.row"),
            .target = role_of(member), .item = member->name, .amount = member->level,
            .detail = member->player->class_def->id, .text = member->room->def->title);
    }
    SAY(context, WORDING("party.tally"), .tally = &party->tally);
}

/* The player that a word of `party` names. With no name, it shows the usage and is NULL. */
static Living *named_player(const CommandContext *context, const char *name)
{
    if (*name)
        return find_player(context, name);
    say_usage(context, "party");
    return NULL;
}

static bool has_invited(const Living *host, const Living *guest)
{
    return SAME_ID(guest->player->invited_by, host->id);
}

static void invite(const CommandContext *context, char *name)
{
    Living *guest = named_player(context, name);
    if (guest)
        action_party_invite(context->world, context->actor, guest);
}

/* Naming the host makes sure that a later invitation from someone else is not the one taken up. */
static void accept_invitation(const CommandContext *context, char *name)
{
    const Living *host = *name ? find_player(context, name) : NULL;
    if (host && !has_invited(host, context->actor))
        SAY(context, WORDING("party.not_invited"), .target = role_of(host));
    else if (host || !*name)
        action_party_accept(context->world, context->actor);
}

static void decline(const CommandContext *context, char *name)
{
    action_party_decline(context->world, context->actor);
}

static void leave(const CommandContext *context, char *name)
{
    action_party_leave(context->world, context->actor);
}

static void kick(const CommandContext *context, char *name)
{
    Living *member = named_player(context, name);
    if (member)
        action_party_kick(context->world, context->actor, member);
}

static void speak(const CommandContext *context, char *text)
{
    action_tell_party(context->world, context->actor, text);
}

static void set_assisting(const CommandContext *context, char *choice)
{
    Living *actor = context->actor;
    int on = argument_switch(choice, player_note(actor, NOTE_AUTO_ASSIST));
    if (on < 0) {
        say_usage(context, "party");
        return;
    }
    player_set_note(context->world, actor, NOTE_AUTO_ASSIST, on ? "on" : NULL);
    SAY(context, on ? WORDING("party.assist_on") : WORDING("party.assist_off"));
}

static const struct {
    const char *word;
    CommandFunction *run;
} PARTY_WORDS[] = {
    {"invite", invite},
    {"accept", accept_invitation},
    {"join", accept_invitation},
    {"decline", decline},
    {"leave", leave},
    {"kick", kick},
    {"say", speak},
    {"chat", speak},
    {"tell", speak},
    {"assist", set_assisting},
};

static void party(const CommandContext *context, char *argument)
{
    const char *word = argument_word(&argument);
    if (!*word) {
        show_party(context);
        return;
    }
    /* A player called Lea is not `party leave`, but one called Leave cannot take that word away. */
    Living *other = player_find(context->world, word);
    for (size_t i = 0; i < COUNT_OF(PARTY_WORDS); i++) {
        const char *known = PARTY_WORDS[i].word;
        if (text_abbreviates(word, known) && (!other || strlen(word) == strlen(known))) {
            PARTY_WORDS[i].run(context, argument);
            return;
        }
    }
    if (!other)
        say_usage(context, "party");
    else if (has_invited(other, context->actor))
        action_party_accept(context->world, context->actor);
    else
        action_party_invite(context->world, context->actor, other);
}

const Command PARTY_COMMANDS[] = {
    {"party", party, WHILE_ASLEEP, "group"},
    {"follow", follow, 0, "fo"},
    {"unfollow", unfollow, 0, NULL},
    {"lose", lose, NEEDS_ARGUMENT, NULL},
    {0},
};
