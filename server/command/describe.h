/* describe.h - what the actor sees on looking closely at one thing. */
#ifndef FRAY_COMMAND_DESCRIBE_H
#define FRAY_COMMAND_DESCRIBE_H

#include "fray/command/command.h"

void describe_living(const CommandContext *context, Living *living);

/* A line for each slot in use. */
void describe_equipment(const CommandContext *context, const Living *living);

/* Nothing if it has no timed effects. */
void describe_effects(const CommandContext *context, const Living *living, const char *wording);

void describe_item(const CommandContext *context, const Item *item);
void describe_item_for_sale(const CommandContext *context, const ItemDef *def);
void describe_pet_for_sale(const CommandContext *context, const MonsterDef *def);

/* Something that `list` shows, by its name or number, with its price. False if there is none. */
bool describe_offer(const CommandContext *context, const char *typed);

void describe_contents(const CommandContext *context, const Item *container);
void describe_way(const CommandContext *context, Direction way);

#endif
