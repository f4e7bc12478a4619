/* What players can type under the hex rules. An order given out of turn waits in the queue. */
#include <stdlib.h>

#include "field.h"
#include "fray/base/numbers.h"
#include "fray/combat/daemon.h"
#include "fray/combat/feud.h"
#include "fray/world/player.h"
#include "hex.h"
#include "moves.h"
#include "play.h"

static bool check_fighting(World *world, Living *actor)
{
    return actor->combat.fight || REFUSE(world, actor, WORDING("hex.not_fighting"));
}

static void give_order(World *world, Living *actor, Order order)
{
    if (hex_has_turn(actor))
        queue_add_quietly(world, actor, &order);
    else
        queue_add(world, actor, &order);
}

static bool move(World *world, Living *actor, const char *argument)
{
    if (!check_fighting(world, actor))
        return true;
    HexSide side = hex_side_parse(argument);
    Hex hex;
    if (side != HEX_SIDE_COUNT)
        give_order(world, actor, order_to_step(side));
    else if (!hex_parse(argument, &hex))
        NOTIFY(world, actor, WORDING("hex.move_where"));
    else if (!map_contains(map_of(actor->room), hex))
        NOTIFY(world, actor, WORDING("hex.off_the_map"));
    else
        give_order(world, actor, order_to_move(hex));
    return true;
}

/* By its number or its hex, or else the nearest foe of that name. */
static Living *find_combatant(const World *world, const Living *actor, const char *typed)
{
    int64_t number = 0;
    Hex hex = {-1, -1};
    bool by_name = !parse_integer(typed, 1, INT32_MAX, &number) && !hex_parse(typed, &hex);
    Living *nearest = NULL;
    int32_t least = INT32_MAX;
    ARRAY_EACH(member, actor->combat.fight->members) {
        const Seat *seat = seat_of(*member);
        if (!seat->placed)
            continue;
        if (seat->number == number || hex_equal(seat->at, hex))
            return *member;
        int32_t distance = hex_distance(seat_of(actor)->at, seat->at);
        if (by_name && distance < least && are_foes(world, actor, *member) &&
            living_answers_to(*member, typed)) {
            nearest = *member;
            least = distance;
        }
    }
    return nearest;
}

/* Starting a fight, and drawing in someone new, are left to the common command. */
static bool attack(World *world, Living *actor, const char *argument)
{
    if (!actor->combat.fight || !seat_of(actor)->placed)
        return false;
    Living *target =
        *argument ? find_combatant(world, actor, argument) : choose_target(world, actor);
    if (target && combat_engage(world, actor, target))
        give_order(world, actor, order_to_attack(target));
    return target != NULL;
}

static bool end_turn(World *world, Living *actor, const char *argument)
{
    if (!check_fighting(world, actor))
        return true;
    /* Or an `end` typed just after a turn had ended by itself would throw away the next. */
    if (hex_has_turn(actor) || arrlen(actor->combat.queue))
        give_order(world, actor, order_to_end_turn());
    else
        NOTIFY(world, actor, WORDING("hex.not_your_turn"));
    return true;
}

static bool show_map(World *world, Living *actor, const char *argument)
{
    const Fight *fight = actor->combat.fight;
    const Fight *watched = actor->player ? actor->player->watching : NULL;
    if (!fight && watched && watched->controller->commands == HEX_COMMANDS)
        fight = watched;
    if (fight)
        hex_show_board(world, fight, actor, TO_ACTOR, false);
    else
        EMIT(world, .kind = EVENT_BOARD, .audience = TO_ACTOR, .actor = role_of(actor),
             .board = &(Board){.map = map_of(actor->room)});
    NOTIFY(world, actor, WORDING("hex.key"));
    return true;
}

static bool show_moves(World *world, Living *actor, const char *argument)
{
    if (!check_fighting(world, actor))
        return true;
    if (seat_of(actor)->placed)
        hex_show_board(world, actor->combat.fight, actor, TO_ACTOR, true);
    else
        NOTIFY(world, actor, WORDING("hex.no_room"));
    return true;
}

const ControllerCommand HEX_COMMANDS[] = {
    {"move", move, false},        {"kill", attack, false},  {"end", end_turn, false},
    {"moves", show_moves, false}, {"map", show_map, false}, {0},
};
