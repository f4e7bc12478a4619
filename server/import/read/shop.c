#include <ctype.h>
#include <stdlib.h>

#include "fray/base/text.h"
#include "reader.h"

/* Before version 3 each list had a set length, and was padded with -1. */
enum { OLD_LIST_LENGTH = 5, MESSAGE_COUNT = 7, HOUR_COUNT = 4, MAX_PERCENT = 1000000 };

/* By number. A shop's list of what it buys may give either. */
static const char *const TYPE_NAMES[] = {
    "UNDEFINED", "LIGHT",         "SCROLL", "WAND", "STAFF", "WEAPON", "FIRE WEAPON", "MISSILE",
    "TREASURE",  "ARMOR",         "POTION", "WORN", "OTHER", "TRASH",  "TRAP",        "CONTAINER",
    "NOTE",      "LIQ CONTAINER", "KEY",    "FOOD", "MONEY", "PEN",    "BOAT",        "FOUNTAIN",
    NULL};

static int32_t read_number(Reader *reader, const char *what)
{
    return number_in(reader, read_words(reader, 1, what).words[0]);
}

static int32_t read_product(Reader *reader)
{
    return read_number(reader, "a list of numbers");
}

static int32_t read_type(Reader *reader)
{
    const char *word = read_words(reader, 1, "what the shop buys").words[0];
    if (!isalpha((unsigned char)*word))
        return number_in(reader, word);
    for (int32_t type = 0; TYPE_NAMES[type]; type++)
        if (text_abbreviates(word, TYPE_NAMES[type]))
            return type;
    return 0;
}

static int32_t *read_list(Reader *reader, int old_length, int32_t (*read_entry)(Reader *))
{
    int32_t *list = NULL;
    for (int i = 0; !reader->damaged && (reader->has_list_ends || i < old_length); i++) {
        int32_t entry = read_entry(reader);
        if (entry >= 0)
            arrput(list, entry);
        else if (reader->has_list_ends)
            break;
    }
    return list;
}

static int32_t read_percent(Reader *reader)
{
    const char *word = read_words(reader, 1, "the shop's profit").words[0];
    char *end = NULL;
    double percent = strtod(word, &end) * 100 + 0.5;
    if (end > word && percent >= 0 && percent <= MAX_PERCENT)
        return (int32_t)percent;
    reader_fail(reader, "\"%.40s\" should be a factor, such as 1.15", word);
    return 0;
}

static Ware ware_of_type(int32_t type)
{
    if (type == TYPE_WEAPON)
        return WARE_WEAPON;
    if (type == TYPE_ARMOUR || type == TYPE_WORN)
        return WARE_ARMOUR;
    if (type == TYPE_CONTAINER)
        return WARE_CONTAINER;
    return type == TYPE_POTION ? WARE_USABLE : WARE_OTHER;
}

void read_shop(Reader *reader, void *record)
{
    Shop *shop = record;
    shop->products = read_list(reader, OLD_LIST_LENGTH, read_product);
    shop->sell_percent = read_percent(reader);
    shop->buy_percent = read_percent(reader);
    int32_t *types = read_list(reader, OLD_LIST_LENGTH, read_type);
    ARRAY_EACH(type, types)
        shop->buys[ware_of_type(*type)] = true;
    arrfree(types);

    for (int i = 0; i < MESSAGE_COUNT; i++)
        read_string(reader);
    read_words(reader, 1, "the keeper's temper");
    read_words(reader, 1, "the shop's flags");
    shop->keeper = read_number(reader, "the keeper");
    read_words(reader, 1, "the shop's customers");
    int32_t *rooms = read_list(reader, 1, read_product);
    arrfree(rooms);
    for (int i = 0; i < HOUR_COUNT; i++)
        read_number(reader, "the shop's hours");
    READER_LOSE(reader, LOSS_SHOP_RULES, "kept by mobile %d", shop->keeper);
}
