/* hex.h - what the turns of the hex controller share with its commands. */
#ifndef FRAY_HEX_H
#define FRAY_HEX_H

#include "fray/combat/controller.h"

extern const ControllerCommand HEX_COMMANDS[];

/* For a living in a hex fight. */
bool hex_has_turn(const Living *living);

/* Emits the fight's board, with the moves of `viewer`, who may be NULL. */
void hex_show_board(World *world, const Fight *fight, const Living *viewer, unsigned audience,
                    bool with_scores);

#endif
