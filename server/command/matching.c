#include "matching.h"

#include <stdlib.h>
#include <strings.h>

#include "arguments.h"
#include "fray/base/text.h"
#include "fray/combat/feud.h"
#include "table.h"

/* No name needs more, and each byte costs a comparison with everything in the room. */
enum { LONGEST_NAME = 200 };

#define DIGITS "0123456789"

typedef struct {
    char keywords[LONGEST_NAME + 1];
    long skip; /* the matches yet to be passed over */
    bool numbered, all, everything;
} Search;

/* Takes the number from "2.rat", or from "rat 2" as LP players put it. */
static Search search_for_one(const char *typed)
{
    Search search = {0};
    size_t length = strlen(typed);
    size_t digits = strspn(typed, DIGITS);
    const char *space = strrchr(typed, ' ');
    if (digits && typed[digits] == '.') {
        search.skip = strtol(typed, NULL, 10) - 1;
        typed += digits + 1;
        length -= digits + 1;
    } else if (space && space[1] && !space[1 + strspn(space + 1, DIGITS)]) {
        search.skip = strtol(space, NULL, 10) - 1;
        length = (size_t)(space - typed);
    }
    search.numbered = typed[length] || digits;
    if (length <= LONGEST_NAME)
        memcpy(search.keywords, typed, length);
    return search;
}

static Search search_for_many(const char *typed)
{
    if (!argument_is_all(typed))
        return search_for_one(typed);
    const char *rest = typed + strlen("all");
    Search search = search_for_one(*rest ? rest + 1 : rest);
    search.all = true;
    search.everything = !*rest;
    return search;
}

bool names_self(const char *typed)
{
    static const char *const WORDS[] = {"me", "self", "myself", NULL};
    return text_index_of(typed, WORDS) >= 0;
}

typedef bool Preference(const CommandContext *context, Living *living);

static Living *match_in(const CommandContext *context, const Room *room, const char *typed,
                        Preference *preferred)
{
    Living *actor = context->actor;
    Living *named = names_self(typed) ? actor : player_find(context->world, typed);
    if (named && (named->room != room || !living_notices(actor, named)))
        named = NULL;
    /* A player who goes by a monster's name must not shield it. */
    if (named && (!preferred || names_self(typed) || (named != actor && room->def->pvp) ||
                  preferred(context, named)))
        return named;

    Search search = search_for_one(typed);
    Living *first = named;
    LIST_EACH(living, room->livings) {
        if (living == actor || !living_notices(actor, living) ||
            !living_answers_to(living, search.keywords) || (search.numbered && search.skip-- != 0))
            continue;
        if (search.numbered || !preferred || preferred(context, living))
            return living;
        first = first ? first : living;
    }
    return first;
}

Living *match_living(const CommandContext *context, const Room *room, const char *typed)
{
    return match_in(context, room, typed, NULL);
}

Living *match_preferring(const CommandContext *context, const char *typed, Preference *preferred)
{
    return match_in(context, context->actor->room, typed, preferred);
}

static Living *or_say_absent(const CommandContext *context, const char *typed, Living *living)
{
    if (!living)
        SAY(context, WORDING("find.no_living"), .text = typed);
    return living;
}

Living *find_living(const CommandContext *context, const char *typed)
{
    return or_say_absent(context, typed, match_living(context, context->actor->room, typed));
}

static bool is_foe(const CommandContext *context, Living *living)
{
    return are_foes(context->world, context->actor, living);
}

static bool is_fair_game(const CommandContext *context, Living *living)
{
    return !living_master(context->world, living)->player;
}

Living *find_foe(const CommandContext *context, const char *typed)
{
    Living *living = match_preferring(context, typed, is_foe);
    if (living && !is_foe(context, living))
        living = match_preferring(context, typed, is_fair_game);
    return or_say_absent(context, typed, living);
}

Living *find_player(const CommandContext *context, const char *typed)
{
    Living *found = names_self(typed) ? context->actor : player_find(context->world, typed);
    if (found)
        return found;
    size_t length = strlen(typed);
    ARRAY_EACH(player, context->world->players) {
        if (!length || strncasecmp(typed, (*player)->name, length) != 0)
            continue;
        if (found) {
            SAY(context, WORDING("find.several_players"), .text = typed);
            return NULL;
        }
        found = *player;
    }
    if (!found)
        SAY(context, WORDING("find.no_player"), .text = typed);
    return found;
}

/* Adds the list's matches that are worn, or those that are not. */
static void gather(Item ***found, Search *search, Item *items, bool worn)
{
    for (Item *item = items; item && (search->all || !*found); item = item->next)
        if ((item->slot != SLOT_NONE) == worn &&
            (search->everything || item_answers_to(item, search->keywords)) &&
            (search->all || search->skip-- == 0))
            arrput(*found, item);
}

static Item **gather_from(const Living *actor, unsigned places, Search search)
{
    Item **found = NULL;
    if (places & CARRIED)
        gather(&found, &search, actor->items, false);
    if (places & WORN)
        gather(&found, &search, actor->items, true);
    if (places & IN_ROOM)
        gather(&found, &search, actor->room->items, false);
    return found;
}

static void say_absent(const CommandContext *context, unsigned places, const char *typed)
{
    Search search = search_for_many(typed);
    const char *wording = NULL;
    if (places & IN_ROOM)
        wording = search.everything ? WORDING("find.nothing_here") : WORDING("find.not_here");
    else if (places & CARRIED)
        wording = search.everything ? WORDING("inventory.empty") : WORDING("find.not_carried");
    else
        wording = search.everything ? WORDING("equipment.empty") : WORDING("find.not_worn");
    SAY(context, wording, .text = search.all ? search.keywords : typed);
}

Item *match_item(const CommandContext *context, unsigned places, const char *typed)
{
    Item **found = gather_from(context->actor, places, search_for_one(typed));
    Item *item = found ? found[0] : NULL;
    arrfree(found);
    return item;
}

Item *find_item(const CommandContext *context, unsigned places, const char *typed)
{
    Item *item = match_item(context, places, typed);
    if (item)
        return item;
    Item *worn = places == CARRIED ? match_item(context, WORN, typed) : NULL;
    if (worn)
        SAY(context, WORDING("find.in_use"), .item = worn->name);
    else if (argument_is_all(typed))
        SAY(context, WORDING("find.one_at_a_time"));
    else
        say_absent(context, places, typed);
    return NULL;
}

Item **find_items(const CommandContext *context, unsigned places, const char *typed)
{
    Item **found = NULL;
    if (argument_is_all(typed)) {
        found = gather_from(context->actor, places, search_for_many(typed));
        if (!found)
            say_absent(context, places, typed);
        return found;
    }
    Item *item = find_item(context, places, typed);
    if (item)
        arrput(found, item);
    return found;
}

Item **find_items_inside(const CommandContext *context, const Item *container, const char *typed)
{
    Item **found = NULL;
    Search search = search_for_many(typed);
    gather(&found, &search, container->contents, false);
    if (!found)
        SAY(context, search.everything ? WORDING("look.empty") : WORDING("find.not_inside"),
            .text = search.all ? search.keywords : typed, .container = container->name);
    return found;
}
