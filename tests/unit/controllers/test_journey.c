#include <stdio.h>

#include "action/stage.h"
#include "fray/combat/daemon.h"
#include "fray/combat/feud.h"

static const char WORLD[] = "room 'story' { start = true,"
                            "  queryPreferredCombatController = function() return 'journey' end }"
                            "monster 'zombie' { hp = 500 }";

static void set_out(Living *player, const char *hero, const char *first, const char *second)
{
    char line[50];
    type(player, "journey new");
    snprintf(line, sizeof line, "journey hero %s", hero);
    type(player, line);
    snprintf(line, sizeof line, "journey monster %s", first);
    type(player, line);
    snprintf(line, sizeof line, "journey monster %s", second);
    type(player, line);
    assert_answer(player, "journey begin", "Your journey has started, fight monsters.");
}

static void every_pair_of_duels_ends_exactly_as_it_should(void **state)
{
    static const struct {
        const char *hero, *first, *second;
        int life, last_monsters_life, attacks;
    } CASES[] = {
        {"Warrior", "Zombie", "Zombie", 22, 0, 4},    {"Warrior", "Zombie", "Skeleton", 14, 0, 5},
        {"Warrior", "Zombie", "Holem", 8, 0, 6},      {"Warrior", "Skeleton", "Zombie", 14, 0, 5},
        {"Warrior", "Skeleton", "Skeleton", 6, 0, 6}, {"Warrior", "Skeleton", "Holem", 0, 3, 6},
        {"Warrior", "Holem", "Zombie", 8, 0, 6},      {"Warrior", "Holem", "Skeleton", 0, 2, 6},
        {"Warrior", "Holem", "Holem", 0, 7, 6},
    };
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        set_out(ann, CASES[i].hero, CASES[i].first, CASES[i].second);
        forget_events(game);
        assert_has(type(ann, "journey fight"), CASES[i].life ? "Hero wins." : "Monster wins.");
        assert_int_equal(count_wording(game, "journey.hero_hits") +
                             count_wording(game, "journey.hero_kills"),
                         CASES[i].attacks);
        char part[100];
        const char *status = type(ann, "journey status");
        snprintf(part, sizeof part, "Ann the %s, life %d,", CASES[i].hero, CASES[i].life);
        assert_has(status, part);
        snprintf(part, sizeof part, "Monster: %s, life %d,", CASES[i].second,
                 CASES[i].last_monsters_life);
        assert_has(strrchr(status, ':') - strlen("Monster"), part);
        assert_has(type(ann, "journey finish"),
                   CASES[i].life ? "Monsters are dead" : "Hero is dead");
    }
}

static void assert_refusal(Living *player, const char *line, const char *answer)
{
    char before[300];
    snprintf(before, sizeof before, "%s", type(player, "journey status"));
    assert_has(type(player, line), answer);
    assert_string_equal(type(player, "journey status"), before);
}

static void a_refusal_changes_nothing(void **state)
{
    Living *ann = join(stage_begin(state, WORLD), "Ann");
    assert_answer(ann, "journey status", "Status: Idle");
    assert_refusal(ann, "journey hero wizard", "Incorrect character class provided");
    assert_refusal(ann, "journey monster", "Incorrect character class provided");
    assert_refusal(ann, "journey hero zombie", "Only hero instance can be hero");
    assert_refusal(ann, "journey monster rogue", "Only monster instances can become monsters");
    assert_refusal(ann, "journey fight", "has not started");
    assert_refusal(ann, "journey fi", "Usage");
    assert_answer(ann, "journey hero", "Hero created, welcome Ann.");
    assert_refusal(ann, "journey hero rogue", "Only one hero can exist");
    assert_answer(ann, "JOURNEY MONSTER HOLEM", "Monster Created, Holem appeared in the world.");
    assert_refusal(ann, "journey begin", "populate the world with hero and monsters first");
    type(ann, "journey monster zombie");
    assert_refusal(ann, "journey monster zombie", "Only 2 monsters can exist");
    type(ann, "journey begin");
    assert_has(type(ann, "journey"), "Status: In progress");
    assert_refusal(ann, "journey begin", "Cannot start journey");
    assert_refusal(ann, "journey finish", "Some monsters are still alive");
    type(ann, "journey fight");
    assert_refusal(ann, "journey fight", "The fighting is over");
    type(ann, "journey finish");
    assert_has(type(ann, "journey status"), "Status: Finished");
    assert_refusal(ann, "journey begin", "Cannot start journey");
}

static void the_real_character_is_untouched_and_nothing_is_left_behind(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    ann->hp = 3;
    ann->tactics.wimpy = 50;
    for (int loses = 0; loses < 2; loses++) {
        set_out(ann, "rogue", "zombie", loses ? "holem" : "zombie");
        assert_lacks(type(ann, "journey fight"), "way out");
        assert_string_equal(last_event(game, EVENT_FIGHT_START)->detail, "journey");
        assert_int_equal(ann->hp, 3);
        assert_int_equal(ann->max_hp, 100);
        assert_int_equal(ann->tactics.wimpy, 50);
        assert_int_equal(ann->player->exp + ann->gold, 0);
        assert_null(ann->combat.feuds);
        assert_int_equal(game->world->combat->fight_count, 0);
        assert_ptr_equal(ann->room->livings, ann);
        assert_null(ann->next);
        assert_null(ann->room->items);
    }
}

static void each_player_has_a_journey_of_their_own(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    Living *bob = join(game, "Bob");
    set_out(ann, "warrior", "zombie", "zombie");
    assert_answer(bob, "journey status", "Status: Idle");
    set_out(bob, "rogue", "holem", "holem");
    type(ann, "journey fight");
    assert_lacks(unread(bob), "damage");
    assert_has(type(bob, "journey status"), "Rogue, life 25");
}

static void ordinary_livings_fight_under_standard(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    add_monster(game, "zombie");
    set_out(ann, "warrior", "zombie", "zombie");
    type(ann, "kill zombie");
    assert_string_equal(ann->combat.fight->controller->name, "standard");
}

static void a_damaged_note_is_an_idle_journey(void **state)
{
    Game *game = stage_begin(state, WORLD);
    Living *ann = join(game, "Ann");
    player_set_note(game->world, ann, "journey", "1 2 25 99 8 x");
    assert_answer(ann, "journey status", "Status: Idle");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(every_pair_of_duels_ends_exactly_as_it_should),
        STAGE_TEST(a_refusal_changes_nothing),
        STAGE_TEST(the_real_character_is_untouched_and_nothing_is_left_behind),
        STAGE_TEST(each_player_has_a_journey_of_their_own),
        STAGE_TEST(ordinary_livings_fight_under_standard),
        STAGE_TEST(a_damaged_note_is_an_idle_journey),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
