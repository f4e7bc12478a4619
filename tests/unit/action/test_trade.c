#include "fray/combat/daemon.h"
#include "fray/combat/effects.h"
#include "fray/combat/health.h"
#include "stage.h"

static const char WORLD[] =
    "room 'town' { start = true, exits = { north = 'lane' }, monsters = { 'smith', 'breeder', "
    "'nun', 'coach' } } "
    "room 'lane' {} "
    "item 'sword' { name = 'a sword', value = 15, weapon = { damage = '2d4+1' } } "
    "item 'purse' { name = 'a purse', value = 2, capacity = 5, gold = 50 } "
    "item 'bone' { name = 'a bone', value = 10 } "
    "monster 'dog' { name = 'a dog', value = 20, gold = 99, carries = { 'sword' } } "
    "monster 'smith' { name = 'the smith', passive = true, hp = 1000, "
    "shop = { sells = { 'sword', 'purse' }, buys = { 'weapon', 'container' }, sell_percent = 150 } "
    "} "
    "monster 'breeder' { name = 'the breeder', shop = { pets = { 'dog' }, buy_percent = 0 } } "
    "monster 'nun' { name = 'the nun', healer = { price = 2 } } "
    "monster 'coach' { name = 'the coach', trainer = { price = 10, teaches = { parry = 17 } } } ";

static void list_shows_every_trader_in_the_room(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    const char *text = type(ann, "list");
    assert_has(text, "1.  a sword                     23 gold    melee, 3-9 damage");
    assert_has(text, "The breeder sells:\n  3.  a dog");
    assert_has(text, "The nun asks 2 gold");
    assert_has(text, "The coach can `train` you in:");
    type(ann, "north");
    assert_answer(ann, "list", "Nobody here has anything to sell.");
    assert_answer(ann, "buy sword", "There is no shop here.");
    assert_answer(ann, "heal", "There is no healer here.");
    assert_answer(ann, "train", "There is no trainer here.");
}

static void buying_stops_when_the_gold_runs_out(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    ann->gold = 80;
    assert_answer(ann, "buy 1", "You buy a sword for 23 gold.");
    assert_has(type(ann, "buy 9 sword"), "That costs 23 gold, and you have 11.");
    assert_has(type(ann, "buy 0 sword"), "Usage: buy");
    assert_has(type(ann, "buy bone"), "does not sell that");
    assert_has(type(ann, "buy 4"), "does not sell that");
    assert_int_equal(count_list(ann->items), 3);
    assert_int_equal(ann->gold, 11);
}

static void nothing_is_sold_with_riches_inside(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    ann->gold = 23;
    type(ann, "buy purse");
    assert_answer(ann, "get all purse", "There is nothing to take from a purse.");
    assert_has(type(ann, "buy dog"), "You buy a dog for 20 gold.");
    const Living *dog = find_monster(game, "dog");
    assert_true(SAME_ID(dog->owner, ann->id) && !dog->gold && !dog->items);
}

static void pets_are_limited(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    ann->gold = 100;
    assert_has(type(ann, "buy 3 dog"), "You cannot look after more than 2 pets.");
    assert_int_equal(ann->gold, 60);
}

static void selling_spares_what_is_in_use_full_or_unwanted(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    add_item(game, ann, "sword");
    type(ann, "wield sword");
    assert_answer(ann, "sell sword", "You are using a sword. Remove it first.");
    add_item(game, ann, "sword");
    add_item(game, ann, "purse");
    add_item(game, ann, "bone");
    assert_answer(ann, "value sword", "The smith would give you 7 gold for a sword.");
    assert_answer(ann, "sell bone", "The smith has no interest in a bone.");
    assert_answer(ann, "sell purse", "You must empty a purse first.");
    assert_answer(ann, "sell all", "You sell a sword for 7 gold.");
    assert_answer(ann, "sell all", "You have nothing spare that the smith would buy.");
    assert_int_equal(ann->gold, 7);
    assert_int_equal(count_list(ann->items), 3);
}

static void nobody_trades_in_a_fight(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    ann->gold = bob->gold = 100;
    combat_attack(game->world, ann, find_monster(game, "smith"));
    assert_has(type(ann, "buy sword"), "Not in the middle of a fight!");
    assert_has(type(bob, "buy sword"), "The smith is in no state to do business.");
}

static void a_healer_cures_first_and_heals_as_far_as_the_gold_goes(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    assert_answer(ann, "heal", "The nun looks you over and finds nothing to mend.");
    combat_set_hp(game->world, ann, 45);
    effect_add(game->world, ann, definition_in(&game->content->effects, "poisoned"), 9, NULL);
    assert_answer(ann, "heal", "That costs 2 gold, and you have 0.");
    ann->gold = 7;
    assert_has(type(ann, "heal"), "The nun tends your hurts for 6 gold.");
    assert_int_equal(arrlen(ann->combat.effects), 0);
    assert_int_equal(ann->hp, 65);
    ann->gold = 100;
    type(ann, "heal");
    assert_int_equal(ann->hp, 100);
    assert_int_equal(ann->gold, 92);
}

static void a_trainer_teaches_up_to_a_limit(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    ann->gold = 100;
    ann->skills[SKILL_PARRY] = 10;
    assert_has(type(ann, "train"), "to 15 for 20 gold");
    assert_answer(ann, "train par",
                  "The coach drills you for 20 gold. Your parry skill rises to 15.");
    assert_has(type(ann, "train parry"), "rises to 17.");
    assert_answer(ann, "train parry", "The coach can teach you nothing more about parry.");
    assert_int_equal(ann->gold, 60);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(list_shows_every_trader_in_the_room),
        STAGE_TEST(buying_stops_when_the_gold_runs_out),
        STAGE_TEST(nothing_is_sold_with_riches_inside),
        STAGE_TEST(pets_are_limited),
        STAGE_TEST(selling_spares_what_is_in_use_full_or_unwanted),
        STAGE_TEST(nobody_trades_in_a_fight),
        STAGE_TEST(a_healer_cures_first_and_heals_as_far_as_the_gold_goes),
        STAGE_TEST(a_trainer_teaches_up_to_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
