/* Bots do whatever the dice say, under every controller, while the daemon's promises are checked
 * after each step. */
#include <stdio.h>
#include <string.h>

#include "fray/action/equipment.h"
#include "fray/action/items.h"
#include "fray/action/movement.h"
#include "fray/action/party.h"
#include "fray/action/pets.h"
#include "fray/action/posture.h"
#include "fray/base/buffer.h"
#include "fray/base/memory.h"
#include "fray/combat/effects.h"
#include "fray/combat/special.h"
#include "fray/combat/standard.h"
#include "fray/world/party.h"
#include "still.h"

enum { SEEDS = 12, STEPS = 2500, BOTS = 6, EXP = 101 };

static const char *const NAMES[BOTS] = {"Ann", "Bob", "Cat", "Dan", "Eve", "Fay"};

static const char WORLD[] =
    "local pack = { 'rat', 'wolf', 'archer' }\n"
    "room 'yard' { start = true, monsters = pack, items = { 'bag', 'bow', 'spear' },\n"
    "  exits = { north = 'pit', east = 'chapel', up = 'table' } }\n"
    "room 'pit' { pvp = true, monsters = pack, exits = { south = 'yard' } }\n"
    "room 'chapel' { peaceful = true, exits = { west = 'yard' } }\n"
    "room 'table' { monsters = pack, exits = { down = 'yard' },\n"
    "  queryPreferredCombatController = function() return ({ 'd20', 'standard' })[math.random(2)] "
    "end }\n"
    "monster 'rat' { exp = 101, gold = 3, respawn = 9, wanders = true, wimpy = 4 }\n"
    "monster 'wolf' { exp = 101, level = 3, respawn = 9, aggressive = true, hunts = true }\n"
    "monster 'archer' { exp = 101, respawn = 9, asleep = true, carries = { 'bow' } }\n"
    "item 'bag' { capacity = 50 } item 'bow' { weapon = { class = 'ranged' } }\n"
    "item 'spear' { weapon = { class = 'polearm' } } effect 'festering' { damage = '1d4' }";

typedef struct {
    Game *game;
    Dice dice;
    bool mortal; /* otherwise no player dies or leaves, so that every share is paid */
} Play;

static int32_t pick(Play *play, ptrdiff_t count)
{
    return dice_die(&play->dice, (int32_t)count) - 1;
}

static Living *anyone_in(Play *play, const Room *room)
{
    Living *chosen = NULL;
    int32_t seen = 0;
    LIST_EACH(living, room->livings)
        if (pick(play, ++seen) == 0)
            chosen = living;
    return chosen;
}

static Item *anything_in(Play *play, Item *items)
{
    Item *chosen = NULL;
    int32_t seen = 0;
    LIST_EACH(item, items)
        if (pick(play, ++seen) == 0)
            chosen = item->contents && pick(play, 2) ? item->contents : item;
    return chosen;
}

static Direction any_exit(Play *play, const Room *room)
{
    Direction way = pick(play, DIRECTION_COUNT);
    while (!room->def->exits[way].to)
        way = (way + 1) % DIRECTION_COUNT;
    return way;
}

static bool mark_turn(World *world, Living *actor, const Order *order)
{
    NOTIFY(world, actor, TURN);
    return true;
}

static void fight_at_random(Play *play, Living *bot, Living *other)
{
    World *world = play->game->world;
    const SpecialDef *const *specials = specials_of(bot);
    Direction way = any_exit(play, bot->room);
    Living *far = anyone_in(play, room_beyond(world, bot->room, way));
    switch (pick(play, 12)) {
    case 0:
        combat_flee(world, bot, NO_DIRECTION);
        break;
    case 1:
        queue_attack(world, bot, &(Order){mark_turn, .target = other->id});
        break;
    case 2:
    case 3:
        special_order(world, bot, specials[pick(play, arrlen(specials))], other);
        break;
    case 4:
        standard_order_step(world, bot, pick(play, 2) ? STEP_BACK : STEP_CLOSER);
        break;
    case 5:
        if (far)
            standard_shoot(world, bot, far, way);
        break;
    case 6:
        action_assist(world, bot, other);
        break;
    case 7:
        if (!other->player && combat_engage(world, bot, other))
            effect_add(world, other, definition_in(&world->content->effects, "festering"), 4, bot);
        break;
    default:
        combat_attack(world, bot, other);
    }
}

