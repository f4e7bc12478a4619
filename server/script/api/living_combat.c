/* living_combat.c - what a script can have a living do, or do to it, in a fight. */
#include "api/api.h"
#include "fray/combat/blow.h"
#include "fray/combat/daemon.h"
#include "fray/combat/effects.h"
#include "fray/combat/feud.h"
#include "fray/combat/health.h"
#include "fray/combat/queue.h"
#include "fray/combat/special.h"
#include "fray/combat/travel.h"
#include "load/kinds.h"

/* Any blow of a round may kill, so what a round calls takes the dead, as NULL, and does nothing. */
static Living *check_fighter(lua_State *lua, int index)
{
    return check_target_or_gone(lua, index, OBJECT_LIVING);
}

static Living *optional_fighter(lua_State *lua, int index)
{
    return lua_isnoneornil(lua, index) ? NULL : check_fighter(lua, index);
}

static int start_combat(lua_State *lua)
{
    Living *attacker = check_fighter(lua, 1);
    Living *target = check_fighter(lua, 2);
    return answer_boolean(lua,
                          attacker && target && combat_attack(world_of(lua), attacker, target));
}

static int halt(lua_State *lua)
{
    Living *living = check_fighter(lua, 1);
    if (living)
        combat_halt(world_of(lua), living, optional_fighter(lua, 2));
    return 0;
}

static int yield(lua_State *lua)
{
    World *world = world_of(lua);
    Living *loser = check_fighter(lua, 1);
    const Living *winner = optional_fighter(lua, 2);
    if (loser && loser->combat.fight)
        combat_yield(world, loser, winner,
                     winner ? WORDING("script.yields_to") : WORDING("script.yields"));
    return 0;
}

static int flee(lua_State *lua)
{
    Living *living = check_living(lua, 1);
    Direction way = lua_isnoneornil(lua, 2) ? NO_DIRECTION : check_choice(lua, 2, DIRECTION_NAMES);
    return answer_boolean(lua, combat_flee(world_of(lua), living, way));
}

static int damage(lua_State *lua)
{
    Living *target = check_fighter(lua, 1);
    Damage damage = {.amount = check_number(lua, 2, 0, MAX_HP)};
    damage.attacker = optional_fighter(lua, 3);
    damage.wording = lua_isnoneornil(lua, 4) ? NULL : check_wording_key(lua, 4);
    return answer_number(lua, target ? combat_damage(world_of(lua), target, &damage) : 0);
}

static int kill_living(lua_State *lua)
{
    Living *target = check_fighter(lua, 1);
    if (target)
        combat_damage(world_of(lua), target,
                      &(Damage){.attacker = optional_fighter(lua, 2), .amount = target->hp});
    return 0;
}

static int heal(lua_State *lua)
{
    Living *target = check_living(lua, 1);
    int32_t amount = check_number(lua, 2, 0, MAX_HP);
    const char *wording = target->hp < target->max_hp ? WORDING("effect.heals") : NULL;
    return answer_number(
        lua, combat_heal(world_of(lua), target, optional_living(lua, 3), amount, wording));
}

static int set_hp(lua_State *lua)
{
    Living *living = check_living(lua, 1);
    combat_set_hp(world_of(lua), living, check_number(lua, 2, 1, MAX_HP));
    return 0;
}

/* Harm from somebody is a hostile act, which the rules of the room may forbid. */
static int add_effect(lua_State *lua)
{
    World *world = world_of(lua);
    Living *target = check_fighter(lua, 1);
    const EffectDef *effect = check_definition(lua, 2, &EFFECT_KIND);
    int32_t rounds = check_number(lua, 3, 0, MAX_ROUNDS);
    Living *source = optional_fighter(lua, 4);
    if (!target)
        return answer_boolean(lua, false);
    bool hostile = effect->harmful && source && source != target;
    if (hostile && !are_foes(world, source, target) && !combat_engage(world, source, target))
        return answer_boolean(lua, false);
    effect_add(world, target, effect, rounds, source);
    return answer_boolean(lua, true);
}

static int remove_effect(lua_State *lua)
{
    Living *target = check_living(lua, 1);
    const EffectDef *effect = check_definition(lua, 2, &EFFECT_KIND);
    return answer_boolean(lua, effect_remove(world_of(lua), target, effect));
}

enum { STRIKE_TABLE = 3, STRIKE_VERB /* keeps it from the collector */, STRIKE_KEY, STRIKE_VALUE };

static int32_t check_modifier(lua_State *lua, const char *key)
{
    int is_number = false;
    lua_Number number = lua_tonumberx(lua, STRIKE_VALUE, &is_number);
    if (!(is_number && number >= -MAX_MODIFIER && number <= MAX_MODIFIER))
        luaL_error(lua, "%s should be a number from %d to %d", key, -MAX_MODIFIER, MAX_MODIFIER);
    return (int32_t)number;
}

