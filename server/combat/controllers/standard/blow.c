/* One swing from start to finish, and the plain attack that is made of one or two. */
#include "fray/combat/daemon.h"
#include "fray/combat/fatigue.h"
#include "fray/combat/feud.h"
#include "fray/combat/health.h"
#include "fray/combat/skill.h"
#include "steps.h"

static const Strike MAIN_HAND = {0};
static const Strike OFF_HAND = {.off_hand = true};

static const char *const DEFENCE_WORDINGS[DEFENCE_COUNT] = {
    [DEFENCE_AUTO] = WORDING("blow.missed"),
    [DEFENCE_PARRY] = WORDING("blow.parried"),
    [DEFENCE_DODGE] = WORDING("blow.dodged"),
    [DEFENCE_BLOCK] = WORDING("blow.blocked"),
};

static const char *wound_wording(const BlowTerms *terms)
{
    if (terms->outcome == BLOW_THROUGH_BLOCK)
        return WORDING("blow.through_block");
    if (terms->critical)
        return WORDING("blow.critical");
    return terms->unaware ? WORDING("blow.surprise") : WORDING("blow.hit");
}

static const char *verb_of(const Blow *blow)
{
    return blow->strike->verb ? blow->strike->verb : blow->weapon.def->verb;
}

static const char *item_of(const Blow *blow)
{
    return blow->weapon.item ? blow->weapon.item->name : NULL;
}

static void tell_miss(const Blow *blow)
{
    const Living *attacker = blow->attacker.living;
    EMIT(blow->world, .kind = EVENT_MISS, .audience = TO_FIGHT, .fight = attacker->combat.fight,
         .wording = DEFENCE_WORDINGS[blow->terms.style], .actor = role_of(attacker),
         .target = role_of(blow->target.living), .item = item_of(blow), .verb = verb_of(blow));
}

static int32_t land(const Blow *blow)
{
    Living *attacker = blow->attacker.living;
    Living *target = blow->target.living;
    int32_t done = combat_damage(blow->world, target,
                                 &(Damage){.attacker = attacker,
                                           .amount = blow->terms.damage.total,
                                           .wording = wound_wording(&blow->terms),
                                           .item = item_of(blow),
                                           .verb = verb_of(blow),
                                           .detail = LOCATION_NAMES[blow->terms.location]});
    if (blow->terms.critical && still_fighting(attacker, target))
        blow_apply_critical(blow);
    return done;
}

static int32_t swing_cost(const Blow *blow)
{
    int32_t weight =
        blow->attacker.burden + (blow->weapon.item ? blow->weapon.item->def->weight : 0);
    return blow->rules->fatigue.per_swing + weight / blow->rules->fatigue.weight_per_point;
}

static bool is_unaware(const World *world, const Living *target, const Living *attacker)
{
    const Feud *feud = feud_between(world, attacker, target);
    return target->posture == POSTURE_SLEEPING || (feud && feud->unaware == target);
}

/* Takes up the weapon that the strike calls for. False if there is none, or it does not reach. */
static bool take_aim(Blow *blow, const Strike *strike)
{
    bool spell = strike_is_spell(strike);
    bool off_hand = strike->off_hand && !spell;
    Weapon weapon = off_hand ? blow->attacker.off_hand : blow->attacker.main_hand;
    Reach distance = blow->position->distance;
    if (!weapon.def || !(spell || weapon_reaches(weapon.def->reach, distance)))
        return false;
    blow->strike = strike;
    blow->weapon = (Weapon){weapon.def, spell ? NULL : weapon.item};
    blow->skill = spell ? SKILL_RANGED : (Skill)weapon.def->reach;
    blow->terms = (BlowTerms){
        .outcome = BLOW_MISSED,
        .distance = distance,
        .off_hand = off_hand,
        .spell = spell,
        .unaware = is_unaware(blow->world, blow->target.living, blow->attacker.living),
    };
    return true;
}

/* The attack phase itself. `effort` is the fatigue that goes with it beyond the swing's own. */
static int32_t swing(Blow *blow, int32_t effort)
{
    World *world = blow->world;
    Living *attacker = blow->attacker.living;
    world->combat->swings++;
    fight_note_hostile_act(world, attacker, blow->target.living);

    bool lands = blow_roll_to_hit(blow) && blow_beats_defence(blow);
    if (lands) {
        blow_roll_location(blow);
        blow_roll_critical(blow);
        blow_roll_damage(blow);
    } else {
        tell_miss(blow);
    }
    blow_remember(blow);
    int32_t done = lands ? land(blow) : -1;

    fatigue_spend(world, attacker, max32(1, effort + swing_cost(blow)));
    skill_practise(world, attacker, blow->terms.off_hand ? SKILL_TWO_WEAPONS : blow->skill,
                   blow->dice);
    return done;
}

static void begin(Blow *blow, World *world, Living *attacker, Living *target,
                  const Position *position)
{
    blow->world = world;
    blow->rules = standard_rules(world);
    blow->dice = &attacker->combat.fight->dice;
    blow->position = position;
    fighter_describe(&blow->attacker, world, attacker);
    fighter_describe(&blow->target, world, target);
}

int32_t blow_strike(World *world, Living *attacker, Living *target, const Position *position,
                    const Strike *strike)
{
    Blow blow;
    begin(&blow, world, attacker, target, position);
    return take_aim(&blow, strike) ? swing(&blow, 0) : -1;
}

void blow_free_attack(World *world, Living *attacker, Living *target, const Position *position)
{
    Blow blow;
    begin(&blow, world, attacker, target, position);
    if (take_aim(&blow, &MAIN_HAND) || take_aim(&blow, &OFF_HAND))
        swing(&blow, 0);
}

bool blow_attack(World *world, Living *attacker, Living *target, const Position *position)
{
    Blow blow;
    begin(&blow, world, attacker, target, position);
    int32_t effort = blow.rules->fatigue.per_attack - living_modifier(attacker, STAT_DEX);

    bool swung = take_aim(&blow, &MAIN_HAND);
    if (swung) {
        swing(&blow, effort);
        if (!off_hand_attacks(&blow.attacker) || !still_fighting(attacker, target))
            return true;
        /* The first blow may have changed either of them. */
        begin(&blow, world, attacker, target, position);
        effort = 0;
    }
    if (!off_hand_attacks(&blow.attacker) || !take_aim(&blow, &OFF_HAND))
        return swung;
    swing(&blow, effort);
    return true;
}
