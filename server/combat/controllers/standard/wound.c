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

void blow_apply_critical(const Blow *blow)
{
    Location location = blow->terms.location;
    int32_t rounds = blow->rules->critical.rounds[location];
    const EffectDef *effect =
        catalogue_find(&blow->world->content->effects, CRITICAL_EFFECTS[location]);
    if (effect && rounds > 0)
        effect_add(blow->world, blow->target, effect, rounds, blow->attacker);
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

static int32_t roll_weapon(Blow *blow)
{
    DiceRoll dice = blow->terms.spell ? blow->strike->spell : blow->arm->weapon->damage;
    return damage_scaled(dice_throw_roll(blow->dice, dice), blow->arm->damage_percent);
}

static int32_t after_hook(const Blow *blow, int32_t damage)
{
    const Content *content = blow->world->content;
    if (blow->terms.spell || !blow->arm->weapon->on_hit)
        return damage;
    damage = content->calls->weapon_hit(content->script, blow->world, blow->arm->weapon->on_hit,
                                        blow->attacker, blow->target, blow->arm->item, damage);
    return clamp32(damage, 0, MAX_HP);
}

void blow_roll_damage(Blow *blow)
{
    struct Wound *terms = &blow->terms.damage;
    terms->base = blow->arm->base_damage;
    terms->weapon = roll_weapon(blow);
    terms->critical = blow->terms.critical ? roll_weapon(blow) : 0;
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
