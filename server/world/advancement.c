/* advancement.c - rolling a character, and its growth by exp. */
#include <string.h>

#include "fray/base/numbers.h"
#include "fray/world/player.h"
#include "fray/world/world.h"

static int32_t roll_stat(Dice *dice)
{
    int32_t total = 0;
    int32_t lowest = 6;
    for (int i = 0; i < 4; i++) {
        int32_t die = dice_die(dice, 6);
        total += die;
        lowest = min32(lowest, die);
    }
    return total - lowest;
}

void roll_stats(Dice *dice, int32_t stats[STAT_COUNT])
{
    /* Shuffles as it goes: each new score swaps into a random place. */
    for (int32_t i = 0; i < STAT_COUNT; i++) {
        int32_t score = roll_stat(dice);
        int32_t place = dice_between(dice, 0, i);
        stats[i] = place == i ? score : stats[place];
        stats[place] = score;
    }
}

static int32_t hp_per_level(const ClassDef *class_def, int32_t constitution)
{
    return max32(1, class_def->hp_per_level + stat_modifier(constitution));
}

int32_t class_max_hp(const ClassDef *class_def, int32_t level, int32_t constitution)
{
    int64_t hp = max32(1, class_def->hp + stat_modifier(constitution)) +
                 (int64_t)(level - 1) * hp_per_level(class_def, constitution);
    return hp < MAX_HP ? (int32_t)hp : MAX_HP;
}

void player_roll(World *world, Living *living)
{
    const ClassDef *class_def = living->player->class_def;
    roll_stats(&world->dice, living->stats);
    living->hp = living->max_hp = class_max_hp(class_def, living->level, living->stats[STAT_CON]);
    memcpy(living->skills, class_def->skills, sizeof living->skills);
    living_outfit(world, living, class_def->gear);
    living_touch(world, living);
}

int64_t exp_for_level(const Tuning *tuning, int32_t level)
{
    return (int64_t)tuning->level.exp_step * level * (level - 1) / 2;
}

static void gain_level(World *world, Living *living)
{
    int32_t gain = min32(hp_per_level(living->player->class_def, living->stats[STAT_CON]),
                         MAX_HP - living->max_hp);
    living->level++;
    stance_forget(&living->combat);
    living->max_hp += gain;
    living->hp += gain;
    EMIT(world, .kind = EVENT_LEVEL, .audience = TO_ACTOR, .wording = WORDING("level.gained"),
         .actor = role_of(living), .amount = living->level, .total = gain);
    if (living->room)
        TELL_SCRIPTS(world, HOOK_LEVEL, .room = living->room, .living = living);
}

void player_gain_exp(World *world, Living *living, int64_t exp)
{
    const Tuning *tuning = world_tuning(world);
    living->player->exp += exp;
    living_touch_urgently(world, living);
    while (living->level < tuning->level.max &&
           living->player->exp >= exp_for_level(tuning, living->level + 1))
        gain_level(world, living);
}
