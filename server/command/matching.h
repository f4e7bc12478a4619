/* matching.h - finds the livings and items that an argument names.
 *
 * A name is any number of keywords or their beginnings ("rusty sw"). "2.rat" or "rat 2" is the
 * second match, "all" is everything and "all.rat" is every match. "me" is the actor. Livings that
 * the actor has not noticed never match. The find_ functions tell the actor when they find nothing;
 * the match_ functions say nothing. */
#ifndef FRAY_COMMAND_MATCHING_H
#define FRAY_COMMAND_MATCHING_H

#include "fray/command/command.h"
#include "fray/world/item.h"

/* In `room`, which need not be the actor's. A player's whole name beats an earlier, partial match,
 * and the actor matches only as "me" or by its whole name. */
Living *match_living(const CommandContext *context, const Room *room, const char *typed);

/* In the actor's room. */
Living *find_living(const CommandContext *context, const char *typed);

/* Like match_living() in the actor's room, but with no number typed, a match that is `preferred`
 * beats an earlier one. */
Living *match_preferring(const CommandContext *context, const char *typed,
                         bool (*preferred)(const CommandContext *context, Living *living));

/* Like find_living(), but "rat" is a rat that the actor is fighting, if there is one, and is a
 * player or a pet only if there is no other. */
Living *find_foe(const CommandContext *context, const char *typed);

/* Anywhere in the game: by whole name, or by a prefix that only one name has. */
Living *find_player(const CommandContext *context, const char *typed);

/* Where to look for items: any mix of these, searched in this order. */
enum { CARRIED = 1 << 0, WORN = 1 << 1, IN_ROOM = 1 << 2, ANYWHERE = CARRIED | WORN | IN_ROOM };

Item *match_item(const CommandContext *context, unsigned places, const char *typed);
Item *find_item(const CommandContext *context, unsigned places, const char *typed);

/* These also take "all". They return an array that the caller frees with arrfree(), or NULL. */
Item **find_items(const CommandContext *context, unsigned places, const char *typed);
Item **find_items_inside(const CommandContext *context, const Item *container, const char *typed);

#endif
