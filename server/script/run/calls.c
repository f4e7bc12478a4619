/* calls.c - answers what the core asks of scripts. */
#include <math.h>

#include "api/api.h"
#include "fray/base/text.h"
#include "fray/combat/fight.h"
#include "run/run.h"

typedef struct {
    Room *room;
    const Controller *answer;
} Preference;

static const char *suggest_controller(const Content *content, const char *name)
{
    Suggestion suggestion = {.typed = name};
    for (const Controller *const *built_in = CONTROLLERS; *built_in; built_in++)
        suggestion_offer(&suggestion, (*built_in)->name);
    ARRAY_EACH(scripted, content->controllers.all)
        suggestion_offer(&suggestion, ((const Controller *)*scripted)->name);
    return suggestion.best;
}

static void ask_room(lua_State *lua, void *context)
{
    Preference *preference = context;
    const Content *content = script_of(lua)->content;
    ScriptRef query = preference->room->def->preferred_controller;
    push_ref(lua, query);
    push_room(lua, preference->room);
    lua_call(lua, 1, 1);
    if (!lua_toboolean(lua, 1))
        return;
    const char *name = lua_isstring(lua, 1) ? lua_tostring(lua, 1) : "";
    preference->answer = controller_find(name);
    if (!preference->answer)
        preference->answer = catalogue_find(&content->controllers, name);
    if (preference->answer)
        return;
    const char *nearest = suggest_controller(content, name);
    const char *problem = lua_pushfstring(
        lua, nearest ? "names no controller; did you mean \"%s\"?" : "names no controller",
        nearest);
    lua_pushvalue(lua, 1);
    refuse_answer(lua, query, problem);
}

static const Controller *preferred_controller(Script *script, World *world, Room *room)
{
    Preference preference = {.room = room};
    script_run(script, world, (Terms){.queues_actions = true}, ask_room, &preference);
    return preference.answer;
}

typedef struct {
    ScriptRef hook;
    Living *attacker, *target;
    Item *weapon;
    int32_t damage;
} Hit;

static void ask_weapon(lua_State *lua, void *context)
{
    Hit *hit = context;
    push_ref(lua, hit->hook);
    push_living(lua, hit->attacker);
    push_living(lua, hit->target);
    lua_pushinteger(lua, hit->damage);
    push_item(lua, hit->weapon);
    lua_call(lua, 4, 1);
    if (lua_isnil(lua, 1))
        return;
    lua_Number damage = lua_tonumber(lua, 1);
    if (lua_type(lua, 1) != LUA_TNUMBER || isnan(damage))
        refuse_answer(lua, hit->hook, "should be the damage, or nothing");
    hit->damage = damage < 0 ? 0 : damage > MAX_HP ? MAX_HP : (int32_t)damage;
}

static int32_t weapon_hit(Script *script, World *world, ScriptRef hook, Living *attacker,
                          Living *target, Item *weapon, int32_t damage)
{
    Hit hit = {hook, attacker, target, weapon, damage};
    script_run(script, world, (Terms){.dice = dice_of(world, attacker), .queues_actions = true},
               ask_weapon, &hit);
    return hit.damage;
}

typedef struct {
    const SpecialDef *special;
    Living *user, *target;
    bool declined;
} Performance;

static void run_special(lua_State *lua, void *context)
{
    Performance *performance = context;
    if (performance->special->built_in)
        sandbox_trust_this_run(lua);
    push_ref(lua, performance->special->perform);
    push_living(lua, performance->user);
    push_living(lua, performance->target);
    lua_call(lua, 2, 1);
    performance->declined = answered_false(lua);
}

static bool perform_special(Script *script, World *world, const SpecialDef *special, Living *user,
                            Living *target)
{
    Performance performance = {.special = special, .user = user, .target = target};
    if (!script_run(script, world, (Terms){.dice = dice_of(world, user)}, run_special,
                    &performance))
        return REFUSE(world, user, WORDING("script.special_failed"), .detail = special->id);
    return !performance.declined;
}

const ScriptCalls SCRIPT_CALLS = {
    .preferred_controller = preferred_controller,
    .weapon_hit = weapon_hit,
    .perform_special = perform_special,
    .notice = hooks_notice,
    .start = tasks_start,
    .hand_over = script_hand_over,
    .forget_fight = objects_forget_fight,
    .forget_world = script_forget_world,
};