static const char *check_strike_text(lua_State *lua, const char *key)
{
    if (!lua_isstring(lua, STRIKE_VALUE))
        luaL_error(lua, "%s should be text", key);
    return check_line(lua, STRIKE_VALUE);
}

static void read_strike_key(lua_State *lua, Strike *how)
{
    enum { TO_HIT, ATTACK, CRITICAL, EXTRA, EXTRA_PERCENT, VERB, OFF_HAND, IGNORES_ARMOUR, SPELL };
    static const char *const KEYS[] = {
        "to_hit", "attack",   "critical_percent", "extra_damage", "extra_damage_percent",
        "verb",   "off_hand", "ignores_armour",   "spell",        NULL};
    if (lua_type(lua, STRIKE_KEY) != LUA_TSTRING)
        luaL_error(lua, "a strike's table has only named keys");
    int key = check_choice(lua, STRIKE_KEY, KEYS);
    if (key <= EXTRA_PERCENT) {
        int32_t *const numbers[] = {&how->to_hit, &how->attack, &how->critical_percent,
                                    &how->extra_damage, &how->extra_damage_percent};
        *numbers[key] = check_modifier(lua, KEYS[key]);
    } else if (key == VERB) {
        how->verb = check_strike_text(lua, KEYS[key]);
        lua_copy(lua, STRIKE_VALUE, STRIKE_VERB);
    } else if (key == SPELL) {
        check_strike_text(lua, KEYS[key]);
        how->spell = check_dice(lua, STRIKE_VALUE);
    } else {
        *(key == OFF_HAND ? &how->off_hand : &how->ignores_armour) =
            lua_toboolean(lua, STRIKE_VALUE);
    }
}

static int strike(lua_State *lua)
{
    Living *attacker = check_fighter(lua, 1);
    Living *target = check_fighter(lua, 2);
    Strike how = {0};
    int type = lua_type(lua, STRIKE_TABLE);
    if (type == LUA_TTABLE) {
        lua_settop(lua, STRIKE_VERB);
        for (lua_pushnil(lua); lua_next(lua, STRIKE_TABLE); lua_pop(lua, 1))
            read_strike_key(lua, &how);
    } else if (type != LUA_TNONE && type != LUA_TNIL) {
        luaL_typeerror(lua, STRIKE_TABLE, "table");
    }
    int32_t done = attacker && target ? special_strike(world_of(lua), attacker, target, &how) : -1;
    if (done >= 0)
        return answer_number(lua, done);
    luaL_pushfail(lua);
    return 1;
}

static int perform(lua_State *lua)
{
    Living *user = check_living(lua, 1);
    const SpecialDef *special = check_definition(lua, 2, &SPECIAL_KIND);
    Living *target = optional_living(lua, 3);
    if (!target)
        target = special->aim == AIM_ENEMY ? user->combat.target : user;
    return answer_boolean(lua, special_order(world_of(lua), user, special, target));
}

static int begin_turn(lua_State *lua)
{
    World *world = world_of(lua);
    Living *living = check_fighter(lua, 1);
    if (!living) {
        lua_pushnil(lua);
        return 1;
    }
    check_scripted(lua, living->combat.fight);
    bool is_free =
        turn_begin(world, living) && !queue_run(world, living) && living->combat.foe_count;
    Living *foe = is_free ? turn_choose_target(world, living) : NULL;
    if (foe && living->def && special_try_one(world, living, foe))
        foe = NULL;
    push_living(lua, foe);
    return 1;
}

static int attack(lua_State *lua)
{
    World *world = world_of(lua);
    Living *attacker = check_fighter(lua, 1);
    Living *target = check_fighter(lua, 2);
    if (!attacker || !target)
        return answer_boolean(lua, false);
    check_scripted(lua, attacker->combat.fight);
    Position position = {.distance = preferred_reach(attacker)};
    return answer_boolean(lua, are_foes(world, attacker, target) &&
                                   blow_attack(world, attacker, target, &position));
}

const luaL_Reg LIVING_COMBAT_ACTIONS[] = {
    {"startCombat", start_combat},
    {"halt", halt},
    {"yield", yield},
    {"flee", flee},
    {"damage", damage},
    {"kill", kill_living},
    {"heal", heal},
    {"setHp", set_hp},
    {"addEffect", add_effect},
    {"removeEffect", remove_effect},
    {"strike", strike},
    {"perform", perform},
    {"beginTurn", begin_turn},
    {"attack", attack},
    {0},
};
