/* The d20 controller: a die against armour class, no initiative, and no player dies. */
#include "d20.h"

#include <stdlib.h>

#include "fray/base/numbers.h"
#include "fray/combat/daemon.h"
#include "fray/combat/health.h"
#include "fray/combat/travel.h"
#include "fray/world/item.h"
#include "fray/world/world.h"

enum { D20 = 20 };

static const D20Tuning *d20_rules(const World *world)
{
    return &world_tuning(world)->d20;
}

int32_t d20_armour_class(const World *world, const Living *living)
{
    return d20_rules(world)->armour_class + living_modifier(living, STAT_DEX);
}

bool d20_is_enemy(const World *world, const Living *living)
{
    return living->def && !living_is_pet(world, living);
}

static bool has_default_health(const World *world, const Living *living)
{
    return d20_is_enemy(world, living) && !living->def->hp_stated;
}

static int32_t default_health(const World *world, const Living *monster)
{
    return max32(1, d20_rules(world)->monster_hp + living_modifier(monster, STAT_CON));
}

/* Rounds up here and down in leave(), so that going in and out of fights heals nothing. */
Role d20_role(const World *world, const Living *living)
{
    Role role = role_of(living);
    if (has_default_health(world, living) && living->max_hp == living->def->hp) {
        role.max_hp = default_health(world, living);
        role.hp = (int32_t)(((int64_t)role.hp * role.max_hp + living->max_hp - 1) / living->max_hp);
    }
    return role;
}

static void join(World *world, Fight *fight, Living *living)
{
    Role role = d20_role(world, living);
    living->hp = role.hp;
    living->max_hp = role.max_hp;
}

static void congratulate_if_clear(World *world, const Fight *fight)
{
    LIST_EACH(living, fight->room->livings)
        if (d20_is_enemy(world, living) && living->hp > 0)
            return;
    EMIT(world, .kind = EVENT_NOTICE, .audience = TO_FIGHT, .wording = WORDING("d20.cleared"),
         .fight = fight);
}

static void leave(World *world, Fight *fight, Living *living)
{
    if (world->combat->sparring || !d20_is_enemy(world, living))
        return;
    if (living->hp == 0) {
        congratulate_if_clear(world, fight);
    } else if (has_default_health(world, living) &&
               living->max_hp == default_health(world, living)) {
        living->hp = max32(1, (int32_t)((int64_t)living->hp * living->def->hp / living->max_hp));
        living->max_hp = living->def->hp;
    }
}

static const Item *weapon_of(const Living *living)
{
    const Item *first = living_weapon_in(living, SLOT_MAIN_HAND);
    return first ? first : living_weapon_in(living, SLOT_OFF_HAND);
}

static int32_t roll_damage(World *world, Living *attacker, const Item *weapon, bool critical)
{
    DiceRoll dice = {1, d20_rules(world)->damage_die, 0};
    if (weapon)
        dice = weapon->def->weapon->damage;
    else if (attacker->def && attacker->def->damage_stated)
        dice = attacker->def->natural_weapon.damage;
    dice.count *= critical ? 2 : 1;
    return max32(0,
                 dice_roll(dice_of(world, attacker), dice) + living_modifier(attacker, STAT_STR));
}

static void attack(World *world, Living *attacker)
{
    Living *target = turn_choose_target(world, attacker);
    if (!target)
        return;
    Fight *fight = attacker->combat.fight;
    world->combat->swings++;
    fight_note_hostile_act(world, attacker, target);

    int32_t roll = dice_die(&fight->dice, D20);
    int32_t armour_class = d20_armour_class(world, target);
    const Item *weapon = weapon_of(attacker);
    const char *verb = (weapon ? weapon->def->weapon : living_natural_weapon(attacker))->verb;
    const char *item = weapon ? weapon->name : NULL;
    if (roll <= armour_class && roll != D20) {
        EMIT(world, .kind = EVENT_MISS, .audience = TO_FIGHT, .wording = WORDING("d20.miss"),
             .fight = fight, .actor = role_of(attacker), .target = role_of(target), .item = item,
             .verb = verb, .amount = armour_class, .total = roll);
        return;
    }
    combat_damage(world, target,
                  &(Damage){.attacker = attacker,
                            .amount = roll_damage(world, attacker, weapon, roll == D20),
                            .wording = roll == D20 ? WORDING("d20.critical") : WORDING("d20.hit"),
                            .item = item,
                            .verb = verb,
                            .roll = roll});
}

/* The starter, and then the rest as they joined. */
static Time next_round(World *world, Fight *fight)
{
    ARRAY_CLEAR(fight->order);
    ARRAY_EACH(member, fight->members)
        if (SAME_ID((*member)->id, fight->starter))
            arrput(fight->order, fight->starter);
    ARRAY_EACH(member, fight->members)
        if (!SAME_ID((*member)->id, fight->starter))
            arrput(fight->order, (*member)->id);
    fight_run_turns(world, fight, attack);
    return ROUND_DONE;
}

/* The best of three dice once the highest is dropped is the middle one. */
static bool roll_flight(World *world, Living *runner)
{
    Dice *dice = dice_of(world, runner);
    int32_t first = dice_die(dice, D20);
    int32_t second = dice_die(dice, D20);
    int32_t middle = clamp32(dice_die(dice, D20), min32(first, second), max32(first, second));
    int32_t target = d20_rules(world)->run_target + quickest_pursuer(runner);
    NOTIFY(world, runner, WORDING("d20.run_roll"), .amount = middle, .total = target);
    return middle > target;
}

static bool has_player(const Fight *fight)
{
    ARRAY_EACH(member, fight->members)
        if ((*member)->player)
            return true;
    return false;
}

static void reset_monsters(World *world, Fight *fight)
{
    while (arrlen(fight->members)) {
        Living *monster = fight->members[0];
        fight_leave(world, monster);
        if (!d20_is_enemy(world, monster)) {
            combat_halt(world, monster, NULL);
            continue;
        }
        condition_clear(&monster->combat);
        ARRAY_CLEAR(monster->combat.ledger);
        combat_set_hp(world, monster, monster->max_hp);
    }
}

static bool defeat(World *world, Living *victim, Living *killer)
{
    if (!victim->player)
        return false;
    Fight *fight = victim->combat.fight;
    combat_yield(world, victim, killer, killer ? WORDING("d20.beaten") : WORDING("d20.falls"));
    NOTIFY(world, victim, WORDING("d20.wakes"));
    if (!has_player(fight))
        reset_monsters(world, fight);
    return true;
}

static void rest(World *world, Living *living)
{
    int32_t roll = dice_die(&world->dice, d20_rules(world)->rest_die);
    living->posture = POSTURE_STANDING;
    combat_heal(world, living, NULL, max32(0, roll + living_modifier(living, STAT_CON)),
                WORDING("d20.rested"));
}

const Controller D20_CONTROLLER = {
    .name = "d20",
    .evaluate_start = fight_has_combatants,
    .next_round = next_round,
    .evaluate_end = fight_has_no_hostilities,
    .join = join,
    .leave = leave,
    .roll_flight = roll_flight,
    .defeat = defeat,
    .rest = rest,
    .commands = D20_COMMANDS,
};
