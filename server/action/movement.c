#include "fray/action/movement.h"

#include "acting.h"
#include "fray/action/posture.h"
#include "fray/combat/daemon.h"
#include "fray/combat/travel.h"
#include "fray/world/player.h"

static bool exit_is_passable(World *world, Living *actor, Direction direction)
{
    const ExitDef *exit = &actor->room->def->exits[direction];
    if (!exit->to)
        return REFUSE(world, actor, WORDING("walk.no_exit"), .detail = DIRECTION_NAMES[direction]);
    if (!room_exit_is_open(actor->room, direction))
        return REFUSE(world, actor, WORDING("walk.door_closed"), .item = exit->door->name,
                      .detail = DIRECTION_NAMES[direction]);
    return true;
}

static bool is_ready_to_follow(const Living *follower, const Living *leader)
{
    return SAME_ID(follower->leader, leader->id) && follower->posture == POSTURE_STANDING &&
           !follower->combat.fight && !(follower->player && follower->player->link_dead);
}

static void add_followers(Living ***followers, const Room *room, const Living *leader)
{
    LIST_EACH(living, room->livings)
        if (is_ready_to_follow(living, leader))
            arrput(*followers, living);
}

/* Each has one leader and has left the room before its own followers are sought, so a circle of
 * followers ends by itself. */
static void bring_followers(World *world, const Living *leader, Room *from, Direction direction)
{
    Living **followers = NULL;
    add_followers(&followers, from, leader);
    for (ptrdiff_t i = 0; i < arrlen(followers); i++) {
        Living *follower = followers[i];
        if (follower->room != from)
            continue;
        NOTIFY(world, follower, WORDING("follow.step"),
               .target = role_of(living_find(world, follower->leader)),
               .detail = DIRECTION_NAMES[direction]);
        combat_move(world, follower, room_beyond(world, from, direction), direction);
        add_followers(&followers, from, follower);
    }
    arrfree(followers);
}

bool action_walk(World *world, Living *actor, Direction direction)
{
    if (!may_act(world, actor) || !exit_is_passable(world, actor, direction))
        return false;
    if (actor->combat.fight)
        return combat_flee(world, actor, direction);
    if (actor->posture != POSTURE_STANDING)
        action_take_posture(world, actor, POSTURE_STANDING);
    Room *from = actor->room;
    Room *to = room_beyond(world, from, direction);
    combat_move(world, actor, to, direction);
    if (to != from)
        bring_followers(world, actor, from, direction);
    return true;
}

static void stop_following(World *world, Living *follower, const Living *leader)
{
    follower->leader = (LivingId){0};
    CONFIDE(world, follower, leader, WORDING("follow.stopped"));
}

bool action_follow(World *world, Living *actor, Living *leader)
{
    if (!may_act(world, actor))
        return false;
    Living *current = living_find(world, actor->leader);
    if (!leader || leader == actor) {
        if (!current)
            return REFUSE(world, actor, WORDING("follow.nobody"));
        stop_following(world, actor, current);
        return true;
    }
    if (!is_at_hand(world, actor, leader))
        return false;
    if (leader == current)
        return REFUSE(world, actor, WORDING("follow.already"), .target = role_of(leader));
    if (current)
        stop_following(world, actor, current);
    actor->leader = leader->id;
    CONFIDE(world, actor, leader, WORDING("follow.started"));
    return true;
}

bool action_lose(World *world, Living *actor, Living *follower)
{
    if (!SAME_ID(follower->leader, actor->id))
        return REFUSE(world, actor, WORDING("follow.not_follower"), .target = role_of(follower));
    stop_following(world, follower, actor);
    return true;
}

bool action_recall(World *world, Living *actor)
{
    if (!actor->player || !may_act_at_leisure(world, actor))
        return false;
    Time delay = combat_quit_delay(world, actor);
    if (delay)
        return REFUSE(world, actor, WORDING("recall.too_soon"), .amount = whole_seconds(delay));
    if (actor->room == actor->player->start_room)
        return REFUSE(world, actor, WORDING("recall.already"));
    NOTIFY(world, actor, WORDING("recall.done"));
    combat_move(world, actor, actor->player->start_room, NO_DIRECTION);
    return true;
}
