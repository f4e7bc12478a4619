#include <stdio.h>

#include "action/stage.h"
#include "fray/combat/fight.h"
#include "fray/world/party.h"

static const char WORLD[] = "room 'yard' { start = true, exits = { north = 'hall' } }"
                            "room 'hall' { exits = { south = 'yard' } }"
                            "monster 'rat' { name = 'a rat', hp = 10, damage = '1', exp = 100 }"
                            "monster 'ox' { name = 'an ox', hp = 5000, damage = '1' }"
                            "monster 'dummy' { name = 'a dummy', passive = true }"
                            "monster 'troll' { level = 8, hp = 300, damage = '3d8' }";

static void kill_prefers_a_present_foe_and_spares_a_pet(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    pet_set_owner(game->world, add_monster(game, "ox"), ann->id);
    Living *second = add_monster(game, "ox");
    Living *third = add_monster(game, "ox");
    type(ann, "k 3.ox");
    assert_ptr_equal(ann->combat.target, third);
    assert_answer(ann, "k ox", "You are already fighting an ox.");
    assert_null(second->combat.fight);

    Living *bob = join(game, "Bob");
    type(bob, "kill ox");
    assert_ptr_equal(bob->combat.target, second);
}

static void assist_joins_the_fight(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    Living *ox = add_monster(game, "ox");
    type(ann, "kill ox");
    type(bob, "assist ann");
    assert_ptr_equal(bob->combat.target, ox);
}

static void quit_is_refused_with_the_time_left(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    ann->stats[STAT_DEX] = 40;
    add_monster(game, "ox");
    type(ann, "kill ox");
    assert_has(type(ann, "quit"), "cannot quit in a fight");
    assert_answer(ann, "flee west", "There is no way west.");
    assert_has(type(ann, "flee n"), "You flee north!");
    pass_time(game, 10500);
    assert_has(type(ann, "quit"), "Wait 20 more seconds.");
}

static void the_queue_is_listed_and_cleared(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    add_monster(game, "ox");
    type(ann, "kill ox");
    type(ann, "stab");
    type(ann, "stab");
    assert_answer(ann, "queue", "In your queue: stab, stab.");
    type(ann, "queue clear");
    assert_answer(ann, "queue", "Your queue is empty.");
}

static void wimpy_takes_a_health_within_the_maximum(void **state)
{
    Living *ann = join(stage_begin(state, WORLD), "Ann");
    type(ann, "wimpy 30");
    assert_has(type(ann, "wimpy 101"), "from 0 to 100");
    assert_has(type(ann, "wimpy -1"), "from 0 to 100");
    assert_has(type(ann, "wimpy"), "Wimpy is 30");
    type(ann, "wimpy off");
    assert_int_equal(ann->tactics.wimpy, 0);
}

static void only_a_watcher_sees_the_blows(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    Living *far = join(game, "Far");
    add_monster(game, "ox");
    type(far, "north");
    assert_answer(far, "watch ann", "Ann is not in a fight.");
    type(ann, "kill ox");
    assert_has(type(far, "watch ann"), ", against an ox");
    unread(bob);
    pass_rounds(game, 5);
    assert_has(unread(far), "an ox");
    assert_string_equal(unread(bob), "");

    type(far, "watch off");
    type(bob, "watch ox");
    pass_rounds(game, 5);
    assert_string_equal(unread(far), "");
    assert_has(unread(bob), "an ox");
    fight_end(game->world, ann->combat.fight);
    assert_has(unread(bob), "The fight that you were watching is over.");
}

static void a_fight_is_summed_up_and_counted(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    for (int i = 0; i < 2; i++) {
        add_monster(game, "rat");
        type(ann, "kill rat");
        finish_fight(game, ann);
        assert_has(unread(ann), "you dealt 10 damage");
    }
    assert_has(type(ann, "stats fight"), "Last fight  100       10 ");
    assert_has(type(ann, "stats life"), "Lifetime    200       20 ");
    assert_answer(ann, "stats party", "You are not in a party.");

    Living *bob = join(game, "Bob");
    party_add(game->world, ann, bob);
    Living *ox = add_monster(game, "ox");
    type(bob, "kill ox");
    pass_rounds(game, 10);
    char row[60];
    snprintf(row, sizeof row, "Party       0         %d ", ox->max_hp - ox->hp);
    assert_true(ox->hp < ox->max_hp);
    assert_has(type(ann, "stats"), row);
}

static void a_crowd_shows_ones_own_blows_and_a_summary(void **state)
{
    Game *game = stage_begin(state, WORLD);
    add_monster(game, "ox");
    Living *last = NULL;
    for (int letter = 'a'; letter < 'p'; letter++) {
        last = join(game, (char[]){'Z', 'z', (char)letter, '\0'});
        type(last, "kill ox");
    }
    pass_rounds(game, 8);
    const char *text = unread(last);
    assert_has(text, "In the press of the fight");
    assert_has(text, "You ");
    assert_lacks(text, "Zzb");
}

static void consider_tells_the_weak_from_the_strong(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    add_monster(game, "rat");
    add_monster(game, "troll");
    add_monster(game, "dummy");
    assert_has(type(ann, "consider rat"), "You would win without trouble.");
    assert_has(type(ann, "consider troll"), "You would be killed.");
    assert_has(type(ann, "consider dummy"), "will not fight back");
    ann->hp = 1;
    assert_has(type(ann, "consider rat"), "You would be killed.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(kill_prefers_a_present_foe_and_spares_a_pet),
        STAGE_TEST(assist_joins_the_fight),
        STAGE_TEST(quit_is_refused_with_the_time_left),
        STAGE_TEST(the_queue_is_listed_and_cleared),
        STAGE_TEST(wimpy_takes_a_health_within_the_maximum),
        STAGE_TEST(only_a_watcher_sees_the_blows),
        STAGE_TEST(a_fight_is_summed_up_and_counted),
        STAGE_TEST(a_crowd_shows_ones_own_blows_and_a_summary),
        STAGE_TEST(consider_tells_the_weak_from_the_strong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
