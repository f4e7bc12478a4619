/* Damage passes through the weapon's own function before it lands. */
#include <stdlib.h>

#include "duel.h"

/* Ann wields a blade that does 10, with this body to its hook. Every blow lands. */
static Duel begin_with_hook(void **state, const char *body)
{
    char *lua = string_format(
        "tuning { standard = { to_hit = { lucky_percent = 100 }, critical = { percent = -100 },\n"
        "  damage = { margin_per_point = 1000 } } }\n"
        "monster 'werewolf' { hp = 25, exp = 90, damage = '1' }\n"
        "item 'blade' { weapon = { damage = '10',\n"
        "  on_hit = function(attacker, target, damage, weapon) %s end } }",
        body);
    Duel duel = duel_begin(state, lua);
    free(lua);
    equip(&duel, duel.ann, "blade", SLOT_MAIN_HAND);
    return duel;
}

static void magic_adds_damage_and_why_shows_it(void **state)
{
    Duel duel = begin_with_hook(state, "return damage + 3");
    assert_int_equal(swing(&duel, REACH_MELEE).damage.total, 13);
    assert_int_equal(last_event(duel.game, EVENT_DAMAGE)->amount, 13);
    assert_has(type(duel.ann, "why"), "weapon 10 + weapon's power 3 = 13");
    assert_int_equal(swing_with(&duel, REACH_MELEE, (Strike){.spell = {.bonus = 5}}).damage.total,
                     5);
}

static void a_material_tells_its_targets_apart(void **state)
{
    Duel duel = begin_with_hook(state, "if target.name:find('wolf') then return damage * 2 end");
    assert_int_equal(swing(&duel, REACH_MELEE).damage.total, 10);
    Living *wolf = add_monster(duel.game, "werewolf");
    type(duel.ann, "kill werewolf");
    assert_int_equal(wolf->hp, 5);
}

static void poison_goes_on_working_for_the_poisoner(void **state)
{
    Duel duel = begin_with_hook(state, "target:addEffect('poisoned', 30, attacker) return 1");
    Living *wolf = add_monster(duel.game, "werewolf");
    type(duel.ann, "kill werewolf");
    assert_true(suffers(&duel, wolf, "poisoned"));
    combat_halt(duel.world, duel.bob, NULL);
    finish_fight(duel.game, duel.ann);
    assert_int_equal(duel.ann->player->exp, 90);
}

static void a_spell_in_the_blade_kills_once_after_the_blow(void **state)
{
    Duel duel = begin_with_hook(state, "target:damage(100, attacker)");
    add_monster(duel.game, "werewolf");
    type(duel.ann, "kill werewolf");
    assert_int_equal(last_event(duel.game, EVENT_DAMAGE)->amount, 15);
    assert_int_equal(count_events(duel.game, EVENT_DEATH), 1);
    assert_int_equal(duel.ann->player->exp, 90);
}

static void a_hook_may_destroy_its_own_weapon(void **state)
{
    Duel duel = begin_with_hook(state, "weapon:destroy()");
    equip(&duel, duel.ann, "knife", SLOT_OFF_HAND);
    type(duel.ann, "kill bob");
    assert_int_equal(count_swings(&duel, duel.ann), 2);
    assert_null(duel.ann->equipment[SLOT_MAIN_HAND]);
}

static void a_hook_that_fails_leaves_the_damage_as_it_was(void **state)
{
    static const char *const BODIES[] = {"error('oops')", "return 'much'", "while true do end"};
    for (size_t i = 0; i < COUNT_OF(BODIES); i++) {
        Duel duel = begin_with_hook(state, BODIES[i]);
        assert_int_equal(swing(&duel, REACH_MELEE).damage.total, 10);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(magic_adds_damage_and_why_shows_it),
        STAGE_TEST(a_material_tells_its_targets_apart),
        STAGE_TEST(poison_goes_on_working_for_the_poisoner),
        STAGE_TEST(a_spell_in_the_blade_kills_once_after_the_blow),
        STAGE_TEST(a_hook_may_destroy_its_own_weapon),
        STAGE_TEST(a_hook_that_fails_leaves_the_damage_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
