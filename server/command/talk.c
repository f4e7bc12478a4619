/* talk.c - talking. */
#include "arguments.h"
#include "fray/action/speech.h"
#include "matching.h"
#include "table.h"

static void say(const CommandContext *context, char *argument)
{
    action_say(context->world, context->actor, argument);
}

static void emote(const CommandContext *context, char *argument)
{
    action_emote(context->world, context->actor, argument);
}

static void tell(const CommandContext *context, char *argument)
{
    const char *name = argument_word(&argument);
    if (!*argument) {
        say_usage(context, "tell");
        return;
    }
    Living *listener = find_player(context, name);
    if (listener)
        action_tell(context->world, context->actor, listener, argument);
}

static void reply(const CommandContext *context, char *argument)
{
    action_reply(context->world, context->actor, argument);
}

static void chat(const CommandContext *context, char *argument)
{
    int on = argument_switch(argument, !context->screen->chat_off);
    /* Whoever speaks will want to hear the answer. */
    if (on >= 0 || context->screen->chat_off) {
        player_set_note(context->world, context->actor, NOTE_CHAT, on ? NULL : "off");
        screen_configure(context->screen, context->actor);
        SAY(context, on ? WORDING("chat.on") : WORDING("chat.off"));
    }
    if (on < 0)
        action_chat(context->world, context->actor, argument);
}

static void tell_party(const CommandContext *context, char *argument)
{
    action_tell_party(context->world, context->actor, argument);
}

const Command TALK_COMMANDS[] = {
    {"say", say, NEEDS_ARGUMENT, "' sa talk ask"},
    {"emote", emote, NEEDS_ARGUMENT, ": em me"},
    {"tell", tell, NEEDS_ARGUMENT | WHILE_ASLEEP, "t"},
    {"reply", reply, NEEDS_ARGUMENT | WHILE_ASLEEP, "rep"},
    {"chat", chat, NEEDS_ARGUMENT | WHILE_ASLEEP, "gossip"},
    {"ptell", tell_party, NEEDS_ARGUMENT | WHILE_ASLEEP, "pt gt gtell"},
    {0},
};
