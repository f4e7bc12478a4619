/* Fights that span two rooms: the shot through an exit, and the charge that answers it. */
#include "footwork.h"
#include "fray/combat/daemon.h"
#include "fray/combat/travel.h"
#include "steps.h"

static bool is_two_way(const World *world, const Room *from, Direction direction, const Room *to)
{
    return direction != NO_DIRECTION && from != to && room_exit_is_open(from, direction) &&
           room_beyond(world, from, direction) == to && room_way_to(to, from) != NO_DIRECTION;
}

/* The wording of what forbids a shot into the next room, or NULL. */
static const char *shot_obstacle(World *world, Living *shooter, Living *target, Direction direction)
{
    const RoomDef *here = shooter->room->def;
    const RoomDef *there = target->room->def;
    if (preferred_reach(shooter) != REACH_RANGED)
        return WORDING("step.out_of_reach");
    if (!is_two_way(world, shooter->room, direction, target->room))
        return WORDING("shoot.no_line");
    if (here->peaceful || there->peaceful)
        return WORDING("shoot.peaceful");
    bool between_players =
        living_master(world, shooter)->player && living_master(world, target)->player;
    if (between_players && !(here->pvp && there->pvp))
        return WORDING("shoot.not_pvp");
    /* Otherwise it would be shot to death for nothing. */
    if (!target->player && living_is_passive(target))
        return WORDING("shoot.cannot_come");
    return NULL;
}

static bool has_standard_rules(World *world, Living *living)
{
    const Fight *fight = living->combat.fight;
    return combat_ask_room(world, living->room) == &STANDARD_CONTROLLER &&
           (!fight || fight->controller == &STANDARD_CONTROLLER);
}

bool standard_shoot(World *world, Living *shooter, Living *target, Direction direction)
{
    if (preferred_reach(shooter) != REACH_RANGED)
        return REFUSE(world, shooter, WORDING("shoot.no_weapon"));
    if (direction == NO_DIRECTION)
        return combat_attack(world, shooter, target);
    const char *obstacle = shot_obstacle(world, shooter, target, direction);
    if (!obstacle && !(has_standard_rules(world, shooter) && has_standard_rules(world, target)))
        obstacle = WORDING("shoot.other_rules");
    if (!obstacle && !target->player && condition_of(target).lame)
        obstacle = WORDING("shoot.cannot_come");
    if (obstacle)
        return REFUSE(world, shooter, obstacle, .target = role_of(target));
    return combat_attack_afar(world, shooter, target);
}

RARE void attack_through_exit(World *world, Living *living, Living *foe)
{
    const char *obstacle = shot_obstacle(world, living, foe, room_way_to(living->room, foe->room));
    Position position = {.distance = REACH_RANGED,
                         .to_hit = -standard_rules(world)->reach.next_room_penalty};
    if (obstacle)
        NOTIFY(world, living, obstacle, .target = role_of(foe));
    else
        blow_attack(world, living, foe, &position);
}

RARE bool charge(World *world, Living *living, Living *foe)
{
    Direction way = room_way_to(living->room, foe->room);
    if (way == NO_DIRECTION || condition_of(living).lame)
        return false;
    feud_between(world, living, foe)->distance = REACH_RANGED;
    fight_note_hostile_act(world, living, foe);
    combat_charge(world, living, way);
    return true;
}
