#include "fray/combat/daemon.h"
#include "fray/combat/health.h"
#include "stage.h"

static const char WORLD[] =
    "room 'yard' { start = true, exits = { north = 'lane' } } "
    "room 'lane' { exits = { south = 'yard' } } "
    "item 'sword' { name = 'a rusty sword', weight = 3, weapon = {} } "
    "item 'dagger' { name = 'a dagger', weapon = {} } "
    "item 'pike' { name = 'a pike', weapon = { class = 'polearm', two_handed = true } } "
    "item 'shield' { name = 'a shield', slot = 'off_hand', armour = 1 } "
    "item 'cap' { name = 'a cap', slot = 'head', armour = 1 } "
    "item 'ring' { name = 'a gold ring', slot = 'finger' } "
    "item 'sack' { name = 'an old sack', capacity = 10 } "
    "item 'anvil' { name = 'an anvil', weight = 500 } "
    "item 'statue' { name = 'a statue', fixed = true } "
    "item 'pin' { name = 'a pin', weight = 0 } "
    "monster 'rat' { name = 'a rat', hp = 1, gold = 7, carries = { 'dagger', 'cap' } } "
    "monster 'dummy' { name = 'a dummy', hp = 100000, passive = true } ";

static void kill_a_rat(Game *game, Living *killer)
{
    combat_damage(game->world, add_monster(game, "rat"), &(Damage){killer, .amount = 1});
    finish_fight(game, killer);
}

static void items_are_picked_up_dropped_and_given(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    const Item *sword = add_to_floor(game, ann->room, "sword");
    assert_answer(ann, "get RUSTY sw", "You pick up a rusty sword.");
    assert_has(unread(bob), "Ann picks up a rusty sword.");
    assert_answer(ann, "give sword to bob", "You give a rusty sword to Bob.");
    assert_has(unread(bob), "Ann gives a rusty sword to you.");
    assert_answer(bob, "give rusty sword ann", "You give a rusty sword to Ann.");
    assert_answer(ann, "give sword me", "You cannot give things to yourself.");
    assert_has(type(ann, "give sword"), "Usage: give");
    assert_answer(ann, "drop sword", "You drop a rusty sword.");
    assert_answer(ann, "drop sword", "You are not carrying `sword`.");
    assert_ptr_equal(sword->room, ann->room);
}

static void a_number_picks_among_like_items(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    const Item *second = add_to_floor(game, ann->room, "sword");
    add_to_floor(game, ann->room, "sword");
    assert_answer(ann, "get 3.sword", "You see no `3.sword` here.");
    type(ann, "get 2.sword");
    assert_ptr_equal(ann->items, second);
}

static void get_all_passes_over_what_cannot_be_carried(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    add_to_floor(game, ann->room, "cap");
    add_to_floor(game, ann->room, "anvil");
    add_to_floor(game, ann->room, "statue");
    assert_answer(ann, "get all", "You pick up a cap.\nYou leave 1 thing that you cannot carry.");
    assert_answer(ann, "get anvil", "You cannot carry the weight of an anvil.");
    assert_answer(ann, "get statue", "A statue will not budge.");
    assert_answer(ann, "get all.statue", "There is nothing here that you can pick up.");
}

static void a_huge_pile_gets_one_line_for_all_that_is_left(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    for (int i = 0; i < 5000; i++)
        add_to_floor(game, ann->room, "pin");
    assert_has(type(ann, "get all"), "You leave 4800 things that you cannot carry.");
    assert_int_equal(count_list(ann->items), 200);
    assert_int_equal(count_events(game, EVENT_REFUSAL), 0);
    assert_answer(ann, "get pin", "You cannot carry any more things.");
    type(ann, "drop all");
    assert_int_equal(count_list(ann->room->items), 5000);
}

