/* fight.c - Fray.Fight and Fray.Board: the fight that the player is in, or is watching. */
#include "fray/combat/fight.h"

#include <stdlib.h>

#include "fray/combat/feud.h"
#include "fray/combat/queue.h"
#include "fray/view/board_json.h"
#include "gmcp.h"

enum { MOST_COMBATANTS = 24 };

void gmcp_write_id(Buffer *json, const char *key, LivingId id)
{
    if (id.handle.generation)
        write_number(json, key, id.handle.slot + 1);
    else
        write_null(json, key);
}

static const Fight *fight_of(const Living *body)
{
    return body->combat.fight ? body->combat.fight : body->player->watching;
}

typedef struct {
    const Living *viewer;
    const Fight *fight;
    const Living *livings[MOST_COMBATANTS];
    size_t count;
} Shown;

static bool is_shown(const Shown *shown, const Living *living)
{
    for (size_t i = 0; i < shown->count; i++)
        if (shown->livings[i] == living)
            return true;
    return false;
}

static void show(Shown *shown, const Living *living)
{
    if (shown->count < MOST_COMBATANTS && living && living->combat.fight == shown->fight &&
        living_notices(shown->viewer, living) && !is_shown(shown, living))
        shown->livings[shown->count++] = living;
}

/* The viewer and their opponent come first, so that no crowd hides them. */
static Shown choose_shown(const Fight *fight, const Living *viewer)
{
    Shown shown = {.viewer = viewer, .fight = fight};
    show(&shown, viewer);
    show(&shown, opponent_of(viewer));
    for (ptrdiff_t i = 0; i < arrlen(fight->members) && shown.count < MOST_COMBATANTS; i++)
        show(&shown, fight->members[i]);
    return shown;
}

static void write_combatant(Buffer *json, const World *world, const Shown *shown,
                            const Living *living)
{
    const Living *target = opponent_of(living);
    write_opening(json, NULL, '{');
    gmcp_write_id(json, "id", living->id);
    write_string(json, "name", living->name);
    write_number(json, "hp", living->hp);
    write_number(json, "maxhp", living->max_hp);
    write_flag(json, "you", living == shown->viewer);
    write_flag(json, "foe", are_foes(world, shown->viewer, living));
    gmcp_write_id(json, "target", is_shown(shown, target) ? target->id : (LivingId){0});
    write_closing(json, '}');
}

/* Once for all of a round's viewers, or a crowd would cost the square of its size. */
static void index_places(TurnPlaces *places, const Fight *fight)
{
    if (places->fight == fight->number && places->round == fight->round)
        return;
    places->fight = fight->number;
    places->round = fight->round;
    for (uint32_t place = 0; place < arrlenu(fight->order); place++) {
        uint32_t slot = fight->order[place].handle.slot;
        while (arrlenu(places->by_slot) <= slot)
            arrput(places->by_slot, 0);
        places->by_slot[slot] = place;
    }
}

/* False for one who has joined since the round began. */
static bool find_place(const TurnPlaces *places, const Fight *fight, LivingId id, uint32_t *place)
{
    if (id.handle.slot >= arrlenu(places->by_slot))
        return false;
    *place = places->by_slot[id.handle.slot];
    return *place < arrlenu(fight->order) && SAME_ID(fight->order[*place], id);
}

static int compare_places(const void *a, const void *b)
{
    return (int)*(const uint32_t *)a - (int)*(const uint32_t *)b;
}

static void write_order(Buffer *json, TurnPlaces *places, const Shown *shown)
{
    uint32_t found[MOST_COMBATANTS];
    size_t count = 0;
    index_places(places, shown->fight);
    for (size_t i = 0; i < shown->count; i++)
        count += find_place(places, shown->fight, shown->livings[i]->id, &found[count]);
    qsort(found, count, sizeof *found, compare_places);
    write_opening(json, "order", '[');
    for (size_t i = 0; i < count; i++)
        gmcp_write_id(json, NULL, shown->fight->order[found[i]]);
    write_closing(json, ']');
}

static void send_status(const Gmcp *gmcp, const Fight *fight, const Living *viewer)
{
    Shown shown = choose_shown(fight, viewer);
    Buffer *json = gmcp_draft(gmcp);
    write_opening(json, NULL, '{');
    write_number(json, "id", fight->number);
    write_string(json, "controller", fight->controller->name);
    write_number(json, "round", fight->round);
    write_opening(json, "combatants", '[');
    for (size_t i = 0; i < shown.count; i++)
        write_combatant(json, world_of(gmcp->session), &shown, shown.livings[i]);
    write_closing(json, ']');
    write_order(json, &commons_of(gmcp)->places, &shown);
    write_opening(json, "queue", '[');
    ARRAY_EACH(command, viewer->combat.queue)
        write_string(json, NULL, command->name);
    write_closing(json, ']');
    write_closing(json, '}');
    gmcp_send_written(gmcp, "Fray.Fight.Status", json);
}

static void send_map(const Gmcp *gmcp, const Fight *fight, const BattleMap *map)
{
    WrittenMap *written = &commons_of(gmcp)->map;
    if (written->fight != fight->number || written->map != map) {
        json_t *body = battle_map_as_json(map);
        free(written->json);
        *written = (WrittenMap){fight->number, map, json_dumps(body, JSON_COMPACT)};
        json_decref(body);
    }
    connection_send_gmcp(gmcp->session->connection, "Fray.Board.Map", written->json);
}

static void send_board(Gmcp *gmcp, const Fight *fight, const Living *viewer)
{
    Board board;
    if (!fight_board(world_of(gmcp->session), fight, viewer, &board))
        return;
    if (gmcp->map != board.map)
        send_map(gmcp, fight, board.map);
    gmcp->map = board.map;
    gmcp_send(gmcp->session, "Fray.Board.State", board_as_json(&board, viewer->id));
    board_free(&board);
}

void gmcp_note_fight_event(Gmcp *gmcp, const Event *event)
{
    if (event->kind == EVENT_BOARD) /* it shows what is, and changes nothing */
        return;
    if (event->kind == EVENT_QUEUE) {
        gmcp->fight_is_stale = true;
    } else if (event->fight && event->fight == fight_of(gmcp->session->body)) {
        gmcp->fight_is_stale = true;
        commons_of(gmcp)->places.fight = 0; /* a script may roll again in mid-round */
    }
}

void gmcp_send_fight(Gmcp *gmcp, const Living *body)
{
    const Fight *fight = fight_of(body);
    /* One who has been taken by surprise does not know of the fight yet. */
    if (fight && fight == body->combat.fight && !opponent_of(body) && !gmcp->fight_is_stale)
        return;
    int64_t number = fight ? fight->number : 0;
    bool is_news = gmcp->fight_is_stale || number != gmcp->fight;
    if (number != gmcp->fight) {
        if (gmcp->fight && gmcp_wants(gmcp, MODULE_FIGHT))
            gmcp_send(gmcp->session, "Fray.Fight.End",
                      json_pack("{sI}", "id", (json_int_t)gmcp->fight));
        gmcp->map = NULL;
    }
    gmcp->fight = number;
    gmcp->fight_is_stale = false;
    if (fight && is_news && gmcp_wants(gmcp, MODULE_FIGHT))
        send_status(gmcp, fight, body);
    if (fight && is_news && gmcp_wants(gmcp, MODULE_BOARD))
        send_board(gmcp, fight, body);
}
