#include "fray/combat/travel.h"

#include "encounter.h"
#include "fray/combat/daemon.h"
#include "fray/combat/health.h"
#include "fray/world/world.h"
#include "hostility.h"
#include "move.h"

static const char *name_of(Direction direction)
{
    return DIRECTION_NAMES[direction];
}

static const char *arrival_wording(Direction from)
{
    switch (from) {
    case NO_DIRECTION:
        return WORDING("move.appears");
    case UP:
        return WORDING("move.arrives_from_above");
    case DOWN:
        return WORDING("move.arrives_from_below");
    default:
        return WORDING("move.arrives");
    }
}

static void arrive(World *world, Living *living, Room *room, Direction from, const char *wording)
{
    Room *left = living->room;
    living_place(world, living, room);
    living->combat.claim_epoch++;
    living_touch(world, living);
    EMIT(world, .kind = EVENT_ARRIVAL, .audience = TO_ACTOR | TO_ROOM | NOTICED_ONLY,
         .wording = wording, .room = room, .actor = role_of(living), .detail = name_of(from));
    if (living->player)
        TELL_SCRIPTS(world, HOOK_ENTER, .room = room, .living = living);
    if (world->reactions.arrived)
        world->reactions.arrived(world, living, left);
}

static void cross(World *world, Living *living, Room *to, Direction direction, const char *wording)
{
    EMIT(world, .kind = EVENT_DEPARTURE, .audience = TO_ROOM | NOT_ACTOR | NOTICED_ONLY,
         .wording = wording, .room = living->room, .actor = role_of(living),
         .detail = name_of(direction));
    living->stealth = 0;
    living->posture = POSTURE_STANDING;
    Direction from = direction_opposite(direction);
    arrive(world, living, to, from, arrival_wording(from));
}

/* Scripts and fights come last, once everyone has arrived. */
static void settle_in(World *world, Living *living)
{
    if (living->player && living->room)
        combat_ask_room(world, living->room);
    if (living_is_present(living))
        encounter_on_arrival(world, living);
}

void combat_enter(World *world, Living *living, Room *room, const char *wording)
{
    if (living->player)
        TELL_SCRIPTS(world, HOOK_LOGIN, .room = room, .living = living);
    arrive(world, living, room, NO_DIRECTION, wording);
    combat_review_recovery(world, living);
    settle_in(world, living);
}

void move_with_pets(World *world, Living *living, Room *to, Direction direction,
                    const char *wording)
{
    fight_leave(world, living);
    const Room *from = living->room;
    if (!from)
        return;
    cross(world, living, to, direction, wording);
    for (ptrdiff_t i = 0; from != to && i < arrlen(living->pets); i++) {
        Living *pet = living_find(world, living->pets[i]);
        if (pet->room == from && !pet->stays)
            combat_move(world, pet, to, direction);
    }
    settle_in(world, living);
}

void combat_move(World *world, Living *living, Room *to, Direction direction)
{
    move_with_pets(world, living, to, direction,
                   direction == NO_DIRECTION ? WORDING("move.vanishes") : WORDING("move.leaves"));
}

void combat_charge(World *world, Living *living, Direction direction)
{
    Room *to = room_beyond(world, living->room, direction);
    cross(world, living, to, direction, WORDING("move.charges"));
    LIST_EACH(side, living->combat.feuds) {
        if (!side->feud->engaged)
            continue;
        if (side->opponent->room == to)
            side->feud->spans_rooms = false;
        else
            feud_disengage(world, side->feud);
    }
    if (living->combat.fight)
        living->combat.fight->room = to;
    settle_in(world, living);
}
