/* What a blow does once it is past the defence: location, critical and damage. */
#include "fray/combat/effects.h"
#include "steps.h"

const char *const LOCATION_NAMES[] = {"head", "body", "arm", "leg", NULL};

static const struct {
    Slot covered_by[2];
    const char *critical_effect;
} LOCATIONS[LOCATION_COUNT] = {
    [LOCATION_HEAD] = {{SLOT_HEAD, SLOT_NECK}, "stunned"},
    [LOCATION_BODY] = {{SLOT_BODY, SLOT_BODY}, "bleeding"},
    [LOCATION_ARMS] = {{SLOT_ARMS, SLOT_FINGER}, "disarmed"},
    [LOCATION_LEGS] = {{SLOT_LEGS, SLOT_FEET}, "lame"},
};

void blow_roll_location(Blow *blow)
{
    const int32_t *shares = blow->rules->location;
    int32_t total = 0;
    for (Location each = 0; each < LOCATION_COUNT; each++)
        total += shares[each];
    int32_t roll = dice_die(blow->dice, total);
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
                      blow->attacker.fatigue / blow->rules->critical.fatigue_per_point;
    terms->critical_percent = clamp32(percent, 0, D100);
    terms->critical = dice_chance(blow->dice, percent);
}

void blow_apply_critical(const Blow *blow)
{
    Location location = blow->terms.location;
    int32_t rounds = blow->rules->critical.rounds[location];
    const EffectDef *effect =
        catalogue_find(&blow->world->content->effects, LOCATIONS[location].critical_effect);
    if (effect && rounds > 0)
        effect_add(blow->world, blow->target.living, effect, rounds, blow->attacker.living);
}

static int32_t worn_armour(const Living *living, Slot slot)
{
    return living->equipment[slot] ? living->equipment[slot]->def->armour : 0;
}

static int32_t armour_at(const Fighter *target, Location location)
{
    const Living *living = target->living;
    const Slot *slots = LOCATIONS[location].covered_by;
    int32_t armour = target->condition.absorb + worn_armour(living, slots[0]);
    if (slots[1] != slots[0])
        armour += worn_armour(living, slots[1]);
    return armour + (living->def ? living->def->armour : 0);
}

/* To the nearest point, since most blows are small numbers. */
static int32_t scaled(int32_t value, int32_t percent)
{
    int64_t hundredths = (int64_t)value * percent;
    int64_t points = (hundredths + (hundredths < 0 ? -D100 : D100) / 2) / D100;
    return (int32_t)(points > MAX_HP / 8    ? MAX_HP / 8
                     : points < -MAX_HP / 8 ? -MAX_HP / 8
                                            : points);
}

static int32_t class_percent(const Blow *blow)
{
    int32_t percent =
        blow->terms.spell ? D100 : blow->rules->damage.class_percent[blow->weapon.def->reach];
    return blow->terms.off_hand ? percent_of(percent, blow->rules->damage.off_hand_percent)
                                : percent;
}

static int32_t base_damage(const Blow *blow)
{
    int32_t levels = blow->attacker.living->level - 1;
    int32_t base = blow->terms.attack.stat + levels * blow->rules->damage.level_percent / D100;
    return scaled(base, class_percent(blow));
}

static int32_t roll_weapon(Blow *blow)
{
    DiceRoll dice = blow->terms.spell ? blow->strike->spell : blow->weapon.def->damage;
    return scaled(dice_roll(blow->dice, dice), class_percent(blow));
}

static int32_t after_hook(const Blow *blow, int32_t damage)
{
    const Content *content = blow->world->content;
    if (blow->terms.spell || !blow->weapon.def->on_hit)
        return damage;
    damage = content->calls->weapon_hit(content->script, blow->world, blow->weapon.def->on_hit,
                                        blow->attacker.living, blow->target.living,
                                        blow->weapon.item, damage);
    return clamp32(damage, 0, MAX_HP);
}

void blow_roll_damage(Blow *blow)
{
    struct Wound *terms = &blow->terms.damage;
    terms->base = base_damage(blow);
    terms->weapon = roll_weapon(blow);
    terms->critical = blow->terms.critical ? roll_weapon(blow) : 0;
    terms->margin = blow->terms.margin / blow->rules->damage.margin_per_point;
    int32_t damage = terms->base + terms->weapon + terms->critical + terms->margin;

    terms->extra = blow->attacker.condition.extra_damage + blow->strike->extra_damage;
    if (blow->strike->extra_damage_percent)
        terms->extra += scaled(damage, blow->strike->extra_damage_percent);
    damage += terms->extra;

    if (blow->terms.outcome == BLOW_THROUGH_BLOCK)
        terms->block = scaled(damage, blow->rules->defence.through_percent) - damage;
    if (!blow->strike->ignores_armour)
        terms->armour = -armour_at(&blow->target, blow->terms.location);
    damage += terms->block + terms->armour;

    /* Whatever lands hurts, so no armour makes a fight endless. */
    terms->least = max32(0, 1 - damage);
    damage += terms->least;

    terms->total = after_hook(blow, damage);
    terms->hook = terms->total - damage;
}
