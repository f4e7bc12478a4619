/* living.c - what a script can ask about a player or a monster. */
#include "api/api.h"
#include "fray/combat/effects.h"
#include "fray/combat/feud.h"
#include "fray/world/party.h"

static void get_id(lua_State *lua, const Property *property, void *target)
{
    const Living *living = target;
    lua_pushstring(lua, living->def ? living->def->id : living->name);
}

static void get_is_player(lua_State *lua, const Property *property, void *target)
{
    lua_pushboolean(lua, ((Living *)target)->player != NULL);
}

static void get_class(lua_State *lua, const Property *property, void *target)
{
    const Player *player = ((Living *)target)->player;
    lua_pushstring(lua, player ? player->class_def->id : NULL);
}

static void get_exp(lua_State *lua, const Property *property, void *target)
{
    const Living *living = target;
    lua_pushinteger(lua, living->player ? living->player->exp : living->def->exp);
}

static void get_link_dead(lua_State *lua, const Property *property, void *target)
{
    const Player *player = ((Living *)target)->player;
    lua_pushboolean(lua, player && player->link_dead);
}

static void get_hidden(lua_State *lua, const Property *property, void *target)
{
    lua_pushboolean(lua, ((Living *)target)->stealth > 0);
}

static void get_size(lua_State *lua, const Property *property, void *target)
{
    lua_pushstring(lua, SIZE_NAMES[((Living *)target)->size]);
}

static void get_posture(lua_State *lua, const Property *property, void *target)
{
    lua_pushstring(lua, POSTURE_NAMES[((Living *)target)->posture]);
}

static void push_named_numbers(lua_State *lua, const char *const *names, const int32_t *numbers)
{
    lua_newtable(lua);
    for (int i = 0; names[i]; i++) {
        lua_pushinteger(lua, numbers[i]);
        lua_setfield(lua, -2, names[i]);
    }
}

static void get_stats(lua_State *lua, const Property *property, void *target)
{
    push_named_numbers(lua, STAT_NAMES, ((Living *)target)->stats);
}

static void get_skills(lua_State *lua, const Property *property, void *target)
{
    push_named_numbers(lua, SKILL_NAMES, ((Living *)target)->skills);
}

static void get_fight(lua_State *lua, const Property *property, void *target)
{
    push_fight(lua, ((Living *)target)->combat.fight);
}

static void get_owner(lua_State *lua, const Property *property, void *target)
{
    push_living(lua, living_find(world_of(lua), ((Living *)target)->owner));
}

static const Property PROPERTIES[] = {
    MEMBER("name", get_text, Living, name),
    MEMBER("level", get_int32, Living, level),
    MEMBER("hp", get_int32, Living, hp),
    MEMBER("maxhp", get_int32, Living, max_hp),
    MEMBER("gold", get_int32, Living, gold),
    MEMBER("room", get_room, Living, room),
    MEMBER("target", get_living, Living, combat.target),
    MEMBER("damage_given", get_int64, Living, combat.tally.damage_given),
    MEMBER("damage_taken", get_int64, Living, combat.tally.damage_taken),
    WORKED_OUT("id", get_id),
    WORKED_OUT("is_player", get_is_player),
    WORKED_OUT("class", get_class),
    WORKED_OUT("exp", get_exp),
    WORKED_OUT("link_dead", get_link_dead),
    WORKED_OUT("hidden", get_hidden),
    WORKED_OUT("size", get_size),
    WORKED_OUT("posture", get_posture),
    WORKED_OUT("stats", get_stats),
    WORKED_OUT("skills", get_skills),
    WORKED_OUT("fight", get_fight),
    WORKED_OUT("owner", get_owner),
    {0},
};

