#include <stdarg.h>
#include <stdio.h>

#include "fray/base/text.h"
#include "records.h"

enum { MAX_DETAIL = 300 };

static const char *const HEADINGS[LOSS_COUNT] = {
    [LOSS_DAMAGED] = "damaged records and unreadable files, left out",
    [LOSS_UNLISTED_FILE] = "files that no index lists, left out",
    [LOSS_DUPLICATE] = "records whose number was already taken, left out",
    [LOSS_TRIGGER] = "triggers, to be written again in Lua",
    [LOSS_TRIGGER_USE] = "places where a trigger was attached",
    [LOSS_SPECIAL_PROCEDURE] = "monsters marked as having a special procedure",
    [LOSS_QUEST] = "quests",
    [LOSS_EXIT] = "exits that lead nowhere; any description is kept",
    [LOSS_KEY] = "locks whose key does not exist",
    [LOSS_RESET] = "resets that cannot run",
    [LOSS_RESET_LIMIT] = "resets that a limit on copies stops, as it would at boot",
    [LOSS_DEATH_TRAP] = "death traps, now harmless rooms",
    [LOSS_SHOP] = "shops and wares that refer to nothing, and keepers' second shops",
    [LOSS_SHOP_RULES] = "shops' own messages, hours, rooms and choice of customers",
    [LOSS_ITEM_MAGIC] = "spells in scrolls, wands, staves and potions",
    [LOSS_ITEM_USE] = "lights, food, drink and boats, now plain items",
    [LOSS_ITEM_BONUS] = "items' bonuses to stats and rolls",
    [LOSS_ITEM_SLOT] = "items worn in a place that Fray lacks, moved to the nearest",
    [LOSS_ITEM_RULES] = "items' flags, levels, timers and rent",
    [LOSS_MOBILE_TRAITS] = "monsters' alignment, sex, affects, saves and other flags",
    [LOSS_ROOM_TRAITS] = "rooms' terrain, darkness and other flags",
    [LOSS_DOOR_TRAITS] = "hidden doors, now in plain sight",
    [LOSS_ZONE_RULES] = "zones' flags and level limits",
    [LOSS_OUT_OF_RANGE] = "numbers brought within Fray's limits",
    [LOSS_UNKNOWN_FIELD] = "fields that stock CircleMUD and tbaMUD do not have",
    [LOSS_COLOUR] = "records whose colour codes or control characters were removed",
    [LOSS_ENCODING] = "records that were not UTF-8, read as Latin-1",
};

void lose(Losses *losses, Loss loss, const Record *record, const char *format, ...)
{
    char detail[MAX_DETAIL];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detail, sizeof detail, format, arguments);
    va_end(arguments);

    Buffer *places = &losses->places[loss];
    text_add_printable(places, record->path, strlen(record->path));
    if (record->line)
        buffer_format(places, ":%d", record->line);
    if (record->noun)
        buffer_format(places, ": %s %d", record->noun, record->vnum);
    buffer_add_text(places, ": ");
    text_add_printable(places, detail, strlen(detail));
    buffer_add_byte(places, '\n');
    losses->counts[loss]++;
}

void losses_summarise(const Losses *losses, Buffer *out)
{
    for (Loss loss = 0; loss < LOSS_COUNT; loss++)
        if (losses->counts[loss])
            buffer_format(out, "%7zu  %s\n", losses->counts[loss], HEADINGS[loss]);
}

void losses_list(const Losses *losses, Buffer *out)
{
    for (Loss loss = 0; loss < LOSS_COUNT; loss++) {
        if (!losses->counts[loss])
            continue;
        buffer_format(out, "\n== %s (%zu)\n", HEADINGS[loss], losses->counts[loss]);
        buffer_add(out, losses->places[loss].data, losses->places[loss].length);
    }
}

void losses_free(Losses *losses)
{
    for (Loss loss = 0; loss < LOSS_COUNT; loss++)
        buffer_free(&losses->places[loss]);
}