static void a_corpse_is_emptied_however_that_is_typed(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    const char *lines[] = {"get all corpse", "get all from corpse", "take all rat corpse",
                           "loot",           "loot corpse",         "get all all.corpse"};
    for (int i = 0; i < 6; i++) {
        kill_a_rat(game, ann);
        assert_has(type(ann, lines[i]), "You take 7 gold from the corpse of a rat.");
        assert_int_equal(ann->gold, 7 * (i + 1));
        assert_int_equal(count_list(ann->items), 2 * (i + 1));
    }
    assert_answer(ann, "get all corpse", "There is nothing to take from the corpse of a rat.");
    assert_answer(ann, "loot", "There is nothing here to loot.");
    assert_has(type(ann, "get corpse"), "You cannot carry a corpse.");
    assert_answer(ann, "put cap corpse", "You cannot put things in a corpse.");
}

static void a_corpse_is_its_killers_until_the_claim_lapses(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    kill_a_rat(game, ann);
    assert_answer(bob, "get all corpse", "The corpse of a rat is for Ann to loot.");
    assert_answer(bob, "get gold corpse", "The corpse of a rat is for Ann to loot.");
    assert_answer(bob, "loot", "The corpse of a rat is for Ann to loot.");
    type(ann, "north");
    assert_answer(bob, "get dagger corpse", "You take a dagger from the corpse of a rat.");

    type(bob, "loot");
    kill_a_rat(game, bob);
    type(ann, "south");
    assert_answer(ann, "loot", "The corpse of a rat is for Bob to loot.");
    pass_time(game, seconds(60));
    assert_answer(ann, "get gold from corpse", "You take 7 gold from the corpse of a rat.");
}

static void a_player_gets_everything_back_from_their_own_corpse_alone(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    ann->level = 10;
    ann->gold = 5;
    const Item *anvil = add_item(game, ann, "anvil");
    combat_damage(game->world, ann, &(Damage){.amount = 1000});
    pass_time(game, seconds(3600));
    assert_answer(bob, "get all corpse", "The corpse of Ann is for Ann to loot.");
    type(ann, "get all corpse");
    assert_ptr_equal(anvil->holder, ann);
    assert_int_equal(ann->gold, 5);
}

static void containers_hold_up_to_their_capacity(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    const Item *sack = add_item(game, ann, "sack");
    assert_answer(ann, "put all sack", "You have nothing else to put in an old sack.");
    for (int i = 0; i < 4; i++)
        add_item(game, ann, "sword");
    assert_answer(ann, "put rusty sword old sack", "You put a rusty sword in an old sack.");
    assert_has(type(ann, "put all in sack"), "There is no room for a rusty sword in an old sack.");
    assert_int_equal(count_list(sack->contents), 3);
    assert_answer(ann, "put sack in sack", "You cannot put an old sack inside itself.");
    assert_answer(ann, "put sack sword", "A rusty sword is not a container.");
    type(ann, "drop sack");
    assert_int_equal(ann->load, 3);
    assert_answer(ann, "get sword sack", "You take a rusty sword from an old sack.");
    assert_answer(ann, "get old sack", "You pick up an old sack.");
    assert_int_equal(ann->load, 13);
}

static void gold_moves_by_amount(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    add_item(game, ann, "sack");
    ann->gold = 100;
    assert_answer(ann, "give 10 gold to bob", "You give 10 gold to Bob.");
    assert_answer(ann, "put 20 coins in sack", "You put 20 gold in an old sack.");
    assert_answer(ann, "get 5 gold sack", "You take 5 gold from an old sack.");
    assert_answer(ann, "drop 1 gold", "You drop 1 gold.");
    assert_answer(ann, "drop all gold", "You drop 74 gold.");
    assert_int_equal(count_list(ann->room->items), 1);
    assert_answer(bob, "get gold", "You pick up 75 gold.");
    assert_null(ann->room->items);
    assert_int_equal(bob->gold, 85);
}

static void bad_amounts_move_no_gold(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    ann->gold = 100;
    bob->gold = MAX_GOLD;
    assert_has(type(ann, "drop -5 gold"), "whole number above 0");
    assert_has(type(ann, "drop 0 gold"), "whole number above 0");
    assert_has(type(ann, "drop 1e3 gold"), "whole number above 0");
    assert_has(type(ann, "drop gold"), "whole number above 0");
    assert_has(type(ann, "drop 4294967297 gold"), "You do not have that much.");
    assert_answer(ann, "give 1 gold bob", "Bob's purse cannot hold that much gold.");
    add_item(game, ann, "ring");
    assert_answer(ann, "drop gold", "You drop a gold ring.");
    assert_int_equal(ann->gold, 100);
}

