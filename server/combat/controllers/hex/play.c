#include "play.h"

#include <stdio.h>
#include <stdlib.h>

#include "field.h"
#include "fray/combat/daemon.h"
#include "fray/combat/feud.h"
#include "fray/combat/special.h"
#include "moves.h"

static void take_move(World *world, Living *living, BoardMove move)
{
    Seat *seat = seat_of(living);
    if (!move.cost)
        return;
    seat->at = move.to;
    seat->points -= move.cost;
    /* Manoeuvring keeps the fight alive. Naming no foe, it spoils no surprise. */
    fight_note_hostile_act(world, living, living);
    HexName name = hex_name(move.to);
    EMIT(world, .kind = EVENT_STEP, .audience = TO_FIGHT, .wording = WORDING("hex.moves"),
         .fight = living->combat.fight, .actor = role_of(living), .detail = name.text,
         .amount = move.cost);
}

static void take_best_move(World *world, Living *living, Goal goal)
{
    if (!living->tactics.auto_move)
        return;
    BoardMove *moves = moves_of(world, living, seat_of(living)->points, goal);
    take_move(world, living, moves[0]);
    arrfree(moves);
}

static bool has_points_to_attack(const World *world, const Living *living)
{
    return seat_of(living)->points >= hex_rules(world)->points.attack;
}

static void attack(World *world, Living *living, Living *target)
{
    Position position = position_against(world, living, target);
    if (position.attack)
        EMIT(world, .kind = EVENT_NOTICE, .audience = TO_FIGHT, .wording = WORDING("hex.flanks"),
             .fight = living->combat.fight, .actor = role_of(living), .target = role_of(target));
    blow_attack(world, living, target, &position);
}

static Living *any_foe_in_range(const Living *living, int32_t range)
{
    LIST_EACH(side, living->combat.feuds)
        if (feud_is_open_to(side->feud, living) && can_strike(living, side->opponent, range))
            return side->opponent;
    return NULL;
}

void play_by_default(World *world, Living *living)
{
    Living *target = choose_target(world, living);
    if (!target || !(living->tactics.auto_attack || living->combat.target))
        return;
    living->combat.target = target;
    int32_t range = weapon_range(world, living);
    take_best_move(world, living, (Goal){target, range});
    if (!can_strike(living, target, range))
        target = any_foe_in_range(living, range);
    if (!target || !has_points_to_attack(world, living))
        return;
    const Controller *rules = living->combat.fight->controller;
    if (living->def && special_try_one(world, living, target))
        return;
    /* A special that declined may still have changed anything. */
    if (fights_under(living, rules) && are_foes(world, living, target))
        attack(world, living, target);
}

static const char *why_unreachable(const Living *living, Hex hex)
{
    const Fight *fight = living->combat.fight;
    const BattleMap *map = map_of(fight->room);
    if (!map_contains(map, hex))
        return WORDING("hex.off_the_map");
    if (map_is_impassable(map, hex))
        return WORDING("hex.impassable");
    ARRAY_EACH(member, fight->members)
        if (seat_of(*member)->placed && hex_equal(seat_of(*member)->at, hex))
            return *member == living ? WORDING("hex.already_there") : WORDING("hex.occupied");
    return condition_of(living).lame ? WORDING("hex.lame") : WORDING("hex.too_far");
}

/* Never takes the whole turn. */
static bool move_to(World *world, Living *living, Hex hex)
{
    BoardMove *moves = moves_of(world, living, seat_of(living)->points, (Goal){0});
    BoardMove chosen = {0};
    ARRAY_EACH(move, moves)
        if (hex_equal(move->to, hex))
            chosen = *move;
    arrfree(moves);
    take_move(world, living, chosen);
    if (chosen.cost)
        return false;
    HexName name = hex_name(map_contains(map_of(living->room), hex) ? hex : (Hex){0});
    return REFUSE(world, living, why_unreachable(living, hex), .detail = name.text,
                  .amount = seat_of(living)->points);
}

