#include "fray/base/dice.h"

#include <ctype.h>
#include <stddef.h>

static const char *skip_spaces(const char *text)
{
    while (*text == ' ')
        text++;
    return text;
}

/* Returns the text after the number and any spaces, or NULL. */
static const char *read_number(const char *text, int32_t limit, int32_t *number)
{
    if (!isdigit((unsigned char)*text))
        return NULL;
    for (*number = 0; isdigit((unsigned char)*text); text++) {
        *number = *number * 10 + (*text - '0');
        if (*number > limit)
            return NULL;
    }
    return skip_spaces(text);
}

bool dice_parse(const char *text, DiceRoll *roll)
{
    DiceRoll parsed = {.count = 1};
    text = skip_spaces(text);
    if (tolower((unsigned char)*text) != 'd') {
        text = read_number(text, DICE_MAX_BONUS, &parsed.count);
        if (text && !*text) {
            *roll = (DiceRoll){.bonus = parsed.count};
            return true;
        }
    }
    if (!text || tolower((unsigned char)*text) != 'd' || parsed.count > DICE_MAX_COUNT)
        return false;

    text = read_number(skip_spaces(text + 1), DICE_MAX_SIDES, &parsed.sides);
    if (text && (*text == '+' || *text == '-')) {
        int32_t sign = *text == '-' ? -1 : 1;
        text = read_number(skip_spaces(text + 1), DICE_MAX_BONUS, &parsed.bonus);
        parsed.bonus *= sign;
    }
    if (!text || *text || !parsed.count || !parsed.sides)
        return false;
    *roll = parsed;
    return true;
}
