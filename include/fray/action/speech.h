/* speech.h - talking, which never waits for a turn. Whatever is said comes out as one line of
 * printable text. */
#ifndef FRAY_ACTION_SPEECH_H
#define FRAY_ACTION_SPEECH_H

#include "fray/world/living.h"

bool action_say(World *world, Living *actor, const char *text);
bool action_emote(World *world, Living *actor, const char *text);
bool action_tell(World *world, Living *actor, Living *listener, const char *text);

/* To whoever last told this player something. */
bool action_reply(World *world, Living *actor, const char *text);
bool action_tell_party(World *world, Living *actor, const char *text);

/* To every player in the game. */
bool action_chat(World *world, Living *actor, const char *text);

#endif
