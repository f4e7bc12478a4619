/* Bans are all kept in memory, so that a visitor is checked without waiting for the disk. */
#include <stdlib.h>
#include <time.h>

#include "fray/base/memory.h"
#include "fray/net/address.h"
#include "fray/store/moderation.h"
#include "state.h"

/* clang-format off */
static TABLE(BANS, "bans", Ban,
    COLUMN(Ban, "target", TEXT, target),
    COLUMN(Ban, "reason", TEXT, reason),
    COLUMN(Ban, "banned_by", TEXT, banned_by),
    COLUMN(Ban, "until", INT64, until));
/* clang-format on */

typedef struct {
    AddressText key; /* equal targets have equal keys; a name fits too */
    bool is_range;
    AddressRange range;
} Target;

typedef struct {
    Ban ban;
    Target target;
    char *reason, *banned_by;
} HeldBan;

static bool parse_target(const char *text, Target *target)
{
    *target = (Target){0};
    target->is_range = address_range_parse(text, &target->range);
    if (target->is_range)
        target->key = address_range_text(&target->range);
    return target->is_range || player_name_normalise(text, target->key.text);
}

static void drop(void *context, const char *key, void *value)
{
    HeldBan *held = value;
    name_map_remove(&((Store *)context)->bans, key);
    free(held->reason);
    free(held->banned_by);
    free(held);
}

static const HeldBan *hold(Store *store, const Ban *ban)
{
    Target target;
    if (!parse_target(ban->target, &target))
        return NULL;
    HeldBan *held = memory_zeroed(sizeof *held);
    held->target = target;
    held->reason = string_copy(ban->reason ? ban->reason : "");
    held->banned_by = string_copy(ban->banned_by);
    held->ban = (Ban){held->target.key.text, held->reason, held->banned_by, ban->until};
    HeldBan *earlier = name_map_get(&store->bans, target.key.text);
    if (earlier)
        drop(store, target.key.text, earlier);
    name_map_put(&store->bans, target.key.text, held);
    return held;
}

void bans_open(Store *store)
{
    Arena arena = {0};
    Ban *bans = table_read(&store->database, &BANS, "WHERE until > strftime('%s') ORDER BY rowid",
                           NULL, &arena);
    ARRAY_EACH(ban, bans)
        hold(store, ban);
    arrfree(bans);
    arena_free(&arena);
}

void bans_close(Store *store)
{
    name_map_each(&store->bans, drop, store);
}

bool store_ban(Store *store, const Ban *ban)
{
    const HeldBan *held = hold(store, ban);
    if (!held)
        return false;
    batch_put(&store->pending, &BANS, &held->ban);
    saving_note_pending(store, NULL);
    return true;
}

static bool is_in_force(const HeldBan *held)
{
    return held && held->ban.until > time(NULL);
}

bool store_unban(Store *store, const char *target)
{
    Target parsed;
    HeldBan *held =
        parse_target(target, &parsed) ? name_map_get(&store->bans, parsed.key.text) : NULL;
    if (!is_in_force(held))
        return false;
    batch_delete_named(&store->pending, &BANS, parsed.key.text);
    saving_note_pending(store, NULL);
    drop(store, parsed.key.text, held);
    return true;
}

typedef struct {
    Address address;
    const HeldBan *found;
} Search;

static void match_range(void *context, const char *key, void *value)
{
    Search *search = context;
    const HeldBan *held = value;
    if (held->target.is_range && address_range_contains(&held->target.range, &search->address) &&
        is_in_force(held))
        search->found = held;
}

const Ban *store_find_ban(const Store *store, const char *name_or_address)
{
    Search search = {0};
    char name[MAX_NAME_LENGTH + 1];
    if (player_name_normalise(name_or_address, name))
        search.found = name_map_get(&store->bans, name);
    else if (address_parse(name_or_address, &search.address))
        name_map_each(&store->bans, match_range, &search);
    return is_in_force(search.found) ? &search.found->ban : NULL;
}

typedef struct {
    void (*visit)(void *context, const Ban *ban);
    void *context;
} Visitor;

static void visit_if_in_force(void *context, const char *key, void *value)
{
    const Visitor *visitor = context;
    const HeldBan *held = value;
    if (is_in_force(held))
        visitor->visit(visitor->context, &held->ban);
}

void store_each_ban(const Store *store, void (*visit)(void *context, const Ban *ban), void *context)
{
    name_map_each(&store->bans, visit_if_in_force, &(Visitor){visit, context});
}
