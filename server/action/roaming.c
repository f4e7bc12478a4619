/* Monsters on the move: wandering, hunting and going home. */
#include "behaviour.h"
#include "fray/base/memory.h"
#include "fray/combat/feud.h"
#include "fray/combat/travel.h"
#include "fray/world/world.h"

enum { MAX_ROOMS_SEARCHED = 256 };

typedef struct {
    const Room *room;
    Direction first_step;
    int32_t distance;
} Waypoint;

bool room_has_player_near(const World *world, const Room *room)
{
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Room *beyond = room_beyond(world, room, direction);
        if (beyond && beyond->player_count)
            return true;
    }
    return room->player_count > 0;
}

/* Where the exit takes a monster, or NULL if it will not go that way. */
static Room *room_for_roaming(const World *world, const Living *monster, const Room *room,
                              Direction direction)
{
    if (!room_exit_is_open(room, direction))
        return NULL;
    Room *beyond = room_beyond(world, room, direction);
    if (monster->spawn_point && monster->spawn_point->room == beyond)
        return beyond;
    bool is_menace = monster->def->aggressive || monster->def->hunts;
    return beyond->def->no_wandering || (beyond->def->peaceful && is_menace) ? NULL : beyond;
}

static bool was_reached(const Waypoint *reached, size_t count, const Room *room)
{
    for (size_t i = 0; i < count; i++)
        if (reached[i].room == room)
            return true;
    return false;
}

/* Breadth first, and no further than a monster hunts. NO_DIRECTION if there is no way. */
static Direction first_step_to(const World *world, const Living *monster, const Room *goal)
{
    Waypoint reached[MAX_ROOMS_SEARCHED];
    reached[0] = (Waypoint){monster->room, NO_DIRECTION, 0};
    size_t count = 1;
    for (size_t i = 0; i < count; i++) {
        Waypoint here = reached[i];
        if (here.room == goal)
            return here.first_step;
        if (here.distance == world_tuning(world)->hunt.rooms)
            continue;
        for (Direction way = 0; way < DIRECTION_COUNT && count < COUNT_OF(reached); way++) {
            const Room *next = room_for_roaming(world, monster, here.room, way);
            if (next && !was_reached(reached, count, next))
                reached[count++] = (Waypoint){next, i ? here.first_step : way, here.distance + 1};
        }
    }
    return NO_DIRECTION;
}

static void step(World *world, Living *monster, Direction direction)
{
    if (direction != NO_DIRECTION)
        combat_move(world, monster, room_beyond(world, monster->room, direction), direction);
}

/* The other side of the feud, if the grudge holds and they are in the game; otherwise NULL. */
static Living *quarry_of(const World *world, const FeudSide *side)
{
    return living_is_present(side->opponent) && feud_holds(world, side->feud) ? side->opponent
                                                                              : NULL;
}

static bool has_quarry(const World *world, const Living *monster)
{
    LIST_EACH(side, monster->combat.feuds)
        if (quarry_of(world, side))
            return true;
    return false;
}

static Direction way_to_quarry(const World *world, const Living *monster)
{
    LIST_EACH(side, monster->combat.feuds) {
        const Living *quarry = quarry_of(world, side);
        Direction way = quarry ? first_step_to(world, monster, quarry->room) : NO_DIRECTION;
        if (way != NO_DIRECTION)
            return way;
    }
    return NO_DIRECTION;
}

static Direction random_way_in_zone(World *world, const Living *monster)
{
    Direction ways[DIRECTION_COUNT];
    int32_t count = 0;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const Room *next = room_for_roaming(world, monster, monster->room, way);
        if (next && strcmp(next->def->zone, monster->room->def->zone) == 0)
            ways[count++] = way;
    }
    return count ? ways[dice_die(&world->dice, count) - 1] : NO_DIRECTION;
}

static bool is_astray(const Living *monster)
{
    return !monster->def->wanders && monster->spawn_point &&
           monster->spawn_point->room != monster->room;
}

static void head_home(World *world, Living *monster)
{
    Room *home = monster->spawn_point->room;
    Direction way = first_step_to(world, monster, home);
    if (way == NO_DIRECTION)
        combat_move(world, monster, home, NO_DIRECTION);
    else
        step(world, monster, way);
}

/* One with a grudge either hunts or waits where it is, so that the fight can be taken up again. */
static void make_a_move(World *world, Living *monster)
{
    if (has_quarry(world, monster)) {
        if (monster->def->hunts)
            step(world, monster, way_to_quarry(world, monster));
    } else if (is_astray(monster)) {
        head_home(world, monster);
    } else if (monster->def->wanders) {
        step(world, monster, random_way_in_zone(world, monster));
    }
}

static bool is_wild(const World *world, const Living *living)
{
    return living->def && living_is_present(living) && !living_is_pet(world, living);
}

static void roam(void *context, Timer *timer);

/* Starts the monster's timer if it has a reason to move, or brings it forward for a hunt. */
static void rouse(World *world, Living *monster)
{
    if (!is_wild(world, monster))
        return;
    const Tuning *tuning = world_tuning(world);
    Timer *timer = &monster->roam_timer;
    if (monster->def->hunts && has_quarry(world, monster)) {
        Time delay = tuning->hunt.step_rounds * world->round_ms;
        if (!timer_is_running(timer) || timer->due > world->now + delay)
            world_start_timer(world, timer, delay, roam);
        return;
    }
    if (timer_is_running(timer))
        return;
    if (monster->def->wanders ? room_has_player_near(world, monster->room) : is_astray(monster)) {
        int32_t wait =
            dice_between(&world->dice, tuning->wander.min_seconds, tuning->wander.max_seconds);
        world_start_timer(world, timer, seconds(wait), roam);
    }
}

static void roam(void *context, Timer *timer)
{
    World *world = context;
    Living *monster = CONTAINER_OF(timer, Living, roam_timer);
    if (is_wild(world, monster) && !monster->combat.fight && monster->posture == POSTURE_STANDING &&
        !living_find(world, monster->leader))
        make_a_move(world, monster);
    rouse(world, monster);
}

static void rouse_room(World *world, const Room *room)
{
    LIST_EACH(living, room->livings)
        rouse(world, living);
}

/* Wherever there was a player already, the monsters are astir. */
static void rouse_neighbourhood(World *world, const Room *room)
{
    if (room->player_count > 1)
        return;
    rouse_room(world, room);
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Room *beyond = room_beyond(world, room, direction);
        if (beyond && !beyond->player_count)
            rouse_room(world, beyond);
    }
}

void roaming_notice_arrival(World *world, Living *living)
{
    if (living->player)
        rouse_neighbourhood(world, living->room);
    else
        rouse(world, living);
    LIST_EACH(side, living->combat.feuds)
        rouse(world, side->opponent);
}
