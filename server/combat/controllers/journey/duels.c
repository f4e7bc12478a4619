/* The journey controller: duels with no dice, all fought in the first round.
 *
 * A journey's monsters exist only for that step, and the hero's life stands in for the player's
 * health only within it, so nobody else can touch either and neither is ever saved. */
#include <stdlib.h>

#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/combat/daemon.h"
#include "fray/combat/feud.h"
#include "fray/combat/health.h"
#include "fray/world/player.h"
#include "fray/world/world.h"
#include "journey.h"

#define MONSTER(key, title)                                                                      \
    {                                                                                            \
        .id = (key), .name = (title), .keywords = (key), .description = "", .level = 1, .hp = 1, \
        .hp_stated = true, .size = SIZE_MEDIUM, .stats = {10, 10, 10, 10, 10, 10},               \
        .natural_weapon.verb = "hit"                                                             \
    }

const MonsterDef JOURNEY_MONSTER_DEFS[] = {
    MONSTER("zombie", "Zombie"), MONSTER("skeleton", "Skeleton"), MONSTER("holem", "Holem"), {0}};

/* In the simulator, where there are no journeys, a fighter's own class counts. */
static Class class_of(const World *world, const Living *living)
{
    if (!living->player)
        return class_named(living->def->id);
    return world->combat->sparring ? class_named(living->player->class_def->id)
                                   : journey_of(living).hero.class;
}

static bool takes_fight(World *world, Living *attacker, Living *target)
{
    return world->combat->sparring ||
           (attacker->player && !target->player && class_of(world, target) != NO_CLASS);
}

static bool evaluate_start(World *world, Fight *fight)
{
    ARRAY_EACH(member, fight->members)
        if (class_of(world, *member) == NO_CLASS)
            return false;
    return fight_has_combatants(world, fight);
}

static void join(World *world, Fight *fight, Living *living)
{
    Class class = class_of(world, living);
    if (class != NO_CLASS && (world->combat->sparring || !living->player))
        living->hp = living->max_hp = class_numbers(world, class).life;
}

/* Returns the life that the target has left. */
static int32_t attack(World *world, Living *attacker, Living *target)
{
    static const char *const WORDINGS[2][2] = {
        {WORDING("journey.monster_hits"), WORDING("journey.monster_kills")},
        {WORDING("journey.hero_hits"), WORDING("journey.hero_kills")}};
    int32_t damage = class_numbers(world, class_of(world, attacker)).damage;
    int32_t life = max32(0, target->hp - damage);
    world->combat->swings++;
    combat_damage(world, target,
                  &(Damage){.attacker = attacker,
                            .amount = damage,
                            .wording = WORDINGS[attacker->player != NULL][life == 0],
                            .detail = CLASS_NAMES[class_of(world, target)]});
    return life;
}

static void fight_duels(World *world, Living *hero, Living **everyone, Journey *journey)
{
    size_t met = 0;
    ARRAY_EACH(entry, everyone) {
        Living *monster = *entry;
        if (monster->player || !class_of(world, monster) || !are_foes(world, hero, monster))
            continue;
        int32_t life = monster->hp;
        while (life && journey->hero.life) {
            life = attack(world, hero, monster);
            if (life)
                journey->hero.life = attack(world, monster, hero);
        }
        if (met < JOURNEY_MONSTERS)
            journey->monsters[met++].life = life;
    }
}

static void fight_as_hero(World *world, Fight *fight, Living *player, Living **everyone)
{
    Journey journey = journey_of(player);
    Role real = role_of(player);
    int32_t wimpy = player->tactics.wimpy;
    player->hp = journey.hero.life;
    player->max_hp = class_numbers(world, journey.hero.class).life;
    player->tactics.wimpy = 0;

    fight_duels(world, player, everyone, &journey);

    player->hp = real.hp;
    player->max_hp = real.max_hp;
    player->tactics.wimpy = wimpy;
    journey_keep(world, player, &journey);
    EMIT(world, .kind = EVENT_NOTICE, .audience = TO_FIGHT, .fight = fight,
         .wording =
             journey.hero.life ? WORDING("journey.hero_wins") : WORDING("journey.monster_wins"));
}

static Time next_round(World *world, Fight *fight)
{
    Living **everyone = NULL;
    ARRAY_EACH(member, fight->members)
        arrput(everyone, *member);
    ARRAY_EACH(member, everyone) {
        if (world->combat->sparring && (*member)->player && class_of(world, *member))
            fight_duels(world, *member, everyone, &(Journey){.hero.life = (*member)->hp});
        else if ((*member)->player && SAME_ID((*member)->id, fight->starter))
            fight_as_hero(world, fight, *member, everyone);
    }
    arrfree(everyone);
    return ROUND_DONE;
}

static bool evaluate_end(World *world, Fight *fight)
{
    return true;
}

static bool defeat(World *world, Living *victim, Living *killer)
{
    EMIT(world, .kind = EVENT_DEATH, .audience = TO_FIGHT, .room = victim->room,
         .fight = victim->combat.fight, .actor = role_of(killer), .target = role_of(victim));
    return true;
}

/* `state` lists the monsters that were made for the fight. */
static void release(World *world, Fight *fight)
{
    LivingId *monsters = fight->state;
    ARRAY_EACH(id, monsters) {
        Living *monster = living_find(world, *id);
        if (monster)
            combat_retire(world, monster);
    }
    arrfree(monsters);
}

void journey_start_fight(World *world, Living *player)
{
    Journey journey = journey_of(player);
    /* The duels cost the real character no turn, and do not wait for one. */
    Time next_turn_at = player->combat.next_turn_at;
    player->combat.next_turn_at = 0;
    for (int i = 0; i < JOURNEY_MONSTERS; i++) {
        Living *monster =
            monster_create(world, &JOURNEY_MONSTER_DEFS[journey.monsters[i].class - ZOMBIE]);
        living_place(world, monster, player->room);
        if (!combat_engage(world, player, monster) ||
            player->combat.fight->controller->release != release) {
            combat_retire(world, monster);
            break;
        }
        LivingId *monsters = player->combat.fight->state;
        arrput(monsters, monster->id);
        player->combat.fight->state = monsters;
    }
    player->combat.next_turn_at = next_turn_at;
}

const Controller JOURNEY_CONTROLLER = {
    .name = "journey",
    .evaluate_start = evaluate_start,
    .next_round = next_round,
    .evaluate_end = evaluate_end,
    .takes_fight = takes_fight,
    .join = join,
    .defeat = defeat,
    .release = release,
    .commands = JOURNEY_COMMANDS,
    .own_monsters = JOURNEY_MONSTER_DEFS,
};
