#include "duel.h"

#include <stdlib.h>

static const char WORLD[] =
    "room 'yard' { start = true, pvp = true, exits = { north = 'field' } }\n"
    "room 'field' { pvp = true, exits = { south = 'yard' } }\n"
    "tuning { standard = { skill = { growth_percent = GROWTH or 0 } } }\n"
    "for id, class in pairs { sword = 'melee', knife = 'melee', pike = 'polearm', bow = 'ranged' "
    "}\n"
    "do item(id) { weight = 1, weapon = { class = class, damage = '1d6' } } end\n"
    "item 'shield' { weight = 1, slot = 'off_hand', armour = 1 } item 'anvil' { weight = 70 }\n"
    "item 'helm' { weight = 1, slot = 'head', armour = 1 }\n"
    "item 'mail' { weight = 1, slot = 'body', armour = 2 }\n"
    "item 'bracers' { weight = 1, slot = 'arms', armour = 3 }\n"
    "item 'greaves' { weight = 1, slot = 'legs', armour = 4 }\n";

static Living *duellist(Game *game, const char *name)
{
    Living *player = join(game, name);
    memset(player->skills, 0, sizeof player->skills);
    player->hp = player->max_hp = PLENTY;
    return player;
}

Duel duel_begin(void **state, const char *lua)
{
    char *world = string_format("local GROWTH %s\n%s", lua, WORLD);
    Duel duel = {.game = stage_begin(state, world)};
    free(world);
    duel.world = duel.game->world;
    duel.ann = duellist(duel.game, "Ann");
    duel.bob = duellist(duel.game, "Bob");
    return duel;
}

Item *equip(const Duel *duel, Living *living, const char *id, Slot slot)
{
    Item *item = add_item(duel->game, living, id);
    item_equip(duel->world, item, slot);
    return item;
}

static const EffectDef *effect_called(const Duel *duel, const char *id)
{
    return definition_in(&duel->world->content->effects, id);
}

void afflict(const Duel *duel, Living *living, const char *effect, int32_t rounds)
{
    effect_add(duel->world, living, effect_called(duel, effect), rounds, NULL);
}

bool suffers(const Duel *duel, const Living *living, const char *effect)
{
    return effect_find(living, effect_called(duel, effect));
}

BlowTerms swing_with(const Duel *duel, Reach distance, Strike strike)
{
    Living *ann = duel->ann;
    Living *bob = duel->bob;
    Posture posture = bob->posture;
    Fatigue fatigue = ann->fatigue;
    ptrdiff_t effects = arrlen(bob->combat.effects);
    assert_true(combat_engage(duel->world, ann, bob));
    bob->posture = posture;
    forget_events(duel->game);
    unread(ann);
    unread(bob);

    int64_t swings = duel->world->combat->swings;
    blow_strike(duel->world, ann, bob, &(Position){.distance = distance}, &strike);
    ann->fatigue = fatigue;
    bob->hp = bob->max_hp;
    bob->posture = posture;
    if (arrlen(bob->combat.effects) > effects)
        effect_remove(duel->world, bob, arrlast(bob->combat.effects).def);
    if (duel->world->combat->swings == swings)
        return (BlowTerms){0};
    return ann->combat.last_given->terms;
}

BlowTerms swing(const Duel *duel, Reach distance)
{
    return swing_with(duel, distance, (Strike){0});
}

static BlowTerms swing_until(const Duel *duel, Reach distance, Strike strike, BlowOutcome least)
{
    for (int i = 0; i < TRIALS; i++) {
        BlowTerms terms = swing_with(duel, distance, strike);
        if (terms.outcome >= least)
            return terms;
    }
    fail_msg("no swing got that far");
    abort();
}

BlowTerms swing_on_target(const Duel *duel, Reach distance)
{
    return swing_until(duel, distance, (Strike){0}, BLOW_DEFENDED);
}

BlowTerms swing_and_land(const Duel *duel, Strike strike)
{
    return swing_until(duel, REACH_MELEE, strike, BLOW_LANDED);
}

int32_t count_swings(const Duel *duel, const Living *attacker)
{
    int32_t count = 0;
    ARRAY_EACH(heard, duel->game->events)
        count += SAME_ID(heard->actor, attacker->id) && strncmp(heard->wording, "blow.", 5) == 0;
    return count;
}
