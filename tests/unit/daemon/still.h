/* still.h - a game in which combatants take their turns but never swing, so that each test deals
 * all the damage itself. */
#ifndef FRAY_TESTS_DAEMON_STILL_H
#define FRAY_TESTS_DAEMON_STILL_H

#include "fray/combat/daemon.h"
#include "fray/combat/feud.h"
#include "fray/combat/health.h"
#include "fray/combat/queue.h"
#include "fray/combat/travel.h"
#include "support/game.h"

/* The wording of the event that marks a turn. */
#define TURN "test.turn"

/* A yard (the start) with a lane to the north, a pvp pit and a peaceful chapel. Its monsters, none
 * of them placed: a rat of 100 health and 100 exp, an aggressive wolf and a passive dummy. */
Game *still_game(void **state);

/* `attacker` may be NULL. */
int32_t hurt(Game *game, Living *attacker, Living *target, int32_t amount);

/* Has the two fight, and runs round one if it is due. */
Fight *attack(Game *game, Living *attacker, Living *target);

/* Tries until it works. */
void flee_north(Game *game, Living *living);

void go_to(Game *game, Living *living, const char *room);
int32_t turns_of(const Game *game, const Living *living);

#endif
