/* What a blow does once it is past the defence: location, critical and damage. */
#include "fray/combat/effects.h"
#include "steps.h"

const char *const LOCATION_NAMES[] = {"head", "body", "arm", "leg", NULL};

static const char *const CRITICAL_EFFECTS[LOCATION_COUNT] = {
    [LOCATION_HEAD] = "stunned",
    [LOCATION_BODY] = "bleeding",
    [LOCATION_ARMS] = "disarmed",
    [LOCATION_LEGS] = "lame",
};

void blow_roll_location(Blow *blow)
{
    const int32_t *shares = blow->rules->location;
    int32_t total = 0;
    for (Location each = 0; each < LOCATION_COUNT; each++)
        total += shares[each];
    int32_t roll = throw_die(&blow->throw, total);
    Location location = 0;
    while (location < LOCATION_COUNT - 1 && roll > shares[location])
        roll -= shares[location++];
    blow->terms.location = location;
}

void blow_roll_critical(Blow *blow)
{
    BlowTerms *terms = &blow->terms;
    if (terms->outcome != BLOW_LANDED)
        return;
    int32_t percent = blow->rules->critical.percent + blow->strike->critical_percent +
                      terms->margin / blow->rules->critical.margin_per_point -
                      blow->fatigue / blow->rules->critical.fatigue_per_point;
    terms->critical_percent = clamp32(percent, 0, D100);
    terms->critical = throw_chance(&blow->throw, percent);
}

RARE void blow_apply_critical(World *world, Living *attacker, Living *target, Location location)
{
    int32_t rounds = standard_rules(world)->critical.rounds[location];
    const EffectDef *effect = catalogue_find(&world->content->effects, CRITICAL_EFFECTS[location]);
    if (effect && rounds > 0)
        effect_add(world, target, effect, rounds, attacker);
}

int32_t damage_scaled(int32_t damage, int32_t percent)
{
    enum { MOST = MAX_HP / 8 }; /* so that the terms can be added up */
    if (percent == D100)
        return damage;
    int64_t hundredths = (int64_t)damage * percent;
    int64_t points = (hundredths + (hundredths < 0 ? -D100 : D100) / 2) / D100;
    return (int32_t)(points > MOST ? MOST : points < -MOST ? -MOST : points);
}

static int32_t roll_weapon(Dice *dice, const DiceRoll *weapon, const Arm *arm)
{
    return damage_scaled(dice_throw_roll(dice, *weapon), arm->damage_percent);
}

RARE static int32_t roll_critical_damage(Dice *dice, const DiceRoll *weapon, const Arm *arm)
{
    return roll_weapon(dice, weapon, arm);
}

RARE static int32_t ask_hook(World *world, Living *attacker, Living *target, const Arm *arm,
                             int32_t damage)
{
    const Content *content = world->content;
    damage = content->calls->weapon_hit(content->script, world, arm->weapon->on_hit, attacker,
                                        target, arm->item, damage);
    return clamp32(damage, 0, MAX_HP);
}

static int32_t after_hook(const Blow *blow, int32_t damage)
{
    if (blow->terms.spell || !blow->arm->weapon->on_hit)
        return damage;
    return ask_hook(blow->world, blow->attacker, blow->target, blow->arm, damage);
}

void blow_roll_damage(Blow *blow)
{
    struct Wound *terms = &blow->terms.damage;
    const DiceRoll *weapon = blow->terms.spell ? &blow->strike->spell : &blow->arm->weapon->damage;
    terms->base = blow->arm->base_damage;
    terms->weapon = roll_weapon(blow->dice, weapon, blow->arm);
    terms->critical =
        blow->terms.critical ? roll_critical_damage(blow->dice, weapon, blow->arm) : 0;
    terms->margin = blow->terms.margin / blow->rules->damage.margin_per_point;
    int32_t damage = terms->base + terms->weapon + terms->critical + terms->margin;

    terms->extra = blow->attacker->combat.condition.extra_damage + blow->strike->extra_damage;
    if (blow->strike->extra_damage_percent)
        terms->extra += damage_scaled(damage, blow->strike->extra_damage_percent);
    damage += terms->extra;

    if (blow->terms.outcome == BLOW_THROUGH_BLOCK)
        terms->block = damage_scaled(damage, blow->rules->defence.through_percent) - damage;
    if (!blow->strike->ignores_armour)
        terms->armour = -blow->defending->armour[blow->terms.location];
    damage += terms->block + terms->armour;

    /* Whatever lands hurts, so no armour makes a fight endless. */
    terms->least = max32(0, 1 - damage);
    damage += terms->least;

    terms->total = after_hook(blow, damage);
    terms->hook = terms->total - damage;
}
