/* The simulator keeps stances and builds no events. Neither may change how a fight goes. */
#include "duel.h"
#include "fray/base/numbers.h"
#include "fray/combat/effects.h"
#include "fray/combat/special.h"

typedef struct {
    int32_t ann_hp, bob_hp, ann_fatigue, bob_parry;
} Result;

static Result fight_for_a_while(void **state, bool as_the_simulator)
{
    Duel duel = duel_begin(state, "GROWTH = 30");
    duel.world->combat->sparring = as_the_simulator;
    if (as_the_simulator)
        duel.world->sink = NULL;
    duel.ann->level = duel.bob->level = 10;
    equip(&duel, duel.ann, "sword", SLOT_MAIN_HAND);
    equip(&duel, duel.ann, "knife", SLOT_OFF_HAND);
    equip(&duel, duel.bob, "pike", SLOT_MAIN_HAND);
    const SpecialDef *const *specials = specials_of(duel.ann);
    combat_attack(duel.world, duel.ann, duel.bob);
    for (int32_t turn = 0; turn < 100; turn++) {
        special_order(duel.world, duel.ann, specials[turn % max32(1, (int32_t)arrlen(specials))],
                      duel.bob);
        if (turn == 30)
            equip(&duel, duel.bob, "mail", SLOT_BODY);
        if (turn == 60)
            add_item(duel.game, duel.ann, "anvil");
        pass_rounds(duel.game, 9);
    }
    return (Result){duel.ann->hp, duel.bob->hp, duel.ann->fatigue.spent,
                    duel.bob->skills[SKILL_PARRY]};
}

static void a_fight_goes_the_same_in_the_ring_as_in_the_game(void **state)
{
    Result in_the_game = fight_for_a_while(state, false);
    Result in_the_ring = fight_for_a_while(state, true);
    assert_true(in_the_game.ann_hp < PLENTY && in_the_game.bob_hp < PLENTY);
    assert_memory_equal(&in_the_game, &in_the_ring, sizeof(Result));
}

static int32_t health_after_effect(void **state, const EffectDef *effect, bool sparring)
{
    Duel duel = duel_begin(state, "");
    duel.world->combat->sparring = sparring;
    equip(&duel, duel.ann, "sword", SLOT_MAIN_HAND);
    combat_attack(duel.world, duel.ann, duel.bob);
    pass_rounds(duel.game, 1);
    effect_add(duel.world, duel.ann, effect, 30, NULL);
    pass_rounds(duel.game, 60);
    return duel.ann->hp + duel.bob->hp;
}

static void a_kept_stance_feels_each_kind_of_effect(void **state)
{
    static const EffectDef EFFECTS[] = {
        {.id = "dazed", .general = -50}, {.id = "feeble", .attack = -9},
        {.id = "open", .defence = -9},   {.id = "tough", .absorb = 3},
        {.id = "bare", .disarms = true}, {.id = "fierce", .extra_damage = 3},
    };
    for (size_t i = 0; i < COUNT_OF(EFFECTS); i++) {
        int32_t in_the_game = health_after_effect(state, &EFFECTS[i], false);
        assert_int_equal(health_after_effect(state, &EFFECTS[i], true), in_the_game);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(a_fight_goes_the_same_in_the_ring_as_in_the_game),
        STAGE_TEST(a_kept_stance_feels_each_kind_of_effect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