static void handle_at_random(Play *play, Living *bot, Living *other)
{
    World *world = play->game->world;
    Item *held = anything_in(play, bot->items);
    Item *lying = anything_in(play, bot->room->items);
    int32_t choice = pick(play, 6);
    if (choice == 0 && held)
        action_drop(world, bot, held);
    else if (choice == 1 && held && other->player)
        action_give(world, bot, held, other);
    else if (choice == 2 && held && lying)
        action_put(world, bot, held, lying);
    else if (choice == 3 && held)
        action_wear(world, bot, held);
    else if (lying)
        action_get(world, bot, lying);
}

static void live_at_random(Play *play, Living *bot, Living *other)
{
    World *world = play->game->world;
    switch (pick(play, 14)) {
    case 0:
        if (action_party_invite(world, bot, other))
            action_party_accept(world, other);
        break;
    case 1:
        action_party_leave(world, bot);
        break;
    case 2:
        action_hide(world, bot);
        break;
    case 3:
        action_take_posture(world, bot, pick(play, POSTURE_COUNT));
        break;
    case 4:
        combat_halt(world, other, bot);
        break;
    case 5:
        if (!arrlen(bot->pets))
            pet_create(world, bot, definition_in(&world->content->monsters, "rat"));
        break;
    case 6:
        bot->tactics.wimpy = pick(play, 30);
        break;
    case 7:
        fight_watch(bot, bot->combat.fight ? NULL : other->combat.fight);
        break;
    case 8:
        if (play->mortal)
            combat_retire(world, bot);
        break;
    default:
        action_walk(world, bot, any_exit(play, bot->room));
    }
}

static void take_step(Play *play)
{
    static const char *const CLASSES[] = {"warrior", "rogue", "sorcerer"};
    static void (*const MOODS[])(Play *, Living *, Living *) = {fight_at_random, fight_at_random,
                                                                handle_at_random, live_at_random};
    int32_t index = pick(play, BOTS);
    Living *bot = player_find(play->game->world, NAMES[index]);
    if (bot) {
        Living *other = anyone_in(play, bot->room);
        MOODS[pick(play, COUNT_OF(MOODS))](play, bot, other);
    } else {
        bot = add_player_of_class(play->game, NAMES[index], CLASSES[index % 3]);
        bot->level = 10;
        bot->hp = bot->max_hp = play->mortal ? 30 : MAX_HP / 2;
    }
    pass_time(play->game, pick(play, 2) ? 0 : pick(play, ROUND_MS));
}

static void check_feuds(const World *world, const Living *living)
{
    bool faces_last_foe = !living->combat.last_foe;
    LIST_EACH(side, living->combat.feuds) {
        const Feud *feud = side->feud;
        assert_ptr_equal(feud->sides[side == &feud->sides[0]].opponent, living);
        assert_true(!side->next || feud->number < side->next->feud->number);
        if (feud_holds(world, feud))
            assert_ptr_equal(feud_between(world, living, side->opponent), feud);
        faces_last_foe |= feud->engaged && side->opponent == living->combat.last_foe &&
                          feud == living->combat.last_feud;
    }
    assert_true(faces_last_foe);
}

static void check_living(const Living *living)
{
    const CombatState *combat = &living->combat;
    int32_t foes = 0;
    LIST_EACH(side, combat->feuds) {
        const Living *foe = side->opponent;
        foes += side->feud->engaged;
        if (side->feud->engaged) {
            assert_true(combat->fight && foe->combat.fight == combat->fight);
            assert_true(foe->room == living->room || side->feud->spans_rooms);
        }
    }
    assert_int_equal(combat->foe_count, foes);
    assert_int_equal(foes > 0, combat->fight != NULL);
    assert_true(combat->fight || !arrlen(combat->queue));
    bool stunned = false;
    ARRAY_EACH(effect, combat->effects)
        stunned |= effect->def->stuns;
    assert_int_equal(combat->condition.stunned, stunned);
    assert_true(living->removed ||
                (living->room && living->hp > 0 && living->hp <= living->max_hp));
}

static void check_fights(const World *world)
{
    ptrdiff_t seats = 0;
    LIST_EACH(fight, world->combat->fights) {
        assert_true(arrlen(fight->members) >= 2);
        ARRAY_EACH(member, fight->members)
            assert_ptr_equal((*member)->combat.fight, fight);
        seats += arrlen(fight->members);
    }
    POOL_EACH(Living, living, &world->livings) {
        check_living(living);
        check_feuds(world, living);
        seats -= living->combat.fight != NULL;
    }
    assert_int_equal(seats, 0);
}

