/* daemon.h - the Combat Daemon starts, joins, merges, splits and halts fights. It runs none.
 * A function that returns false has told the actor why. */
#ifndef FRAY_COMBAT_DAEMON_H
#define FRAY_COMBAT_DAEMON_H

#include "fray/combat/fight.h"

typedef struct CombatDaemon {
    Fight *fights; /* a list, oldest first */
    int64_t fight_count;
    int64_t next_fight_number, next_feud_number;
    int64_t swings;                      /* attack rolls so far; controllers count them */
    int64_t rounds;                      /* begun so far, in all fights */
    const Controller *forced_controller; /* or NULL; the simulator's, in place of the room's */
    Fight *ended_fights;                 /* a list of those to be freed after the step */

    /* For the simulator: fights have no aftermath. The beaten leave theirs at 0 health, with no
     * ledger, payout or corpse, and whoever leaves keeps its tally and does not recover. */
    bool sparring;
    Fight *spare_fight;    /* or NULL; while sparring, each fight uses the memory of the last */
    FeudSide *spare_feuds; /* likewise; a list, by their first sides */

    /* Scratch space. */
    uint64_t *initiative;
    Living **group;
} CombatDaemon;

void combat_open(World *world);
void combat_close(World *world);

/* Whether the rules allow it: peace, pvp, allies, controllers. It does not mind the distance. */
bool combat_may_attack(World *world, Living *attacker, Living *target);

/* A living's startCombat: starts, joins or merges, and makes `target` the attacker's target.
 * Round one runs when this step ends, or as soon as the attacker has a turn again. */
bool combat_attack(World *world, Living *attacker, Living *target);

/* The same through an exit, once the controller has checked its own rules for that. */
bool combat_attack_afar(World *world, Living *attacker, Living *target);

/* Makes the two foes and leaves the attacker's target as it is. */
bool combat_engage(World *world, Living *attacker, Living *target);

/* Healing or helping a combatant: the helper takes on the ally's foes. */
bool combat_aid(World *world, Living *helper, Living *ally);

/* Ends a living's combat, queue and grudges, and pays nothing. `by` is the caster, or NULL. */
void combat_halt(World *world, Living *living, Living *by);
void combat_halt_fight(World *world, Fight *fight);

/* A combatant loses without dying: it is out of the fight, as if halted. `winner` may be NULL. */
void combat_yield(World *world, Living *loser, const Living *winner, const char *wording);

/* Leaves a living that is in no fight as if it had never been in one: no grudge, effect, cooldown,
 * tally or death. It says nothing. */
void combat_forget(World *world, Living *living);

/* How long until the living may quit: 0 for now, TIME_NEVER while it fights. */
Time combat_quit_delay(const World *world, const Living *living);

/* Takes a living out of the game with no death, and its pets with it. Save a player first. Its
 * grudges and its share in ledgers wait for its return. */
void combat_retire(World *world, Living *living);

/* Asks the room's queryPreferredCombatController. Never NULL. */
const Controller *combat_ask_room(World *world, Room *room);

/* Whose commands apply to this living: its fight's controller, or else its room's. */
const Controller *combat_controller_for(const Living *living);

/* NULL if it is not running. */
Fight *combat_find_fight(const World *world, int64_t number);

#endif
