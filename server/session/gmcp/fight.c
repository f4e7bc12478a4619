/* fight.c - Fray.Fight and Fray.Board: the fight that the player is in, or is watching. */
#include "fray/combat/fight.h"

#include "fray/combat/feud.h"
#include "fray/combat/queue.h"
#include "fray/view/board_json.h"
#include "gmcp.h"

enum { MOST_COMBATANTS = 24 };

static json_t *id_of(LivingId id)
{
    return id.handle.generation ? json_integer(id.handle.slot + 1) : json_null();
}

void gmcp_send_blow(Gmcp *gmcp, const Event *blow)
{
    if (gmcp_wants(gmcp, MODULE_FIGHT))
        gmcp_send(gmcp->session, "Fray.Fight.Blow",
                  json_pack("{so so sb sI so}", "attacker", id_of(blow->actor.id), "target",
                            id_of(blow->target.id), "hit", blow->kind == EVENT_DAMAGE, "damage",
                            (json_int_t)(blow->kind == EVENT_DAMAGE ? blow->amount : 0), "text",
                            gmcp_text_of(gmcp->session, blow)));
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

static json_t *describe_combatant(const World *world, const Shown *shown, const Living *living)
{
    const Living *target = opponent_of(living);
    return json_pack("{so ss si si sb sb so}", "id", id_of(living->id), "name", living->name, "hp",
                     living->hp, "maxhp", living->max_hp, "you", living == shown->viewer, "foe",
                     are_foes(world, shown->viewer, living), "target",
                     is_shown(shown, target) ? id_of(target->id) : json_null());
}

static json_t *describe_fight(const World *world, const Fight *fight, const Living *viewer)
{
    /* The viewer and their opponent come first, so that no crowd hides them. */
    Shown shown = {.viewer = viewer, .fight = fight};
    show(&shown, viewer);
    show(&shown, opponent_of(viewer));
    for (ptrdiff_t i = 0; i < arrlen(fight->members) && shown.count < MOST_COMBATANTS; i++)
        show(&shown, fight->members[i]);

    json_t *combatants = json_array();
    for (size_t i = 0; i < shown.count; i++)
        json_array_append_new(combatants, describe_combatant(world, &shown, shown.livings[i]));
    json_t *order = json_array();
    ARRAY_EACH(id, fight->order)
        if (is_shown(&shown, living_find(world, *id)))
            json_array_append_new(order, id_of(*id));
    json_t *queue = json_array();
    ARRAY_EACH(command, viewer->combat.queue)
        json_array_append_new(queue, json_string(command->name));
    return json_pack("{sI ss si so so so}", "id", (json_int_t)fight->number, "controller",
                     fight->controller->name, "round", fight->round, "combatants", combatants,
                     "order", order, "queue", queue);
}

static void send_board(Gmcp *gmcp, const Fight *fight, const Living *viewer)
{
    Board board;
    if (!fight_board(world_of(gmcp->session), fight, viewer, &board))
        return;
    if (gmcp->map != board.map)
        gmcp_send(gmcp->session, "Fray.Board.Map", battle_map_as_json(board.map));
    gmcp->map = board.map;
    gmcp_send(gmcp->session, "Fray.Board.State", board_as_json(&board, viewer->id));
    board_free(&board);
}

void gmcp_send_fight(Gmcp *gmcp, const Living *body)
{
    const Fight *fight = body->combat.fight ? body->combat.fight : body->player->watching;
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
        gmcp_send(gmcp->session, "Fray.Fight.Status",
                  describe_fight(world_of(gmcp->session), fight, body));
    if (fight && is_news && gmcp_wants(gmcp, MODULE_BOARD))
        send_board(gmcp, fight, body);
}
