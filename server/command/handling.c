#include "handling.h"

#include <ctype.h>
#include <stdio.h>

#include "arguments.h"
#include "fray/action/items.h"
#include "fray/base/numbers.h"
#include "fray/base/text.h"
#include "fray/combat/corpse.h"
#include "matching.h"

/* Each try searches the room, so a long line of words must not mean as many searches. */
enum { MAX_WORDS_IN_NAME = 8 };

size_t handle_items(const CommandContext *context, Item **items, const char *typed,
                    Handling handling)
{
    bool choosy = handling.suits && argument_is_all(typed);
    size_t tried = 0;
    ARRAY_EACH(item, items) {
        if (choosy && !handling.suits(context, *item, handling.with))
            continue;
        tried++;
        if (!handling.act(context, *item, handling.with))
            break;
    }
    arrfree(items);
    return tried;
}

/* A corpse that is someone else's to loot is meant only if nothing else fits. */
static Item *first_container(const CommandContext *context, Item *items, const char *typed)
{
    Item *barred = NULL;
    LIST_EACH(item, items) {
        if (!item_is_container(context->world, item) || !item_answers_to(item, typed))
            continue;
        if (!corpse_barred_by(context->world, item, context->actor))
            return item;
        barred = barred ? barred : item;
    }
    return barred;
}

Item *match_container(const CommandContext *context, const char *typed)
{
    Item *found = first_container(context, context->actor->items, typed);
    if (!found)
        found = first_container(context, context->actor->room->items, typed);
    return found ? found : match_item(context, ANYWHERE, typed);
}

Item *find_container(const CommandContext *context, const char *typed)
{
    Item *found = match_container(context, typed);
    return found ? found : find_item(context, ANYWHERE, typed);
}

bool names_container(const CommandContext *context, const char *typed)
{
    const Item *item = match_container(context, typed);
    return item && item_is_container(context->world, item);
}

char *cut_ending(const CommandContext *context, char *argument, Recogniser *recognises)
{
    char *gap = strchr(argument, ' ');
    for (int words = 0; gap && words < MAX_WORDS_IN_NAME; words++) {
        char *ending = gap + strspn(gap, " ");
        if (recognises(context, ending)) {
            *gap = '\0';
            return ending;
        }
        gap = strchr(ending, ' ');
    }
    return NULL;
}

bool names_gold(const char *typed, int32_t *amount)
{
    static const char *const WORDS[] = {"gold", "coins", "coin", "gold coins", "gold coin", NULL};
    bool is_counted = isdigit((unsigned char)*typed) || *typed == '-';
    size_t length = is_counted ? strcspn(typed, " ") : argument_is_all(typed) ? strlen("all") : 0;
    if (text_index_of(typed + length + strspn(typed + length, " ."), WORDS) < 0)
        return false;

    int64_t number = is_counted ? 0 : MAX_GOLD;
    if (is_counted) {
        char digits[24];
        snprintf(digits, sizeof digits, "%.*s", (int)length, typed);
        parse_integer(digits, 1, INT64_MAX, &number);
    }
    *amount = number > INT32_MAX ? INT32_MAX : (int32_t)number;
    return true;
}
