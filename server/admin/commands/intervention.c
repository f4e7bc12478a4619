/* intervention.c - changing the running world by hand. */
#include "arguments.h"
#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/base/text.h"
#include "fray/combat/daemon.h"
#include "fray/combat/health.h"
#include "fray/combat/travel.h"
#include "fray/world/item.h"
#include "table.h"

enum { MOST_SPAWNED = 10000 };

typedef struct {
    const char *name;
    int32_t *value;
    int32_t low, high;
} Number;

static void answer_for(Request *request, Living *living)
{
    living_touch(request_world(request), living);
    if (living->player)
        request_answer_once_saved(request, living);
    else
        request_answer(request, NULL);
}

/* An stb_ds array. */
static Number *numbers_of(Living *living, int32_t *hp)
{
    Number *numbers = NULL;
    arrput(numbers, ((Number){"hp", hp, 1, MAX_HP}));
    arrput(numbers, ((Number){"maxhp", &living->max_hp, 1, MAX_HP}));
    arrput(numbers, ((Number){"level", &living->level, 1, MAX_LEVEL}));
    arrput(numbers, ((Number){"gold", &living->gold, 0, MAX_GOLD}));
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        arrput(numbers, ((Number){STAT_NAMES[stat], &living->stats[stat], 1, MAX_STAT}));
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        arrput(numbers, ((Number){SKILL_NAMES[skill], &living->skills[skill], 0, MAX_SKILL}));
    return numbers;
}

static void set_number(Request *request, Living *living, Room *room, const Account *account)
{
    int32_t hp = living->hp;
    Number *numbers = numbers_of(living, &hp);
    const char **names = NULL;
    ARRAY_EACH(number, numbers)
        arrput(names, number->name);
    arrput(names, NULL);

    int field = need_choice(request, request->arguments[1], names);
    int64_t value = 0;
    if (field >= 0 && need_number(request, request->arguments[2], numbers[field].low,
                                  numbers[field].high, &value)) {
        *numbers[field].value = (int32_t)value;
        request_say(request, "Set %s of %s to %d.", names[field], living->name, (int)value);
        if (numbers[field].value == &hp && hp > living->max_hp) {
            living->max_hp = hp;
            request_say(request, "Raised maxhp to match.");
        }
        combat_set_hp(request_world(request), living, hp);
        answer_for(request, living);
    }
    arrfree(names);
    arrfree(numbers);
}

static void set(Request *request)
{
    with_living(request, set_number);
}

static void teleport_living(Request *request, Living *living, Room *from, const Account *account)
{
    Room *to = need_room(request, request->arguments[1]);
    if (!to)
        return;
    request_say(request, "Moved %s to %s.", living->name, to->def->id);
    if (living->room)
        combat_move(request_world(request), living, to, NO_DIRECTION);
    else
        store_relocate(request_store(request), living, to);
    answer_for(request, living);
}

static void teleport(Request *request)
{
    with_living(request, teleport_living);
}

static void go_to(Request *request)
{
    Living *body = request_body(request);
    if (!body) {
        request_refuse(request, "goto is for use in the game. Try: teleport NAME ROOM");
        return;
    }
    Room *room = need_room(request, request->arguments[0]);
    if (room) {
        combat_move(request_world(request), body, room, NO_DIRECTION);
        request_answer(request, NULL);
    }
}

/* The room that an optional argument names, or else the asker's own. */
static Room *need_room_or_here(Request *request, const char *typed)
{
    if (typed || request_body(request))
        return need_room(request, typed ? typed : "here");
    request_refuse(request, "Name a room: %s %s", request->command->name, request->command->usage);
    return NULL;
}

static void spawn(Request *request)
{
    World *world = request_world(request);
    const char *id = request->arguments[0];
    const MonsterDef *monster = match_definition(request, &world->content->monsters, id);
    const ItemDef *item = match_definition(request, &world->content->items, id);
    if (!monster && !item) {
        const char *meant = suggest_definition(request, &world->content->monsters, id);
        request_refuse(request, "There is no monster or item '%s'.%s", id,
                       *meant ? meant : suggest_definition(request, &world->content->items, id));
        return;
    }
    int64_t count = 1;
    Room *room = need_room_or_here(request, request->arguments[1]);
    if (!room || (request->arguments[2] &&
                  !need_number(request, request->arguments[2], 1, MOST_SPAWNED, &count)))
        return;

    for (int64_t i = 0; i < count; i++) {
        if (monster)
            combat_enter(world, monster_create(world, monster), room,
                         i ? NULL : WORDING("move.appears"));
        else
            item_put_in_room(world, item_create(world, item), room);
    }
    if (!monster)
        EMIT(world, .kind = EVENT_NOTICE, .audience = TO_ROOM, .wording = WORDING("admin.spawned"),
             .room = room, .item = item->name);
    request_say(request, "Made %d of %s in %s.", (int)count, monster ? monster->id : item->id,
                room->def->id);
    request_answer(request, NULL);
}

static void purge(Request *request)
{
    World *world = request_world(request);
    Room *room = need_room_or_here(request, request->arguments[0]);
    if (!room)
        return;
    Living **monsters = NULL;
    LIST_EACH(living, room->livings)
        if (!living_master(world, living)->player)
            arrput(monsters, living);
    ARRAY_EACH(monster, monsters)
        combat_retire(world, *monster);
    arrfree(monsters);
    LIST_EACH_SAFE(item, room->items)
        if (!item->lasting)
            item_discard(world, item, room);
    request_say(request, "Cleared %s of its monsters, and of items that no player has had.",
                room->def->id);
    request_answer(request, NULL);
}

static void halt_room(Request *request, const Room *room)
{
    int fights = 0;
    LIST_EACH(living, room->livings) {
        if (living->combat.fight) {
            combat_halt_fight(request_world(request), living->combat.fight);
            fights++;
        }
    }
    request_say(request, "Halted %d fight%s in %s.", fights, fights == 1 ? "" : "s", room->def->id);
}

static void halt(Request *request)
{
    World *world = request_world(request);
    const char *typed = request->arguments[0];
    int64_t number = 0;
    Fight *fight =
        parse_integer(typed, 1, INT64_MAX, &number) ? combat_find_fight(world, number) : NULL;
    Living *living = fight ? NULL : match_someone(request, typed);
    const Room *room = match_room(request, typed);
    if (fight) {
        combat_halt_fight(world, fight);
        request_say(request, "Halted fight %s.", typed);
    } else if (living) {
        combat_halt(world, living, NULL);
        request_say(request, "Halted %s.", living->name);
    } else if (room) {
        halt_room(request, room);
    } else {
        request_refuse(request, "No living, running fight or room is called '%s'.", typed);
        return;
    }
    request_answer(request, NULL);
}

const AdminCommand INTERVENTION_COMMANDS[] = {
    {"set", "NAME FIELD VALUE", ROLE_ADMIN, set, "set hp, maxhp, level, gold, a stat or a skill",
     0},
    {"teleport", "NAME ROOM", ROLE_ADMIN, teleport, "move someone, online or not", 0},
    {"goto", "ROOM", ROLE_BUILDER, go_to, "go to a room or a player, in the game", 0},
    {"spawn", "ID [ROOM] [COUNT]", ROLE_BUILDER, spawn, "make a monster or an item", 0},
    {"purge", "[ROOM]", ROLE_BUILDER, purge, "remove a room's monsters and its own items", 0},
    {"halt", "NAME|FIGHT|ROOM", ROLE_ADMIN, halt, "stop the fighting, and pay nothing", 0},
    {0},
};
