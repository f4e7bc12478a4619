#include "fray/base/numbers.h"
#include "writer.h"

/* Those of a monster that says nothing. */
enum { USUAL_STAT = 10, USUAL_RESPAWN_SECONDS = 120 };

enum { WIMPY_PERCENT = 25, MAX_MARKUP = 10000 };

/* Every mobile's stats are 11 unless its file says otherwise. */
static bool is_notable(int32_t stat)
{
    return stat > 0 && stat_modifier(stat) != 0;
}

static void write_stats(Writer *writer, const Mobile *mobile)
{
    bool any = false;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        any |= is_notable(mobile->stats[stat]);
    if (!any)
        return;
    write_table(writer, "stats");
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (is_notable(mobile->stats[stat]))
            write_number(writer, STAT_NAMES[stat],
                         within(writer, STAT_NAMES[stat], mobile->stats[stat], 1, MAX_STAT),
                         USUAL_STAT);
    write_table_end(writer);
}

static void write_shop(Writer *writer, const Shop *shop)
{
    writer->record = &shop->record;
    write_table(writer, "shop");
    write_table(writer, "sells");
    ARRAY_EACH(vnum, shop->products) {
        const Record *product = record_find(writer->world, CIRCLE_OBJECTS, *vnum);
        if (product)
            write_reference(writer, NULL, product, 0);
        else
            WRITER_LOSE(writer, LOSS_SHOP, "there is no object %d to sell", *vnum);
    }
    write_table_end(writer);
    write_table(writer, "buys");
    for (Ware ware = 0; ware < WARE_COUNT; ware++)
        write_text(writer, NULL, shop->buys[ware] ? WARE_NAMES[ware] : "");
    write_table_end(writer);
    write_number(writer, "sell_percent",
                 within(writer, "sell_percent", shop->sell_percent, 100, MAX_MARKUP), -1);
    write_number(writer, "buy_percent", within(writer, "buy_percent", shop->buy_percent, 0, 100),
                 -1);
    write_table_end(writer);
}

/* A monster that is given no damage of its own wields what it carries. */
static bool is_armed(const Mobile *mobile, size_t outfit)
{
    if (!mobile->outfits)
        return false;
    ARRAY_EACH(copy, mobile->outfits[outfit]->equipped)
        if ((*copy)->object->type == TYPE_WEAPON)
            return true;
    return false;
}

static void write_outfit(Writer *writer, const Mobile *mobile, size_t outfit)
{
    uint32_t flags = mobile->flags;
    int32_t hp = scaled_hp(writer, mobile);
    writer->record = &mobile->record;
    write_opening(writer, "monster", &mobile->record, outfit);
    write_name(writer, mobile->record.name);
    write_text(writer, "keywords", mobile->keywords);
    write_description(writer, (const char *[]){mobile->in_room, mobile->description, NULL});

    write_number(writer, "level", scaled_level(mobile), 0);
    write_number(writer, "hp", hp, 0);
    if (!is_armed(mobile, outfit))
        write_die(writer, "damage", scaled_attack(writer, mobile));
    write_text(writer, "verb", attack_verb(mobile->attack_type));
    write_number(writer, "gold", within(writer, "gold", mobile->gold, 0, MAX_GOLD), 0);
    write_break(writer);

    /* A new character of CircleMUD's is neutral. */
    write_flag(writer, "aggressive",
               has_flag(flags, MOBILE_AGGRESSIVE) || has_flag(flags, MOBILE_ATTACKS_NEUTRAL));
    write_flag(writer, "wanders", !has_flag(flags, MOBILE_SENTINEL));
    write_flag(writer, "asleep", mobile->asleep);
    if (has_flag(flags, MOBILE_WIMPY))
        write_number(writer, "wimpy", percent_of(hp, WIMPY_PERCENT), 0);
    write_number(writer, "respawn", writer->zone->reset_seconds, USUAL_RESPAWN_SECONDS);
    write_stats(writer, mobile);
    if (mobile->outfits)
        write_copies(writer, "carries", mobile->outfits[outfit]->equipped);
    if (mobile->shop)
        write_shop(writer, mobile->shop);
    write_closing(writer);
}

void write_monster(Writer *writer, const Record *record)
{
    const Mobile *mobile = (const Mobile *)record;
    write_outfit(writer, mobile, 0);
    for (size_t outfit = 1; outfit < arrlenu(mobile->outfits); outfit++)
        write_outfit(writer, mobile, outfit);
}
