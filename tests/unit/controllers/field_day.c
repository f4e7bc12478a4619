#include "field_day.h"

#include <stdio.h>
#include <string.h>

#include "combat/controllers/hex/hex.h"

static const char WORLD[] = "room 'field' { start = true, exits = { north = 'camp' },"
                            "  queryPreferredCombatController = function() return 'hex' end }"
                            "room 'camp' { exits = { south = 'field' } }"
                            "monster 'ox' { name = 'an ox', hp = 5000, damage = '1' }"
                            "monster 'fox' { hp = 5000, damage = '1', stats = { int = 14 } }"
                            "monster 'archer' { hp = 5000, damage = '1', reach = 'ranged' }"
                            "monster 'post' { hp = 5000, passive = true }"
                            "monster 'rat' { hp = 6, damage = '1', exp = 40 }"
                            "item 'anvil' { weight = 60 }";

FieldDay field_day(void **state, int32_t columns, int32_t rows)
{
    Game *game = stage_begin(state, WORLD);
    Arena *arena = &game->content->arena;
    BattleMap *map = arena_zeroed(arena, sizeof *map);
    Ground *ground = arena_zeroed(arena, (size_t)columns * (size_t)rows * sizeof *ground);
    Hex *starts = arena_zeroed(arena, TEAM_COUNT * sizeof *starts);
    starts[TEAM_RED] = (Hex){(int16_t)(columns - 1), (int16_t)(rows - 1)};
    *map = (BattleMap){columns, rows, ground, {{&starts[TEAM_BLUE], 1}, {&starts[TEAM_RED], 1}}};
    ((RoomDef *)room_called(game, "field")->def)->battle_map = map;
    combat_ask_room(game->world, room_called(game, "field"));
    return (FieldDay){game, game->world, map, ground};
}

Hex hex_called(const char *name)
{
    Hex hex = {0};
    assert_true(hex_parse(name, &hex));
    return hex;
}

void build(const FieldDay *day, const char *hex, const char *sides)
{
    char side[3];
    for (int used = 0; sscanf(sides, "%2s%n", side, &used) == 1; sides += used)
        map_build_wall(day->map, day->ground, hex_called(hex), hex_side_parse(side));
}

void put(Living *living, const char *hex)
{
    seat_of(living)->at = hex_called(hex);
}

Living *add_foe(const FieldDay *day, Living *player, const char *id, const char *hex)
{
    Living *monster = add_monster(day->game, id);
    assert_true(player->combat.fight ? combat_attack(day->world, monster, player)
                                     : combat_attack(day->world, player, monster));
    put(monster, hex);
    return monster;
}

void await_turn(const FieldDay *day, Living *player)
{
    world_settle(day->world);
    for (int steps = 0; player->combat.fight && !hex_has_turn(player) && steps < 1000; steps++)
        world_advance(day->world, timers_next_due(&day->world->timers));
    assert_true(player->combat.fight && hex_has_turn(player));
}
