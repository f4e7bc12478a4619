#include "flight.h"

#include <stdlib.h>

#include "fray/base/inlining.h"
#include "fray/base/numbers.h"
#include "fray/combat/feud.h"
#include "fray/combat/fight.h"
#include "fray/combat/queue.h"
#include "fray/combat/travel.h"
#include "fray/world/world.h"
#include "move.h"
#include "stun.h"

int32_t quickest_pursuer(const Living *living)
{
    int32_t quickest = stat_modifier(0);
    LIST_EACH(side, living->combat.feuds)
        if (side->feud->engaged)
            quickest = max32(quickest, living_modifier(side->opponent, STAT_DEX));
    return quickest;
}

static int32_t flee_percent(const World *world, const Living *living)
{
    const Tuning *tuning = world_tuning(world);
    int32_t lead = living_modifier(living, STAT_DEX) - quickest_pursuer(living);
    return clamp32(tuning->flee.percent + lead * tuning->flee.percent_per_dex,
                   tuning->flee.min_percent, tuning->flee.max_percent);
}

void flight_delay_quit(const World *world, Living *living)
{
    living->combat.may_quit_at =
        world->now + world_tuning(world)->flee.quit_delay_rounds * world->round_ms;
}

/* NO_DIRECTION if there is no way out. */
static Direction choose_exit(Fight *fight, const Room *room, Direction wanted)
{
    if (wanted != NO_DIRECTION)
        return room_exit_is_open(room, wanted) ? wanted : NO_DIRECTION;
    Direction chosen = NO_DIRECTION;
    int32_t open = 0;
    for (Direction way = 0; way < DIRECTION_COUNT; way++)
        if (room_exit_is_open(room, way) && dice_die(&fight->dice, ++open) == 1)
            chosen = way;
    return chosen;
}

static bool gets_away(World *world, Fight *fight, Living *living)
{
    if (fight->controller->roll_flight)
        return fight->controller->roll_flight(world, living);
    return dice_chance(&fight->dice, flee_percent(world, living));
}

static void try_to_flee(World *world, Living *living, Direction way)
{
    CombatState *combat = &living->combat;
    Fight *fight = combat->fight;
    combat->flight.wanted = false;
    combat->flight.tried = fight->has_runners = true;
    if (!gets_away(world, fight, living)) {
        combat->loses_turn = true;
        EMIT(world, .kind = EVENT_NOTICE, .audience = TO_ACTOR | TO_FIGHT,
             .wording = WORDING("flee.fails"), .fight = fight, .actor = role_of(living));
        fight_wake(world, fight);
        return;
    }
    EMIT(world, .kind = EVENT_FLIGHT, .audience = TO_FIGHT | TO_ROOM,
         .wording = WORDING("flee.succeeds"), .room = living->room, .fight = fight,
         .actor = role_of(living), .detail = DIRECTION_NAMES[way]);
    flight_delay_quit(world, living);
    move_with_pets(world, living, room_beyond(world, living->room, way), way, NULL);
}

bool combat_flee(World *world, Living *living, Direction direction)
{
    CombatState *combat = &living->combat;
    if (!combat->foe_count)
        return REFUSE(world, living, WORDING("flee.not_fighting"));
    Direction way = choose_exit(combat->fight, living->room, direction);
    if (way == NO_DIRECTION) {
        combat->flight.wanted = false;
        return REFUSE(world, living, WORDING("flee.no_exit"));
    }
    queue_clear(world, living);
    if (combat->flight.tried || effect_find_stun(living)) {
        combat->flight.wanted = combat->fight->has_runners = true;
        combat->flight.direction = direction;
        NOTIFY(world, living, WORDING("flee.waits"));
    } else {
        try_to_flee(world, living, way);
    }
    return true;
}

RARE static void lose_nerve(World *world, Living *living)
{
    CombatState *combat = &living->combat;
    if (!combat->fight || combat->flight.wanted || living_is_passive(living))
        return;
    combat->flight.wanted = combat->fight->has_runners = true;
    combat->flight.direction = NO_DIRECTION;
    NOTIFY(world, living, WORDING("flee.wimpy"));
}

void flight_check_wimpy(World *world, Living *living)
{
    if (living->hp < living->tactics.wimpy)
        lose_nerve(world, living);
}

RARE void flight_end_round(World *world, Fight *fight)
{
    /* Listed first, because each flight changes the members. */
    Living **runners = NULL;
    fight->has_runners = false;
    ARRAY_EACH(member, fight->members) {
        (*member)->combat.flight.tried = false;
        fight->has_runners |= (*member)->combat.flight.wanted;
        if ((*member)->combat.flight.wanted && !effect_find_stun(*member))
            arrput(runners, *member);
    }
    ARRAY_EACH(runner, runners) {
        const CombatState *combat = &(*runner)->combat;
        if (combat->flight.wanted && combat->foe_count)
            combat_flee(world, *runner, combat->flight.direction);
    }
    arrfree(runners);
}
