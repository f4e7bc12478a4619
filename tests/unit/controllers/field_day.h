/* field_day.h - a test game under the hex rules, on a map that the test builds. */
#ifndef FRAY_CONTROLLERS_FIELD_DAY_H
#define FRAY_CONTROLLERS_FIELD_DAY_H

#include "action/stage.h"
#include "combat/controllers/hex/field.h"
#include "fray/combat/board.h"
#include "fray/combat/daemon.h"

typedef struct {
    Game *game;
    World *world;
    BattleMap *map;
    Ground *ground;
} FieldDay;

/* Open ground, with blue starting in the first hex and red in the last. It has the monsters "ox"
 * and "fox" (which is clever), "archer", "post" (which is passive) and "rat". */
FieldDay field_day(void **state, int32_t columns, int32_t rows);

/* By name. */
Hex hex_called(const char *name);

/* Walls the sides of a hex that are listed, such as "n ne". */
void build(const FieldDay *day, const char *hex, const char *sides);

/* Moves a combatant, by no rule. */
void put(Living *living, const char *hex);

/* A monster that the player attacks, or that attacks a player who is in a fight. */
Living *add_foe(const FieldDay *day, Living *player, const char *id, const char *hex);

/* Lets time pass until the player is asked for orders. */
void await_turn(const FieldDay *day, Living *player);

#define assert_at(living, name)                        \
    do {                                               \
        HexName place = hex_name(seat_of(living)->at); \
        assert_string_equal(place.text, name);         \
    } while (0)

#endif
