/* fight.h - a connected group of hostilities, and the default rules that controllers build on. */
#ifndef FRAY_COMBAT_FIGHT_H
#define FRAY_COMBAT_FIGHT_H

#include "fray/combat/controller.h"
#include "fray/world/living.h"

struct Fight {
    int64_t number; /* never used again */
    const Controller *controller;
    void *state;     /* the controller's own */
    void *recording; /* the host's own */
    Room *room;
    Dice dice;

    Living **members; /* in order of joining; changes as soon as anyone leaves or dies */
    Living **watchers;
    LivingId starter;
    LivingId *order; /* this round's, as fight_roll_initiative() left it */

    int32_t round; /* from 1 */
    bool in_round; /* also while the controller waits */
    bool running;  /* inside next_round */
    bool has_surprise;
    bool has_runners; /* someone has tried to flee this round, or wants to */
    int32_t quiet_rounds;
    int64_t round_hits, round_damage; /* for a crowd's summary */
    Time started_at;
    Time waiting_since; /* when its controller last chose to wait */
    bool may_have_split;
    bool has_begun; /* its controller has agreed to run it */
    bool known_to_scripts;
    bool over; /* ended or merged away; it is freed after the step */

    Timer round_timer, review_timer;
    Fight *prev, *next;
};

/* The default evaluate_start and evaluate_end. */
bool fight_has_combatants(World *world, Fight *fight);
bool fight_has_no_hostilities(World *world, Fight *fight);

/* Fills `order`: d20 + DEX. In round one the starter has a bonus, wins ties, and goes before
 * whoever it surprised. */
void fight_roll_initiative(World *world, Fight *fight);

/* One who leaves in mid-round may be in a fight under other rules by the time its turn comes. */
static inline bool fights_under(const Living *living, const Controller *controller)
{
    return living->combat.fight && living->combat.fight->controller == controller;
}

/* Gives each living in `order` its turn. `act` is for those whose turn nothing else takes. */
void fight_run_turns(World *world, Fight *fight, void (*act)(World *world, Living *living));

/* Starts a living's turn. False if it gets none: it is out of the fight or passive, has had one
 * within the round time, is stunned, or spent it on trying to flee. */
bool turn_begin(World *world, Living *living);

/* Its target; or else, with auto-attack on, the foe that threatens it most. NULL if none. */
Living *turn_choose_target(World *world, Living *living);

/* Every swing, spell and step closer calls this: it keeps the fight alive and ends surprise. */
void fight_note_hostile_act(World *world, Living *attacker, Living *target);

/* Has a waiting controller's next_round called as soon as this step ends. A new order and a failed
 * flight do this. While a controller waits, its members' effects, cooldowns and fatigue stand
 * still. */
void fight_wake(World *world, Fight *fight);

/* Takes one member out. Its hostilities become grudges. Does nothing outside a fight. */
void fight_leave(World *world, Living *living);

/* Ends the fight and pays nothing. Its hostilities become grudges. */
void fight_end(World *world, Fight *fight);

/* Shows a player the fight's blows until it ends. NULL stops that. */
void fight_watch(Living *watcher, Fight *fight);

/* Whether its members see only their own blows and a summary. */
bool fight_is_crowd(const World *world, const Fight *fight);

/* The dice of the living's fight, or else the world's. */
Dice *dice_of(World *world, const Living *living);

#endif
