#include "fray/action/speech.h"

#include "acting.h"
#include "fray/base/text.h"
#include "fray/world/player.h"

typedef struct {
    const char *name, *wording;
    unsigned audience;
} Channel;

static const Channel SAY = {"say", WORDING("speech.say"), TO_ROOM};
static const Channel EMOTE = {"emote", WORDING("speech.emote"), TO_ROOM};
static const Channel EMOTE_JOINED = {"emote", WORDING("speech.emote_joined"), TO_ROOM};
static const Channel TELL = {"tell", WORDING("speech.tell"), TO_ACTOR | TO_TARGET};
static const Channel PARTY = {"party", WORDING("speech.party"), TO_PARTY};
static const Channel CHAT = {"chat", WORDING("speech.chat"), TO_EVERYONE};

static bool speak(World *world, Living *actor, const Channel *channel, const Living *listener,
                  const char *text)
{
    bool aloud = channel->audience & TO_ROOM;
    if (aloud ? !may_act(world, actor) : !living_is_present(actor))
        return false;
    if (!*text)
        return REFUSE(world, actor, WORDING("speech.empty"));
    if (actor->player && world->now < actor->player->muted_until)
        return REFUSE(world, actor, WORDING("speech.muted"));
    if (aloud)
        reveal(world, actor);
    Buffer line = {0};
    text_add_printable(&line, text, strlen(text));
    EMIT(world, .kind = EVENT_SPEECH, .audience = channel->audience, .wording = channel->wording,
         .room = actor->room, .actor = role_of(actor), .target = role_of(listener),
         .item = actor->name, /* an emote names even its own author */
         .detail = channel->name, .text = buffer_text(&line));
    if (channel == &SAY && actor->player)
        TELL_SCRIPTS(world, HOOK_SAY, .room = actor->room, .living = actor,
                     .text = buffer_text(&line));
    buffer_free(&line);
    return true;
}

bool action_say(World *world, Living *actor, const char *text)
{
    return speak(world, actor, &SAY, NULL, text);
}

bool action_emote(World *world, Living *actor, const char *text)
{
    return speak(world, actor, *text == '\'' || *text == ',' ? &EMOTE_JOINED : &EMOTE, NULL, text);
}

bool action_tell(World *world, Living *actor, Living *listener, const char *text)
{
    if (listener == actor)
        return REFUSE(world, actor, WORDING("tell.self"));
    if (!is_listening(world, actor, listener) || !speak(world, actor, &TELL, listener, text))
        return false;
    if (listener->player && actor->player)
        memcpy(listener->player->last_teller, actor->own_name, sizeof actor->own_name);
    return true;
}

bool action_reply(World *world, Living *actor, const char *text)
{
    const char *name = actor->player ? actor->player->last_teller : "";
    if (!*name)
        return REFUSE(world, actor, WORDING("reply.nobody"));
    Living *listener = player_find(world, name);
    if (!listener)
        return REFUSE(world, actor, WORDING("reply.gone"), .text = name);
    return action_tell(world, actor, listener, text);
}

bool action_tell_party(World *world, Living *actor, const char *text)
{
    if (!actor->party)
        return REFUSE(world, actor, WORDING("party.none"));
    return speak(world, actor, &PARTY, NULL, text);
}

bool action_chat(World *world, Living *actor, const char *text)
{
    return speak(world, actor, &CHAT, NULL, text);
}
