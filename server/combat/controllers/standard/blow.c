/* One swing from start to finish, and the plain attack that is made of one or two. */
#include "fray/combat/daemon.h"
#include "fray/combat/health.h"
#include "fray/combat/skill.h"
#include "steps.h"

/* What a swing answers in place of its damage. */
enum { NOT_LANDED = -1, OUT_OF_REACH = -2 };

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
    return blow->strike->verb ? blow->strike->verb : blow->arm->weapon->verb;
}

static const char *item_of(const Blow *blow)
{
    return blow->arm->item ? blow->arm->item->name : NULL;
}

static void tell_miss(const Blow *blow)
{
    const Living *attacker = blow->attacker;
    EMIT(blow->world, .kind = EVENT_MISS, .audience = TO_FIGHT, .fight = attacker->combat.fight,
         .wording = DEFENCE_WORDINGS[blow->terms.style], .actor = role_of(attacker),
         .target = role_of(blow->target), .item = item_of(blow), .verb = verb_of(blow));
}

static int32_t land(const Blow *blow, bool observed)
{
    Living *attacker = blow->attacker;
    Living *target = blow->target;
    Damage damage = {.attacker = attacker, .feud = blow->feud, .amount = blow->terms.damage.total};
    if (observed) {
        damage.wording = wound_wording(&blow->terms);
        damage.item = item_of(blow);
        damage.verb = verb_of(blow);
        damage.detail = LOCATION_NAMES[blow->terms.location];
    }
    int32_t done = combat_damage(blow->world, target, &damage);
    if (blow->terms.critical && still_fighting(attacker, target))
        blow_apply_critical(blow->world, attacker, target, blow->terms.location);
    return done;
}

static bool is_unaware(const Blow *blow)
{
    return blow->target->posture == POSTURE_SLEEPING || blow->feud->unaware == blow->target;
}

/* The attack phase itself, for a blow that has its arm and strike. `begins_attack` has the
 * swing pay for the attack as well as for itself. */
static int32_t swing(Blow *blow, bool begins_attack, bool observed)
{
    World *world = blow->world;
    Living *attacker = blow->attacker;
    blow->terms = (BlowTerms){
        .outcome = BLOW_MISSED,
        .distance = blow->position->distance,
        .spell = strike_is_spell(blow->strike),
        .off_hand = blow->strike->off_hand && !strike_is_spell(blow->strike),
        .unaware = is_unaware(blow),
    };
    blow->throw = dice_throw(blow->dice);
    blow->fatigue = fatigue_penalty_in(world, attacker, blow->attacking);
    world->combat->swings++;
    fight_note_hostile_act(world, attacker, blow->target);

    bool lands = blow_roll_to_hit(blow) && blow_beats_defence(blow);
    if (lands) {
        blow_roll_location(blow);
        blow_roll_critical(blow);
        blow_roll_damage(blow);
    } else if (observed) {
        tell_miss(blow);
    }
    if (observed)
        blow_remember(blow);
    int32_t done = lands ? land(blow, observed) : NOT_LANDED;
    int32_t effort = begins_attack ? blow->attacking->effort : 0;
    fatigue_spend(world, attacker, max32(1, effort + blow->arm->cost));
    skill_practise(world, attacker, blow->terms.off_hand ? SKILL_TWO_WEAPONS : blow->arm->skill,
                   blow->dice);
    return done;
}

/* Who is about to swing at whom, and from where. */
typedef struct {
    Living *attacker, *target;
    Feud *feud;
    const Position *position;
} Assault;

static int32_t take_aim_and_swing(World *world, Assault assault, const Strike *strike,
                                  bool begins_attack, bool observed)
{
    Stance scratch[2];
    Arm spell;
    Blow blow;
    blow.attacking = stance_of(world, assault.attacker, &scratch[0]);
    if (strike_is_spell(strike)) {
        spell = spell_arm(world, assault.attacker);
        blow.arm = &spell;
    } else {
        blow.arm = strike->off_hand ? &blow.attacking->off_hand : &blow.attacking->main_hand;
        if (!blow.arm->weapon ||
            !weapon_reaches((Reach)blow.arm->skill, assault.position->distance))
            return OUT_OF_REACH;
    }
    blow.defending = stance_of(world, assault.target, &scratch[1]);
    blow.world = world;
    blow.rules = standard_rules(world);
    blow.dice = &assault.attacker->combat.fight->dice;
    blow.attacker = assault.attacker;
    blow.target = assault.target;
    blow.feud = assault.feud;
    blow.position = assault.position;
    blow.strike = strike;
    return swing(&blow, begins_attack, observed);
}

OUT_OF_LINE ALL_INLINE static int32_t lone_swing(World *world, Assault assault,
                                                 const Strike *strike)
{
    return world->sink ? take_aim_and_swing(world, assault, strike, false, true)
                       : take_aim_and_swing(world, assault, strike, false, false);
}

int32_t blow_strike(World *world, Living *attacker, Living *target, const Position *position,
                    const Strike *strike)
{
    Assault assault = {attacker, target, feud_between(world, attacker, target), position};
    return assault.feud ? max32(NOT_LANDED, lone_swing(world, assault, strike)) : NOT_LANDED;
}

void blow_free_attack(World *world, Living *attacker, Living *target, const Position *position)
{
    Assault assault = {attacker, target, feud_between(world, attacker, target), position};
    if (assault.feud && lone_swing(world, assault, &MAIN_HAND) == OUT_OF_REACH)
        lone_swing(world, assault, &OFF_HAND);
}

static bool attack(World *world, Assault assault, bool observed)
{
    bool swung = take_aim_and_swing(world, assault, &MAIN_HAND, true, observed) != OUT_OF_REACH;
    if (!attacks_twice(assault.attacker) || !still_fighting(assault.attacker, assault.target))
        return swung;
    return take_aim_and_swing(world, assault, &OFF_HAND, !swung, observed) != OUT_OF_REACH || swung;
}

OUT_OF_LINE ALL_INLINE static bool attack_observed(World *world, Living *attacker, Living *target,
                                                   Feud *feud, Position position)
{
    return attack(world, (Assault){attacker, target, feud, &position}, true);
}

/* With nobody to read of it or ask `why`, an attack's terms need never leave the registers. */
bool blow_attack_across(World *world, Living *attacker, Living *target, Feud *feud,
                        const Position *position)
{
    if (world->sink)
        return attack_observed(world, attacker, target, feud, *position);
    return attack(world, (Assault){attacker, target, feud, position}, false);
}

bool blow_attack(World *world, Living *attacker, Living *target, const Position *position)
{
    Feud *feud = feud_between(world, attacker, target);
    return feud && attack_observed(world, attacker, target, feud, *position);
}