static void hands_make_way_for_what_is_wielded(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    const char *gear[] = {"sword", "dagger", "pike", "shield", "cap"};
    for (int i = 0; i < 5; i++)
        add_item(game, ann, gear[i]);
    assert_answer(ann, "wield sword", "You wield a rusty sword.");
    assert_has(type(ann, "wield dagger"), "You wield a dagger in your off hand.");
    assert_answer(
        ann, "wield pike",
        "You put away a rusty sword.\nYou put away a dagger.\nYou wield a pike in both hands.");
    assert_answer(ann, "wield pike off", "You cannot wield a pike in your off hand.");
    assert_answer(ann, "wear shield", "You put away a pike.\nYou hold a shield.");
    assert_answer(ann, "wield cap", "A cap is not a weapon.");
    assert_answer(ann, "wear all", "You wear a cap.\nYou wield a dagger.");
    assert_answer(ann, "wield sword in main hand",
                  "You put away a dagger.\nYou wield a rusty sword.");
    assert_answer(ann, "wear all", "You have nothing more that you can put on.");
    assert_answer(ann, "drop all", "You drop a pike.\nYou drop a dagger.");
    assert_answer(ann, "remove cap", "You take off a cap.");
    assert_answer(ann, "remove cap", "You are not using a cap.");
    type(ann, "drop sword");
    assert_null(ann->equipment[SLOT_MAIN_HAND]);
}

static int32_t swings(const Game *game)
{
    return count_events(game, EVENT_MISS) + count_events(game, EVENT_DAMAGE);
}

static void in_a_fight_each_item_costs_a_turn(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    combat_attack(game->world, ann, add_monster(game, "dummy"));
    pass_time(game, 0);
    for (int i = 0; i < 5; i++)
        add_to_floor(game, ann->room, "pin");
    forget_events(game);

    assert_has(type(ann, "get all"), "Your queue is full");
    assert_int_equal(count_events(game, EVENT_REFUSAL), 1);
    for (int round = 0; round < 3; round++) {
        assert_int_equal(count_list(ann->items), round);
        pass_rounds(game, 1);
    }
    assert_has(type(ann, "drop pin"), "Queued: drop a pin.");
    pass_rounds(game, 1);
    assert_int_equal(count_list(ann->items), 2);
    assert_int_equal(swings(game), 0);
    pass_rounds(game, 1);
    assert_int_equal(swings(game), 1);
}

static void a_queued_get_of_something_since_taken_keeps_the_turn(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    combat_attack(game->world, ann, add_monster(game, "dummy"));
    pass_time(game, 0);
    const Item *pin = add_to_floor(game, ann->room, "pin");
    type(ann, "get pin");
    type(bob, "get pin");
    forget_events(game);
    pass_rounds(game, 1);
    assert_has(unread(ann), "It is no longer here.");
    assert_ptr_equal(pin->holder, bob);
    assert_int_equal(swings(game), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(items_are_picked_up_dropped_and_given),
        STAGE_TEST(a_number_picks_among_like_items),
        STAGE_TEST(get_all_passes_over_what_cannot_be_carried),
        STAGE_TEST(a_huge_pile_gets_one_line_for_all_that_is_left),
        STAGE_TEST(a_corpse_is_emptied_however_that_is_typed),
        STAGE_TEST(a_corpse_is_its_killers_until_the_claim_lapses),
        STAGE_TEST(a_player_gets_everything_back_from_their_own_corpse_alone),
        STAGE_TEST(containers_hold_up_to_their_capacity),
        STAGE_TEST(gold_moves_by_amount),
        STAGE_TEST(bad_amounts_move_no_gold),
        STAGE_TEST(hands_make_way_for_what_is_wielded),
        STAGE_TEST(in_a_fight_each_item_costs_a_turn),
        STAGE_TEST(a_queued_get_of_something_since_taken_keeps_the_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
