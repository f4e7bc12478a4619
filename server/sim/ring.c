#include "ring.h"

#include <stdlib.h>

#include "fray/action/game.h"
#include "fray/base/inlining.h"
#include "fray/combat/daemon.h"
#include "fray/combat/queue.h"
#include "fray/combat/special.h"
#include "fray/world/party.h"

enum { ROUND_MS = 2000 };

/* For a controller that waits and waits within one round. */
enum { MAX_STEPS = 1000000 };

static Room *room_of(const Ring *ring)
{
    return ring->world->rooms[ring->venue.room->index];
}

static const char *plain_name(const Recruit *recruit)
{
    return recruit->class_def ? recruit->id : recruit->monster.name;
}

/* "a rat", unless there are several: then "a rat (B2)". */
static const char *name_for(Ring *ring, const Recruit *recruit, int side, size_t place)
{
    int32_t namesakes = 0;
    for (int each = 0; each < SIDE_COUNT; each++)
        ARRAY_EACH(other, ring->lineup->sides[each])
            namesakes += strcmp(plain_name(other), plain_name(recruit)) == 0 ? other->count : 0;
    Buffer name = {0};
    buffer_format(&name, "%s%s", recruit->class_def ? "the " : "", plain_name(recruit));
    if (namesakes > 1)
        buffer_format(&name, " (%c%zu)", 'A' + side, place + 1);
    const char *kept = arena_copy(&ring->names, buffer_text(&name));
    buffer_free(&name);
    return kept;
}

static void bring_in(Ring *ring, int side)
{
    size_t first = arrlenu(ring->contenders);
    ARRAY_EACH(recruit, ring->lineup->sides[side]) {
        ring->has_specials |=
            recruit->class_def && arrlen(recruit->specials) && ring->venue.controller->strike;
        for (int32_t i = 0; i < recruit->count; i++) {
            size_t place = arrlenu(ring->contenders) - first;
            Living *living = recruit_create(ring->world, recruit, room_of(ring),
                                            name_for(ring, recruit, side, place));
            living_place(ring->world, living, room_of(ring));
            if (place)
                party_add(ring->world, ring->contenders[first].living, living);
            arrput(ring->contenders,
                   ((Contender){.living = living, .recruit = recruit, .side = side}));
        }
    }
}

OUT_OF_LINE static void set_up(Ring *ring)
{
    World *world = ring->world = game_create(ring->content, 0, ROUND_MS);
    world->reactions = (Reactions){0};
    world->sink = ring->sink;
    world->sink_context = ring->sink_context;
    world->combat->forced_controller = ring->venue.controller;
    world->combat->sparring = true;
    world->no_hooks = !has_any_hook(ring->venue.room->hooks);
    room_of(ring)->controller = ring->venue.controller;
    bring_in(ring, SIDE_A);
    ring->first_of_b = arrlenu(ring->contenders);
    bring_in(ring, SIDE_B);
    ARRAY_EACH(contender, ring->contenders)
        contender->fresh = *contender->living;
    ring->item_serial = world->next_item_serial;
    ring->mixed_seed = dice_bits(&(Dice){ring->seed});
}

OUT_OF_LINE void ring_clear(Ring *ring)
{
    if (ring->world)
        game_destroy(ring->world);
    ring->world = NULL;
    ring->has_specials = false;
    arrfree(ring->contenders);
    arena_free(&ring->names);
}

/* Everyone is a foe of everyone opposite, and side A's targets are spread over side B. */
static void engage(Ring *ring)
{
    World *world = ring->world;
    const Contender *side_b = ring->contenders + ring->first_of_b;
    const Contender *end = ring->contenders + arrlen(ring->contenders);
    const Contender *target = side_b;
    for (const Contender *a = ring->contenders; a < side_b; a++) {
        for (const Contender *b = side_b; b < end; b++) {
            if (b == target)
                combat_attack(world, a->living, b->living);
            else
                combat_engage(world, a->living, b->living);
        }
        target = target + 1 < end ? target + 1 : side_b;
    }
}

