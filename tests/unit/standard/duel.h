/* duel.h - two players who can swing at each other for ever, one blow at a time. */
#ifndef FRAY_STANDARD_DUEL_H
#define FRAY_STANDARD_DUEL_H

#include "action/stage.h"
#include "fray/base/memory.h"
#include "fray/combat/blow.h"
#include "fray/combat/daemon.h"
#include "fray/combat/effects.h"
#include "fray/combat/feud.h"

enum { TRIALS = 4000, PLENTY = 100000 };

/* Each has every stat 10, no skill, no gear and plenty of health. Skills do not grow. The room is
 * "yard", with "field" to its north, and the items are "sword", "knife", "pike", "bow" (all 1d6),
 * "shield", "anvil" (weighing 70), and "helm", "mail", "bracers" and "greaves" (armour 1 to 4). */
typedef struct {
    Game *game;
    World *world;
    Living *ann, *bob;
} Duel;

/* `lua` is added to the world; it may set GROWTH, the percentage for skills. They are not yet
 * fighting. List the test with STAGE_TEST(). */
Duel duel_begin(void **state, const char *lua);

/* Whatever was in the slot is carried instead. */
Item *equip(const Duel *duel, Living *living, const char *id, Slot slot);
void afflict(const Duel *duel, Living *living, const char *effect, int32_t rounds);
bool suffers(const Duel *duel, const Living *living, const char *effect);

/* Ann swings at Bob. Whatever that changes in either of them is then undone, and the events of any
 * earlier swing are forgotten. */
BlowTerms swing_with(const Duel *duel, Reach distance, Strike strike);
BlowTerms swing(const Duel *duel, Reach distance);

/* The first plain swing that gets as far as the defence, or that lands. */
BlowTerms swing_on_target(const Duel *duel, Reach distance);
BlowTerms swing_and_land(const Duel *duel, Strike strike);

/* Among the events remembered. */
int32_t count_swings(const Duel *duel, const Living *attacker);

#endif
