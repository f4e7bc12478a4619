/* inspection.c - all that there is to know of one living, room or item. */
#include "arguments.h"
#include "fray/combat/daemon.h"
#include "fray/world/item.h"
#include "table.h"

static json_t *named_numbers(const char *const *names, const int32_t *numbers)
{
    json_t *object = json_object();
    for (size_t i = 0; names[i]; i++)
        json_object_set_new(object, names[i], json_integer(numbers[i]));
    return object;
}

static json_t *describe_item(const Item *item)
{
    return json_pack(
        "{sI ss ss ss? so? si}", "id", (json_int_t)item->serial, "template", item->def->id, "name",
        item->name, "worn", item->slot == SLOT_NONE ? NULL : SLOT_NAMES[item->slot], "inside",
        item->container ? json_integer(item->container->serial) : NULL, "gold", item->gold);
}

/* One flat list: what is in a container follows it, and names it as "inside". */
static json_t *add_items(json_t *list, const Item *items)
{
    LIST_EACH(item, items) {
        json_array_append_new(list, describe_item(item));
        add_items(list, item->contents);
    }
    return list;
}

static json_t *describe_briefly(const Living *living)
{
    return json_pack("{ss ss? si si si}", "name", living->name, "template",
                     living->def ? living->def->id : NULL, "level", living->level, "hp", living->hp,
                     "maxhp", living->max_hp);
}

static json_t *describe_player(const World *world, const Living *living, json_t *items)
{
    const Player *player = living->player;
    const Tally *tally = &player->lifetime;
    json_t *pets = json_array();
    ARRAY_EACH(id, living->pets) {
        const Living *pet = living_find(world, *id);
        json_array_append_new(pets, describe_briefly(pet));
        add_items(items, pet->items);
    }
    return json_pack("{ss sb sI s{sI sI sI sI} so}", "class", player->class_def->id, "online",
                     living->room != NULL, "exp", (json_int_t)player->exp, "lifetime", "kills",
                     (json_int_t)tally->kills, "damage_given", (json_int_t)tally->damage_given,
                     "damage_taken", (json_int_t)tally->damage_taken, "seconds_fighting",
                     (json_int_t)(tally->fighting_ms / 1000), "pets", pets);
}

static void show_living(Request *request, Living *living, Room *room, const Account *account)
{
    json_t *effects = json_object();
    ARRAY_EACH(effect, living->combat.effects)
        json_object_set_new(effects, effect->def->id, json_integer(effect->rounds));
    const Fight *fight = living->combat.fight;
    json_t *result = describe_briefly(living);
    json_object_update_new(
        result, json_pack("{ss si so? so so so}", "room", room->def->id, "gold", living->gold,
                          "fight", fight ? json_integer(fight->number) : NULL, "stats",
                          named_numbers(STAT_NAMES, living->stats), "skills",
                          named_numbers(SKILL_NAMES, living->skills), "effects", effects));
    json_t *items = add_items(json_array(), living->items);
    if (living->player) {
        json_object_del(result, "template");
        json_object_update_new(result, describe_player(request_world(request), living, items));
        Session *session = session_of(living);
        if (account || session)
            json_object_set_new(
                result, "role",
                json_string(ACCOUNT_ROLE_NAMES[session ? session_role(session) : account->role]));
    }
    json_object_set_new(result, "items", items);
    request_answer(request, result);
}

static void show(Request *request)
{
    with_living(request, show_living);
}

static json_t *describe_room(const Room *room)
{
    const RoomDef *def = room->def;
    json_t *exits = json_object();
    json_t *doors = json_object();
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        if (def->exits[way].to)
            json_object_set_new(exits, DIRECTION_NAMES[way], json_string(def->exits[way].to->id));
        if (def->exits[way].door)
            json_object_set_new(doors, DIRECTION_NAMES[way],
                                json_string(DOOR_STATE_NAMES[room->doors[way]]));
    }
    json_t *livings = json_array();
    LIST_EACH(living, room->livings)
        json_array_append_new(livings, describe_briefly(living));
    return json_pack("{ss ss sb sb sb so so so so}", "id", def->id, "title", def->title, "start",
                     def->start, "pvp", def->pvp, "peaceful", def->peaceful, "exits", exits,
                     "doors", doors, "livings", livings, "items",
                     add_items(json_array(), room->items));
}

static const Item *match_item_in(const Item *items, const char *typed)
{
    LIST_EACH(item, items)
        if (item_answers_to(item, typed))
            return item;
    return NULL;
}

static const Item *match_item_at_hand(const Living *body, const char *typed)
{
    const Item *held = body ? match_item_in(body->items, typed) : NULL;
    return held || !body ? held : match_item_in(body->room->items, typed);
}

static void stat_item(Request *request, const Item *item)
{
    const ItemDef *def = item->def;
    json_t *result = describe_item(item);
    json_object_update_new(result,
                           json_pack("{si si si si so}", "weight", def->weight, "value", def->value,
                                     "armour", def->armour, "capacity", def->capacity, "contents",
                                     add_items(json_array(), item->contents)));
    if (def->weapon) {
        DiceRoll dice = def->weapon->damage;
        json_object_set_new(
            result, "weapon",
            json_pack("{ss so}", "class", REACH_NAMES[def->weapon->reach], "damage",
                      json_sprintf("%dd%d%+d", dice.count, dice.sides, dice.bonus)));
    }
    request_answer(request, result);
}

static void describe(Request *request)
{
    const char *typed = request->arguments[0] ? request->arguments[0] : "here";
    Living *living = match_someone(request, typed);
    const Item *item = match_item_at_hand(request_body(request), typed);
    const Room *room = match_room(request, typed);
    if (living)
        show_living(request, living, living->room, NULL);
    else if (room)
        request_answer(request, describe_room(room));
    else if (item)
        stat_item(request, item);
    else
        request_refuse(request, "No room, living or item at hand is called '%s'.", typed);
}

const AdminCommand INSPECTION_COMMANDS[] = {
    {"show", "NAME", ROLE_ADMIN, show, "describe a character, online or not", 0},
    {"stat", "[THING]", ROLE_BUILDER, describe, "describe a room, a living or an item", TAKES_TEXT},
    {0},
};