/* A class takes its specials in turn, each as soon as it is ready, and skips the unlearnt. */
OUT_OF_LINE static void order_special(const Ring *ring, Contender *contender)
{
    Living *player = contender->living;
    const SpecialDef **specials = contender->recruit->specials;
    if (!player->player || !player->combat.foe_count || arrlen(player->combat.queue))
        return;
    for (size_t tried = 0; tried < arrlenu(specials); tried++) {
        const SpecialDef *special = specials[contender->next_special];
        if (special_rounds_left(ring->world, player, special) > 1)
            return;
        contender->next_special = (contender->next_special + 1) % arrlenu(specials);
        Living *target =
            special->aim == AIM_ENEMY ? turn_choose_target(ring->world, player) : player;
        if (special_order(ring->world, player, special, target))
            return;
    }
}

/* A fighter that a script removes is not freed until the world settles. */
static void run_to_the_end(Ring *ring)
{
    World *world = ring->world;
    CombatDaemon *daemon = world->combat;
    for (int steps = 0; daemon->fights && daemon->rounds < MAX_SIM_ROUNDS && steps < MAX_STEPS;
         steps++) {
        if (ring->has_specials)
            ARRAY_EACH(contender, ring->contenders)
                order_special(ring, contender);
        world_run_next(world);
    }
    while (daemon->fights)
        fight_end(world, daemon->fights);
    /* A winner who then bleeds to death has still won. */
    ARRAY_EACH(contender, ring->contenders)
        timer_stop(&world->timers, &contender->living->combat.effect_timer);
    world_settle(world);
}

static void score(const Ring *ring, Outcome *outcome)
{
    bool stands[SIDE_COUNT] = {0};
    ARRAY_EACH(contender, ring->contenders) {
        int side = contender->side;
        const Living *living = contender->living = living_find(ring->world, contender->fresh.id);
        outcome->hp[side] += living ? living->max_hp : contender->fresh.max_hp;
        if (!living)
            continue;
        stands[side] |= !living->combat.deaths;
        outcome->hp_left[side] += living->hp;
        outcome->damage_given[side] += living->combat.tally.damage_given;
    }
    const CombatDaemon *daemon = ring->world->combat;
    outcome->fights++;
    if (stands[SIDE_A] == stands[SIDE_B])
        outcome->draws++;
    else
        outcome->wins[stands[SIDE_A] ? SIDE_A : SIDE_B]++;
    outcome->swings += daemon->swings;
    outcome->rounds += daemon->rounds;
    outcome->lengths[daemon->rounds < MAX_SIM_ROUNDS ? daemon->rounds : MAX_SIM_ROUNDS]++;
}

static bool has_the_same_gear(const Living *living, const Living *fresh)
{
    return living->items == fresh->items && living->load == fresh->load &&
           memcmp((const void *)living->equipment, (const void *)fresh->equipment,
                  sizeof fresh->equipment) == 0;
}

/* False if a script has done more to it than can be undone here. */
static bool refresh(const Ring *ring, Contender *contender)
{
    Living *living = contender->living;
    const Living *fresh = &contender->fresh;
    if (!living || living->room != fresh->room || living->next != fresh->next ||
        (living->combat.stance_changed && !has_the_same_gear(living, fresh)))
        return false;
    combat_forget(ring->world, living);
    memcpy(&living->level, &fresh->level, offsetof(Living, id) - offsetof(Living, level));
    contender->next_special = 0;
    return true;
}

/* Making the fighters anew would cost more than a short fight does. */
static bool refresh_all(const Ring *ring)
{
    World *world = ring->world;
    ARRAY_EACH(contender, ring->contenders)
        if (!refresh(ring, contender))
            return false;
    world->now = 0;
    world->combat->swings = world->combat->rounds = 0;
    return timers_next_due(&world->timers) == TIME_NEVER &&
           world->next_item_serial == ring->item_serial;
}

ALL_INLINE void ring_fight(Ring *ring, int64_t number, Outcome *outcome)
{
    if (!ring->world)
        set_up(ring);
    ring->world->dice = dice_fork(&(Dice){ring->mixed_seed + (uint64_t)number});
    engage(ring);
    run_to_the_end(ring);
    score(ring, outcome);
    if (!refresh_all(ring))
        ring_clear(ring);
}
