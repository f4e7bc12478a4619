/* Bots type at random. Whatever they do, each item has one place, and no item or gold is made or
 * lost. Nothing in this world respawns, resets, decays with something inside or trades. */
#include <stdio.h>

#include "fray/action/pets.h"
#include "fray/base/memory.h"
#include "fray/combat/daemon.h"
#include "fray/combat/health.h"
#include "stage.h"

enum { SEEDS = 8, STEPS = 2500, BOTS = 3 };

static const char WORLD[] =
    "tuning { carry = { items = 12 }, corpse = { decay_seconds = 86400 } } "
    "room 'yard' { start = true, pvp = true, reset = 0, monsters = { 'rat', 'rat' }, "
    "  exits = { north = { to = 'hall', door = { key = 'key', state = 'open' } } }, "
    "  items = { 'sword', 'sword', 'pike', 'cap', 'sack', 'sack', 'sack', 'key', 'chest' } } "
    "room 'hall' { reset = 0, exits = { south = 'yard' }, items = { 'sack', 'cap', 'key' } } "
    "item 'sword' { weight = 30, weapon = {} } "
    "item 'pike' { weight = 60, weapon = { two_handed = true } } "
    "item 'cap' { slot = 'head' } item 'key' {} item 'sack' { capacity = 70 } "
    "item 'chest' { capacity = 200, gold = 40, lid = { key = 'key' } } "
    "monster 'rat' { hp = 20, gold = 9, carries = { 'cap' }, respawn = 0 } monster 'dog' {}";

static const char *const NAMES[BOTS] = {"Ann", "Bob", "Cat"};
static const char *const THINGS[] = {"sword",  "2.sword", "pike",     "cap",   "sack",
                                     "2.sack", "key",     "chest",    "all",   "all.sack",
                                     "gold",   "7 gold",  "all gold", "corpse"};
static const char *const HOLDERS[] = {"sack", "2.sack", "chest", "corpse", "2.corpse"};
static const char *const PEOPLE[] = {"ann", "bob", "cat", "dog", "rat"};
static const char *const ON_THINGS[] = {"get", "get", "drop", "wield", "wear", "remove"};
static const char *const OTHERS[] = {
    "north",      "south",        "loot",         "open chest",      "lock chest", "open door",
    "close door", "order return", "follow ann",   "party ann",       "party bob",  "party leave",
    "hide",       "order stay",   "order follow", "order attack rat"};

#define PICK(dice, words) (words)[dice_die(dice, COUNT_OF(words)) - 1]

static void type_at_random(Dice *dice, Living *bot)
{
    char line[80];
    const char *thing = PICK(dice, THINGS);
    const char *holder = PICK(dice, HOLDERS);
    switch (dice_die(dice, 6)) {
    case 1:
        snprintf(line, sizeof line, "put %s %s", thing, holder);
        break;
    case 2:
        snprintf(line, sizeof line, "get %s %s", thing, holder);
        break;
    case 3:
        snprintf(line, sizeof line, "give %s %s", thing, PICK(dice, PEOPLE));
        break;
    case 4:
        snprintf(line, sizeof line, "%s", PICK(dice, OTHERS));
        break;
    default:
        snprintf(line, sizeof line, "%s %s", PICK(dice, ON_THINGS), thing);
    }
    assert_string_not_equal(type(bot, line), "");
}

typedef struct {
    int64_t gold, serials; /* the sum of the serials, leaving out corpses and heaps */
    int32_t found;
} Census;

/* Returns their weight. `place` is a blank item whose place is the one that theirs must be. */
static int32_t visit(const World *world, Census *census, const Item *items, Item place)
{
    int32_t weight = 0;
    LIST_EACH(item, items) {
        assert_true(item->room == place.room && item->holder == place.holder &&
                    item->container == place.container);
        assert_true(item->slot == SLOT_NONE ||
                    (item->holder && item->holder->equipment[item->slot] == item));
        assert_true(item->gold >= 0);
        census->found++;
        census->gold += item->gold;
        if (item->def != world->content->corpse && item->def != world->content->coins)
            census->serials += item->serial;
        weight += item->def->weight +
                  visit(world, census, item->contents, (Item){.container = (Item *)item});
    }
    return weight;
}

static Census take_census(const World *world)
{
    Census census = {0};
    ARRAY_EACH(room, world->rooms) {
        visit(world, &census, (*room)->items, (Item){.room = *room});
        LIST_EACH(living, (*room)->livings) {
            int32_t before = census.found;
            assert_int_equal(living->load,
                             visit(world, &census, living->items, (Item){.holder = living}));
            assert_int_equal(living->item_count, census.found - before);
            assert_true(living->gold >= 0);
            census.gold += living->gold;
        }
    }
    int32_t existing = 0;
    POOL_EACH(Item, item, &world->items)
        existing++;
    assert_int_equal(census.found, existing);
    return census;
}

static void step(Game *game, Dice *dice, Living **bots)
{
    Living *bot = bots[dice_die(dice, BOTS) - 1];
    int32_t roll = dice_die(dice, 200);
    if (roll == 1)
        combat_damage(game->world, bot, &(Damage){.amount = 1000});
    else if (roll == 2)
        combat_attack(game->world, bot, bot->room->livings);
    else if (roll <= 40)
        pass_rounds(game, 1);
    else
        type_at_random(dice, bot);
    world_settle(game->world);
}

static void items_and_gold_are_conserved(void **state)
{
    static const char *const MUST_HAPPEN[] = {
        "get.from", "put.done", "give.done",   "gold.given",
        "gold.put", "gold.got", "queue.added", "death.wake_without_gear"};
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        print_message("seed %d\n", (int)seed);
        Game *game = stage_begin(state, WORLD);
        Dice dice = {seed};
        Living *bots[BOTS];
        for (int i = 0; i < BOTS; i++) {
            bots[i] = join(game, NAMES[i]);
            bots[i]->gold = 100;
            bots[i]->level = 10;
        }
        pet_create(game->world, bots[0], definition_in(&game->content->monsters, "dog"));

        Census start = take_census(game->world);
        for (int i = 0; i < STEPS; i++) {
            step(game, &dice, bots);
            Census now = take_census(game->world);
            assert_int_equal(now.gold, start.gold);
            assert_int_equal(now.serials, start.serials);
        }
        for (size_t i = 0; i < COUNT_OF(MUST_HAPPEN); i++)
            if (!count_wording(game, MUST_HAPPEN[i]))
                fail_msg("the bots never came to \"%s\"", MUST_HAPPEN[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {STAGE_TEST(items_and_gold_are_conserved)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
