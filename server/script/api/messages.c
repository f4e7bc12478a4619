/* messages.c - how scripts speak. Their text is always shown as it is; only wording has markup. */
#include "api/api.h"
#include "fray/action/speech.h"
#include "fray/base/text.h"

int tell_audience(lua_State *lua, int index, Event event)
{
    World *world = world_of(lua);
    size_t length = 0;
    const char *text = check_text(lua, index, &length);
    Buffer line = {0};
    event.wording = WORDING("script.text");
    for (const char *end = text + length; world->sink && text < end; text++) {
        const char *line_end = memchr(text, '\n', (size_t)(end - text));
        line_end = line_end ? line_end : end;
        line.length = 0;
        text_add_printable(&line, text, (size_t)(line_end - text));
        event.text = buffer_text(&line);
        world->sink(world->sink_context, &event);
        text = line_end;
    }
    buffer_free(&line);
    return 0;
}

static int tell(lua_State *lua)
{
    return tell_audience(lua, 2,
                         (Event){.audience = TO_ACTOR, .actor = role_of(check_living(lua, 1))});
}

/* False if it is nil. */
static bool push_field(lua_State *lua, int table, const char *key,
                       int (*is_wanted)(lua_State *, int), const char *wanted)
{
    lua_pushstring(lua, key);
    if (lua_rawget(lua, table) == LUA_TNIL)
        return false;
    if (!is_wanted(lua, -1))
        luaL_error(lua, "%s should be %s", key, wanted);
    return true;
}

/* The arguments are the actor, a key, the target, and a table with `text` and `amount`. */
static int emit_wording(lua_State *lua, const Living *actor, unsigned audience)
{
    const char *key = check_wording_key(lua, 2);
    const Living *target = optional_living(lua, 3);
    const char *text = NULL;
    int32_t amount = 0;
    if (!lua_isnoneornil(lua, 4)) {
        luaL_checktype(lua, 4, LUA_TTABLE);
        if (push_field(lua, 4, "text", lua_isstring, "text"))
            text = check_line(lua, -1);
        if (push_field(lua, 4, "amount", lua_isnumber, "a number"))
            amount = check_number(lua, -1, INT32_MIN, INT32_MAX);
    }
    EMIT(world_of(lua), .kind = EVENT_NOTICE, .audience = audience, .wording = key,
         .room = actor->room, .fight = audience & TO_FIGHT ? actor->combat.fight : NULL,
         .actor = role_of(actor), .target = role_of(target), .text = text, .amount = amount);
    return 0;
}

static int notify(lua_State *lua)
{
    return emit_wording(lua, check_living(lua, 1), TO_ACTOR);
}

static int act(lua_State *lua)
{
    const Living *actor = check_living(lua, 1);
    unsigned onlookers = actor->combat.fight ? TO_FIGHT : TO_ROOM;
    return emit_wording(lua, actor, TO_ACTOR | TO_TARGET | onlookers);
}

static int say(lua_State *lua)
{
    Living *living = check_living(lua, 1);
    return answer_boolean(lua, action_say(world_of(lua), living, check_line(lua, 2)));
}

static int emote(lua_State *lua)
{
    Living *living = check_living(lua, 1);
    return answer_boolean(lua, action_emote(world_of(lua), living, check_line(lua, 2)));
}

static int say_to(lua_State *lua)
{
    Living *living = check_living(lua, 1);
    Living *listener = check_living(lua, 2);
    return answer_boolean(lua, action_tell(world_of(lua), living, listener, check_line(lua, 3)));
}

const luaL_Reg LIVING_MESSAGES[] = {
    {"tell", tell},   {"notify", notify}, {"act", act}, {"say", say},
    {"emote", emote}, {"sayTo", say_to},  {0},
};
