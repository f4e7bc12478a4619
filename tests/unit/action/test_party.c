#include <stdio.h>

#include "fray/combat/daemon.h"
#include "fray/combat/health.h"
#include "stage.h"

static const char WORLD[] =
    "tuning { company = { members = 3 } } "
    "room 'yard' { title = 'The Yard', start = true, pvp = true, exits = { north = 'lane' } } "
    "room 'lane' { title = 'The Lane', exits = { south = 'yard' } } "
    "monster 'dummy' { name = 'a dummy', hp = 1000, exp = 100, gold = 4, passive = true } ";

static void enlist(Living *leader, Living *member)
{
    char line[40];
    snprintf(line, sizeof line, "party invite %s", member->name);
    type(leader, line);
    assert_has(type(member, "party accept"), "You join");
}

static void a_party_takes_the_consent_of_both(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    Living *cat = join(game, "Cat");
    assert_answer(bob, "party accept", "You have no invitation to answer.");
    assert_answer(ann, "party invite bob", "You invite Bob to join your party.");
    assert_answer(bob, "party decline", "You decline Ann's invitation.");
    assert_answer(bob, "party accept", "You have no invitation to answer.");
    type(ann, "party bob");
    type(cat, "party bob");
    assert_answer(bob, "party accept ann", "Your latest invitation is not from Ann.");
    assert_answer(bob, "party cat", "You join Cat's party.");
    assert_answer(bob, "party invite ann", "Only the party's leader can do that.");
    assert_null(ann->party);
}

static void a_party_has_a_limit_a_list_and_a_channel(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    Living *cat = join(game, "Cat");
    Living *dan = join(game, "Dan");
    enlist(ann, bob);
    enlist(ann, cat);
    assert_answer(ann, "party invite dan", "The party is full.");
    type(bob, "north");
    assert_has(type(ann, "party"), "Bob          level 1 warrior    100/100 hp  The Lane");
    unread(dan);
    assert_answer(cat, "party chat wait", "You tell the party, \"wait\"");
    assert_has(unread(bob), "Cat tells the party, \"wait\"");
    assert_string_equal(unread(dan), "");
    assert_has(type(dan, "gt hello"), "You are not in a party.");
    assert_refused(game, combat_attack(game->world, ann, cat), "attack.ally");
}

static void a_party_outlives_its_leader_until_one_is_left(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    Living *cat = join(game, "Cat");
    enlist(ann, bob);
    enlist(ann, cat);
    combat_retire(game->world, ann);
    assert_has(unread(cat), "Ann leaves the party.\nBob now leads the party.");
    assert_answer(cat, "party kick bob", "Only the party's leader can do that.");
    assert_has(type(bob, "party kick cat"), "your party is over");
    assert_null(bob->party);
    assert_null(cat->party);
}

static void those_who_assist_share_the_exp_and_the_corpse(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    Living *cat = join(game, "Cat");
    enlist(ann, bob);
    enlist(ann, cat);
    type(bob, "party assist on");
    type(cat, "party assist on");
    Living *dummy = add_monster(game, "dummy");
    combat_attack(game->world, ann, dummy);
    pass_time(game, 0);
    assert_answer(ann, "party kick bob", "You cannot remove Bob in the middle of a fight.");
    combat_damage(game->world, dummy, &(Damage){ann, .amount = 1000});
    pass_time(game, 0);
    assert_int_equal(ann->player->exp, 34);
    assert_int_equal(bob->player->exp, 33);
    assert_int_equal(cat->player->exp, 33);
    assert_has(type(cat, "loot"), "You take 4 gold");
    assert_has(type(cat, "party"), "Together: 1 killed, 100 exp, 1000 damage given");
}

static void a_member_does_not_assist_unless_set_to(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    enlist(ann, bob);
    combat_attack(game->world, ann, add_monster(game, "dummy"));
    pass_rounds(game, 2);
    assert_null(bob->combat.fight);
}

static void followers_walk_in_a_chain_and_a_circle_ends(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    Living *cat = join(game, "Cat");
    assert_answer(bob, "follow ann", "You start following Ann.");
    type(cat, "follow bob");
    type(ann, "follow cat");
    type(ann, "north");
    assert_has(unread(cat), "You follow Bob north.");
    assert_int_equal(room_called(game, "lane")->player_count, 3);
    assert_int_equal(count_events(game, EVENT_ARRIVAL), 3);
}

static void a_follower_stays_when_resting_lost_or_done(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    Living *cat = join(game, "Cat");
    Living *dan = join(game, "Dan");
    type(bob, "follow ann");
    type(cat, "follow ann");
    type(dan, "follow ann");
    type(bob, "rest");
    assert_answer(ann, "lose cat", "Cat stops following you.");
    assert_answer(dan, "follow me", "You stop following Ann.");
    type(ann, "north");
    assert_int_equal(room_called(game, "lane")->player_count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(a_party_takes_the_consent_of_both),
        STAGE_TEST(a_party_has_a_limit_a_list_and_a_channel),
        STAGE_TEST(a_party_outlives_its_leader_until_one_is_left),
        STAGE_TEST(those_who_assist_share_the_exp_and_the_corpse),
        STAGE_TEST(a_member_does_not_assist_unless_set_to),
        STAGE_TEST(followers_walk_in_a_chain_and_a_circle_ends),
        STAGE_TEST(a_follower_stays_when_resting_lost_or_done),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
