/* controller.h - the interface through which the daemon has a fight run.
 *
 * The first three functions are required. Where another is NULL, the default rule applies. */
#ifndef FRAY_COMBAT_CONTROLLER_H
#define FRAY_COMBAT_CONTROLLER_H

#include "fray/base/dice.h"
#include "fray/base/timers.h"
#include "fray/world/definitions.h"

struct Board;
struct Feud;

/* next_round's answer once everyone has had their turn. */
#define ROUND_DONE ((Time)-1)

/* A command that exists only in this controller's fights and in rooms that prefer it. It goes
 * ahead of a common command of the same name. Its help topic is "CONTROLLER NAME". */
typedef struct {
    const char *name; /* NULL ends a list; "" is a blank line */

    /* False leaves the line to the common command of this name. */
    bool (*run)(World *world, Living *actor, const char *argument);
    bool follows; /* it adds to the common command, which runs first */
} ControllerCommand;

/* How a special changes a swing. Zeroed, it is a plain swing of the main hand. */
typedef struct {
    const char *verb; /* NULL for the weapon's own */
    bool off_hand;
    int32_t to_hit, attack, critical_percent, extra_damage, extra_damage_percent;
    bool ignores_armour;
    DiceRoll spell; /* if it has dice, they replace the weapon, and INT replaces STR */
} Strike;

struct Controller {
    const char *name;

    /* Whether the fight can begin; it has been joined by its first combatants. */
    bool (*evaluate_start)(World *world, Fight *fight);

    /* Runs round `fight->round`. Answers ROUND_DONE, or the time at which to be called again for
     * the same round; fight_wake() brings that call forward. */
    Time (*next_round)(World *world, Fight *fight);

    /* Whether the fight is over. Asked after each round, once those unable to fight are out. */
    bool (*evaluate_end)(World *world, Fight *fight);

    /* False leaves a new fight between these two to the standard controller. */
    bool (*takes_fight)(World *world, Living *attacker, Living *target);

    /* A combatant's `seat` is set up and freed here. It keeps it through merges and splits. */
    void (*join)(World *world, Fight *fight, Living *living);
    void (*leave)(World *world, Fight *fight, Living *living);

    /* Two members have become foes. */
    void (*engage)(World *world, struct Feud *feud, Living *attacker, Living *target);

    /* One swing on behalf of a special. Returns the damage done, or -1 if it did not land. A
     * controller without one has no specials. */
    int32_t (*strike)(World *world, Living *attacker, Living *target, const Strike *strike);

    /* Whether one try at fleeing succeeds. */
    bool (*roll_flight)(World *world, Living *living);

    /* The victim is at 0 health; `killer` may be NULL. True if the controller has dealt with that
     * and left the victim some health, false for the usual death. */
    bool (*defeat)(World *world, Living *victim, Living *killer);

    /* Replaces the sharing out of exp. Returns who owns the corpse, or NULL. */
    Living *(*payout)(World *world, Living *victim, Living *killer);

    /* Replaces natural recovery for one who has rested a round in a room that prefers it. */
    void (*rest)(World *world, Living *living);

    /* For a fight on a map: fills in a zeroed board. See fight_board(). */
    void (*fill_board)(const World *world, const Fight *fight, const Living *viewer,
                       struct Board *board);

    /* The world has new content, and the old is about to be freed: let go of anything in it, even
     * by changing `fight->controller`. False halts the fight. */
    bool (*outlasts_reload)(World *world, Fight *fight);

    /* Frees `fight->state`. A fight born of a split begins with none. */
    void (*release)(World *world, Fight *fight);

    const ControllerCommand *commands;

    /* Or NULL. The only monsters that fight under it, and so the ones that the simulator fields. A
     * zeroed entry ends the list. */
    const MonsterDef *own_monsters;
};

/* The built-in controllers, `standard` first. NULL ends the list. */
extern const Controller *const CONTROLLERS[];

/* A built-in controller, or NULL. */
const Controller *controller_find(const char *name);

#endif
