#include "still.h"

#include <string.h>

static void note_turn(World *world, Living *living)
{
    NOTIFY(world, living, TURN);
}

static Time next_round(World *world, Fight *fight)
{
    fight_roll_initiative(world, fight);
    fight_run_turns(world, fight, note_turn);
    return ROUND_DONE;
}

static const Controller STILL = {.name = "still",
                                 .evaluate_start = fight_has_combatants,
                                 .next_round = next_round,
                                 .evaluate_end = fight_has_no_hostilities};

Game *still_game(void **state)
{
    Game *game = game_begin(
        state, "room 'yard' { start = true, exits = { north = 'lane' } }"
               "room 'lane' { exits = { south = 'yard' } }"
               "room 'pit' { pvp = true } room 'chapel' { peaceful = true }"
               "monster 'rat' { hp = 100, exp = 100, gold = 3, carries = { 'tooth' } }"
               "monster 'wolf' { hp = 100, aggressive = true } monster 'dummy' { passive = true }"
               "item 'tooth' {} effect 'festering' { damage = '10' }"
               "tuning { recovery = { percent = 0 } }");
    game->world->combat->forced_controller = &STILL;
    return game;
}

int32_t hurt(Game *game, Living *attacker, Living *target, int32_t amount)
{
    int32_t removed =
        combat_damage(game->world, target, &(Damage){.attacker = attacker, .amount = amount});
    world_settle(game->world);
    return removed;
}

Fight *attack(Game *game, Living *attacker, Living *target)
{
    assert_true(combat_attack(game->world, attacker, target));
    world_settle(game->world);
    return attacker->combat.fight;
}

void flee_north(Game *game, Living *living)
{
    for (int tries = 0; living->combat.fight && tries < 100; tries++) {
        living->combat.flight.tried = false;
        combat_flee(game->world, living, NORTH);
        world_settle(game->world);
    }
    assert_ptr_equal(living->room, room_called(game, "lane"));
}

void go_to(Game *game, Living *living, const char *room)
{
    combat_move(game->world, living, room_called(game, room), NO_DIRECTION);
    world_settle(game->world);
}

int32_t turns_of(const Game *game, const Living *living)
{
    int32_t turns = 0;
    ARRAY_EACH(heard, game->events)
        turns += SAME_ID(heard->actor, living->id) && strcmp(heard->wording, TURN) == 0;
    return turns;
}