static bool perform_move(World *world, Living *living, const Order *order)
{
    return move_to(world, living,
                   (Hex){(int16_t)(order->argument >> 16), (int16_t)(order->argument & INT16_MAX)});
}

static bool perform_step(World *world, Living *living, const Order *order)
{
    HexSide side = (HexSide)order->argument;
    if (map_has_wall(map_of(living->room), seat_of(living)->at, side))
        return REFUSE(world, living, WORDING("hex.wall"), .detail = HEX_SIDE_NAMES[side]);
    return move_to(world, living, hex_neighbour(seat_of(living)->at, side));
}

/* Moves only if it must. True if it can then strike; if not, it says why. */
static bool close_in(World *world, Living *living, Goal goal)
{
    if (!can_strike(living, goal.target, goal.range) && is_on_field_with(living, goal.target))
        take_best_move(world, living, goal);
    if (!can_strike(living, goal.target, goal.range))
        return REFUSE(world, living, WORDING("hex.out_of_reach"), .target = role_of(goal.target));
    return has_points_to_attack(world, living) || REFUSE(world, living, WORDING("hex.no_points"));
}

static bool perform_attack(World *world, Living *living, const Order *order)
{
    Living *target = living_find(world, order->target);
    if (!target || !are_foes(world, living, target))
        return REFUSE(world, living, WORDING("attack.gone"));
    living->combat.target = target;
    if (!close_in(world, living, (Goal){target, weapon_range(world, living)}))
        return false;
    attack(world, living, target);
    return true;
}

static bool perform_end(World *world, Living *living, const Order *order)
{
    return true;
}

Order order_to_move(Hex hex)
{
    Order order = {.perform = perform_move, .argument = hex.column << 16 | hex.row};
    HexName name = hex_name(hex);
    snprintf(order.name, sizeof order.name, "move %s", name.text);
    return order;
}

Order order_to_step(HexSide side)
{
    Order order = {.perform = perform_step, .argument = (int32_t)side};
    snprintf(order.name, sizeof order.name, "move %s", HEX_SIDE_NAMES[side]);
    return order;
}

Order order_to_attack(const Living *target)
{
    return (Order){.perform = perform_attack, .name = "attack", .target = target->id};
}

Order order_to_end_turn(void)
{
    return (Order){.perform = perform_end, .name = "end"};
}

/* A special of arms needs the weapon's reach. Spells, thrown things and help go as far as arrows.
 */
static int32_t range_of(const World *world, const Living *living, const Order *order)
{
    const SpecialDef *special = catalogue_find(&world->content->specials, order->name);
    return special && special->aim == AIM_ENEMY && !special->ranged
               ? weapon_range(world, living)
               : hex_rules(world)->reach.ranged;
}

/* False if the order has to wait for a later turn. */
static bool get_ready_for(World *world, Living *living, const Order *order)
{
    if (order->perform == perform_end)
        return true;
    if (!seat_of(living)->points)
        return false;
    if (order->perform == perform_move || order->perform == perform_step ||
        order->perform == perform_attack)
        return true;
    Living *target = living_find(world, order->target);
    if (!target || target == living || target->combat.fight != living->combat.fight)
        return has_points_to_attack(world, living);
    return close_in(world, living, (Goal){target, range_of(world, living, order)});
}

bool play_orders(World *world, Living *living)
{
    const Fight *fight = living->combat.fight;
    /* Counted first, because an order may queue another. */
    for (ptrdiff_t left = arrlen(living->combat.queue); left > 0 && arrlen(living->combat.queue);
         left--) {
        if (!get_ready_for(world, living, living->combat.queue)) {
            /* With no way to get nearer, it would use up every turn from now on. */
            if (seat_of(living)->points < full_points(world, living))
                return true;
            queue_clear(world, living);
        } else if (queue_run_next(world, living) || living->combat.fight != fight) {
            return true;
        }
    }
    return !seat_of(living)->points;
}