static int32_t count_items(const Item *items)
{
    int32_t count = 0;
    LIST_EACH(item, items)
        count += 1 + count_items(item->contents);
    return count;
}

static void check_items(const World *world)
{
    int32_t placed = 0;
    ARRAY_EACH(room, world->rooms)
        placed += count_items((*room)->items);
    POOL_EACH(Living, living, &world->livings)
        placed += count_items(living->items);
    POOL_EACH(Item, item, &world->items) {
        assert_int_equal(!!item->room + !!item->holder + !!item->container, 1);
        placed--;
    }
    assert_int_equal(placed, 0);
}

static bool is_players(const World *world, LivingId id)
{
    const Living *living = pool_find(&world->livings, id.handle);
    return living && living->player;
}

static void check_death(const Play *play, const Heard *death)
{
    int64_t paid = 0;
    int32_t deaths = 0;
    bool was_monster = false;
    ARRAY_EACH(heard, play->game->events) {
        bool is_about_it = SAME_ID(heard->target, death->target);
        paid += is_about_it && heard->kind == EVENT_PAYOUT ? heard->amount : 0;
        was_monster |= is_about_it && heard->kind == EVENT_PAYOUT;
        deaths += is_about_it && heard->kind == EVENT_DEATH;
    }
    assert_true(play->mortal ? paid <= EXP : paid == 0 || paid == EXP);
    if (was_monster || (!play->mortal && !is_players(play->game->world, death->target)))
        assert_int_equal(deaths, 1);
}

/* A marked turn, or a swing that is no free attack. A turn may have several swings at once. */
static bool is_act(const Heard *heard)
{
    if (strncmp(heard->wording, "blow.", strlen("blow.")) != 0)
        return strcmp(heard->wording, TURN) == 0;
    return strcmp(heard[-1].wording, "step.free_attack") != 0 &&
           strcmp(heard[-2].wording, "step.free_attack") != 0; /* a skill may grow between them */
}

static void check_act(const Game *game, const Heard *act)
{
    for (const Heard *earlier = act - 1;
         earlier >= game->events && act->time - earlier->time < ROUND_MS; earlier--) {
        if (!SAME_ID(earlier->actor, act->actor) || !is_act(earlier))
            continue;
        assert_int_equal(earlier->time, act->time);
        assert_true(strcmp(earlier->wording, TURN) != 0 && strcmp(act->wording, TURN) != 0);
    }
}

/* Returns all that happened, as text. */
static Buffer play_out(void **state, uint64_t seed)
{
    Play play = {game_begin(state, WORLD), {seed}, seed % 2};
    for (int step = 0; step < STEPS; step++) {
        take_step(&play);
        check_fights(play.game->world);
        check_items(play.game->world);
    }
    Buffer story = {0};
    ARRAY_EACH(heard, play.game->events) {
        if (heard->kind == EVENT_DEATH)
            check_death(&play, heard);
        if (is_act(heard))
            check_act(play.game, heard);
        buffer_format(&story, "%lld %s %u %u %lld\n", (long long)heard->time, heard->wording,
                      heard->actor.handle.slot, heard->target.handle.slot,
                      (long long)heard->amount);
    }
    assert_true(count_events(play.game, EVENT_PAYOUT) > 10 && count_wording(play.game, TURN) > 10);
    return story;
}

static void the_promises_hold_whatever_bots_do(void **state)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        print_message("seed %d\n", (int)seed);
        Buffer story = play_out(state, seed);
        buffer_free(&story);
    }
}

static void the_same_seed_gives_the_same_events(void **state)
{
    Buffer stories[] = {play_out(state, 101), play_out(state, 101), play_out(state, 103)};
    assert_true(strcmp(buffer_text(&stories[0]), buffer_text(&stories[1])) == 0);
    assert_true(strcmp(buffer_text(&stories[0]), buffer_text(&stories[2])) != 0);
    for (size_t i = 0; i < COUNT_OF(stories); i++)
        buffer_free(&stories[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(the_promises_hold_whatever_bots_do),
        GAME_TEST(the_same_seed_gives_the_same_events),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
