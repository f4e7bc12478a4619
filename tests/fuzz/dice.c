/* Dice that are accepted are within the limits, and read the same once written out again. */
#include "fray/base/dice.h"
#include "fuzz.h"

static void check(DiceRoll roll)
{
    REQUIRE(roll.count >= 0 && roll.count <= DICE_MAX_COUNT);
    REQUIRE(roll.sides >= 0 && roll.sides <= DICE_MAX_SIDES);
    REQUIRE(abs(roll.bonus) <= DICE_MAX_BONUS);

    int32_t total = dice_roll(&(Dice){0}, roll) - roll.bonus;
    REQUIRE(total >= roll.count && total <= roll.count * roll.sides);

    char *text = roll.count ? string_format("%dd%d%+d", roll.count, roll.sides, roll.bonus)
                            : string_format("%d", roll.bonus);
    DiceRoll again = {0};
    REQUIRE(dice_parse(text, &again) && memcmp(&roll, &again, sizeof roll) == 0);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    DiceRoll roll = {.count = -1};
    if (dice_parse(text, &roll))
        check(roll);
    else
        REQUIRE(roll.count == -1);
    free(text);
    return 0;
}