void living_keep_remains(lua_State *lua, const Living *living)
{
    static const char *const KEPT[] = {"name", "id",    "level",        "is_player",
                                       "hp",   "maxhp", "damage_given", "damage_taken"};
    if (living->player)
        return;
    push_living(lua, living);
    lua_createtable(lua, 0, COUNT_OF(KEPT));
    for (size_t i = 0; i < COUNT_OF(KEPT); i++) {
        lua_getfield(lua, -2, KEPT[i]);
        lua_setfield(lua, -2, KEPT[i]);
    }
    lua_setiuservalue(lua, -2, OBJECT_REMAINS);
    lua_pop(lua, 1);
}

static int modifier(lua_State *lua)
{
    const Living *living = check_living(lua, 1);
    return answer_number(lua, living_modifier(living, check_choice(lua, 2, STAT_NAMES)));
}

/* It is how a special asks whether its blow has ended things, so either may be gone. */
static int is_foe(lua_State *lua)
{
    const Living *living = check_target_or_gone(lua, 1, OBJECT_LIVING);
    const Living *other = check_target_or_gone(lua, 2, OBJECT_LIVING);
    return answer_boolean(lua, living && other && are_foes(world_of(lua), living, other));
}

static int foes(lua_State *lua)
{
    const Living *living = check_target_or_gone(lua, 1, OBJECT_LIVING);
    const FeudSide *feuds = living ? living->combat.feuds : NULL;
    lua_newtable(lua);
    LIST_EACH(side, feuds) {
        if (side->feud->engaged) {
            push_living(lua, side->opponent);
            append(lua);
        }
    }
    return 1;
}

static int allies(lua_State *lua)
{
    Living *living = check_living(lua, 1);
    lua_newtable(lua);
    LIST_EACH(other, living->room->livings) {
        if (other != living && livings_are_allies(world_of(lua), living, other)) {
            push_living(lua, other);
            append(lua);
        }
    }
    return 1;
}

static int unaware_of(lua_State *lua)
{
    const Living *living = check_living(lua, 1);
    const Living *other = check_living(lua, 2);
    const Feud *feud = feud_between(world_of(lua), living, other);
    return answer_boolean(lua,
                          living->posture == POSTURE_SLEEPING ||
                              (feud ? feud->unaware == living : !living_notices(living, other)));
}

static int has_effect(lua_State *lua)
{
    const Living *living = check_living(lua, 1);
    return answer_boolean(lua, effect_find(living, check_definition(lua, 2, &EFFECT_KIND)));
}

static int effects(lua_State *lua)
{
    const Living *living = check_living(lua, 1);
    lua_newtable(lua);
    ARRAY_EACH(effect, living->combat.effects) {
        lua_pushstring(lua, effect->def->id);
        append(lua);
    }
    return 1;
}

static int equipment(lua_State *lua)
{
    const Living *living = check_living(lua, 1);
    push_item(lua, living->equipment[check_choice(lua, 2, SLOT_NAMES)]);
    return 1;
}

static int items(lua_State *lua)
{
    push_items(lua, check_living(lua, 1)->items);
    return 1;
}

static int find_item(lua_State *lua)
{
    return find_item_among(lua, check_living(lua, 1)->items, 2);
}

/* Other modules keep notes too, such as a player's aliases. */
const char *check_note_key(lua_State *lua, int index)
{
    return lua_pushfstring(lua, "script.%s", check_line(lua, index));
}

static int note(lua_State *lua)
{
    const Living *living = check_living(lua, 1);
    const char *key = check_note_key(lua, 2);
    lua_pushstring(lua, living->player ? player_note(living, key) : NULL);
    return 1;
}

static const luaL_Reg QUERIES[] = {
    {"modifier", modifier},
    {"isFoe", is_foe},
    {"foes", foes},
    {"allies", allies},
    {"unawareOf", unaware_of},
    {"hasEffect", has_effect},
    {"effects", effects},
    {"equipment", equipment},
    {"items", items},
    {"findItem", find_item},
    {"note", note},
    {0},
};

const Class LIVING_CLASS = {
    .name = "living",
    .properties = PROPERTIES,
    .queries = QUERIES,
    .actions =
        (const luaL_Reg *const[]){LIVING_COMBAT_ACTIONS, LIVING_ACTIONS, LIVING_MESSAGES, NULL},
};
