#include "fray/action/pets.h"
#include "fray/combat/daemon.h"
#include "fray/combat/health.h"
#include "stage.h"

static const char WORLD[] =
    "tuning { flee = { percent = 100 } } "
    "room 'yard' { title = 'The Yard', start = true, exits = { north = 'lane' } } "
    "room 'lane' { exits = { south = 'yard' } } "
    "monster 'dog' { name = 'a war dog', hp = 50, damage = '5' } "
    "monster 'dummy' { name = 'a dummy', hp = 40, exp = 100, gold = 1, passive = true } "
    "item 'collar' { name = 'a collar', slot = 'neck' } ";

static Living *add_dog(Game *game, Living *owner)
{
    return pet_create(game->world, owner, definition_in(&game->content->monsters, "dog"));
}

static void a_pet_follows_unless_told_to_stay(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    const Living *dog = add_dog(game, ann);
    type(ann, "north");
    assert_in_room(game, dog, "lane");
    type(ann, "south");
    assert_answer(ann, "order war dog stay", "A war dog settles down to wait here.");
    type(ann, "north");
    pass_rounds(game, 5);
    assert_in_room(game, dog, "yard");
    assert_has(type(ann, "pets"), "waiting at The Yard");
    assert_answer(ann, "order dog follow", "A war dog is at The Yard, and cannot hear you.");
    type(ann, "south");
    assert_answer(ann, "order follow", "A war dog comes to heel.");
    type(ann, "north");
    assert_in_room(game, dog, "lane");
}

static void a_pet_joins_its_owners_fight_and_flees_with_them(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    const Living *dog = add_dog(game, ann);
    combat_attack(game->world, ann, add_monster(game, "dummy"));
    pass_time(game, 0);
    assert_ptr_equal(dog->combat.fight, ann->combat.fight);
    assert_has(type(ann, "north"), "You flee north!");
    assert_in_room(game, dog, "lane");
    assert_null(dog->combat.fight);
}

static void a_pets_kill_pays_its_owner_in_full(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    const Living *dog = add_dog(game, ann);
    add_monster(game, "dummy");
    assert_has(type(ann, "order dog kill dummy"), "You set a war dog on a dummy!");
    finish_fight(game, dog);
    assert_int_equal(ann->player->exp, 100);
    assert_has(unread(ann), "The corpse of a dummy is yours to loot.");
}

static void a_pet_obeys_only_its_owner_and_the_rules(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    const Living *dog = add_dog(game, ann);
    assert_has(type(bob, "order dog stay"), "You have no pets.");
    const Living *other = add_dog(game, bob);
    type(bob, "order dog stay");
    assert_true(other->stays && !dog->stays);
    assert_has(type(ann, "order dog attack bob"), "You cannot attack other players");
    assert_answer(ann, "order dog attack me", "You cannot attack yourself.");
    assert_has(type(ann, "order dog dance"), "Usage: order");
    assert_int_equal(count_events(game, EVENT_FIGHT_START), 0);
}

static void what_a_pet_is_given_comes_back(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    add_dog(game, ann);
    const Item *collar = add_item(game, ann, "collar");
    assert_has(type(ann, "give collar dog"), "A war dog wears a collar.");
    assert_answer(ann, "order dog return", "A war dog gives a collar to you.");
    type(ann, "give collar dog");
    assert_has(type(ann, "dismiss dog"), "You send a war dog away for good.");
    assert_ptr_equal(collar->holder, ann);

    Living *dog = add_dog(game, ann);
    type(ann, "give collar dog");
    combat_damage(game->world, dog, &(Damage){.amount = 50});
    pass_time(game, seconds(3600));
    assert_has(type(ann, "pets"), "You have no pets.");
    type(ann, "loot");
    assert_ptr_equal(collar->holder, ann);
}

static void a_pet_that_has_fled_comes_back_only_after_the_fight(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *dog = add_dog(game, ann);
    Living *dummy = add_monster(game, "dummy");
    dummy->hp = dummy->max_hp = 1000;
    dog->tactics.wimpy = 40;
    combat_attack(game->world, ann, dummy);
    pass_time(game, 0);
    combat_damage(game->world, dog, &(Damage){dummy, .amount = 45});
    pass_rounds(game, 5);
    assert_in_room(game, dog, "lane");
    assert_int_equal(count_events(game, EVENT_FLIGHT), 1);
    combat_damage(game->world, dummy, &(Damage){ann, .amount = 1000});
    pass_rounds(game, 1);
    assert_in_room(game, dog, "yard");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(a_pet_follows_unless_told_to_stay),
        STAGE_TEST(a_pet_joins_its_owners_fight_and_flees_with_them),
        STAGE_TEST(a_pets_kill_pays_its_owner_in_full),
        STAGE_TEST(a_pet_obeys_only_its_owner_and_the_rules),
        STAGE_TEST(what_a_pet_is_given_comes_back),
        STAGE_TEST(a_pet_that_has_fled_comes_back_only_after_the_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
