/* handling.h - what the commands that handle items share. */
#ifndef FRAY_COMMAND_HANDLING_H
#define FRAY_COMMAND_HANDLING_H

#include "fray/command/command.h"
#include "fray/world/item.h"

/* Something to do with one item or with many. `with` is the container or receiver, if any. */
typedef struct {
    bool (*act)(const CommandContext *context, Item *item, void *with);

    /* Or NULL. Whether "all" takes in this item, asked just before its turn. */
    bool (*suits)(const CommandContext *context, const Item *item, void *with);
    void *with;
} Handling;

/* Acts on each item that `typed` found, up to the first refusal, and frees the array. Returns how
 * many it tried. */
size_t handle_items(const CommandContext *context, Item **items, const char *typed,
                    Handling handling);

/* Like match_item() anywhere, but "chest" is the chest even for one who carries the chest key. */
Item *match_container(const CommandContext *context, const char *typed);
Item *find_container(const CommandContext *context, const char *typed);

typedef bool Recogniser(const CommandContext *context, const char *typed);

/* Cuts "rusty sword old chest" before the longest ending that is recognised, and returns that.
 * NULL, with nothing cut, if none is. */
char *cut_ending(const CommandContext *context, char *argument, Recogniser *recognises);

bool names_container(const CommandContext *context, const char *typed);

/* Whether it is "gold" or "coins", with or without something before it. `amount` is then the
 * number, MAX_GOLD for "all" or for no number, and 0 for a number that is no use. */
bool names_gold(const char *typed, int32_t *amount);

#endif
