#include "journey.h"

#include <stdio.h>
#include <stdlib.h>

#include "fray/base/numbers.h"
#include "fray/base/text.h"
#include "fray/world/player.h"
#include "fray/world/world.h"

#define NOTE_JOURNEY "journey"

const char *const CLASS_NAMES[] = {"",       "Warrior",  "Rogue", "Sorcerer",
                                   "Zombie", "Skeleton", "Holem", NULL};

Class class_named(const char *name)
{
    return (Class)max32(NO_CLASS, text_index_of(name, CLASS_NAMES));
}

JourneyNumbers class_numbers(const World *world, Class class)
{
    const JourneyTuning *rules = &world_tuning(world)->journey;
    const JourneyNumbers numbers[CLASS_COUNT] = {
        [WARRIOR] = rules->warrior, [ROGUE] = rules->rogue,       [SORCERER] = rules->sorcerer,
        [ZOMBIE] = rules->zombie,   [SKELETON] = rules->skeleton, [HOLEM] = rules->holem};
    return numbers[class];
}

/* Reads the next number of a note, or 0 if there is no such number below `limit`. */
static int32_t take_number(const char **text, int32_t limit)
{
    char *rest = NULL;
    long number = strtol(*text, &rest, 10);
    *text = rest;
    return number > 0 && number < limit ? (int32_t)number : 0;
}

static Character take_character(const char **text)
{
    Class class = (Class)take_number(text, CLASS_COUNT);
    return (Character){class, take_number(text, MAX_HP)};
}

Journey journey_of(const Living *player)
{
    const char *text = player_note(player, NOTE_JOURNEY);
    Journey journey = {0};
    if (!text)
        return journey;
    journey.status = (Status)take_number(&text, STATUS_COUNT);
    journey.hero = take_character(&text);
    bool complete = class_is_hero(journey.hero.class);
    for (int i = 0; i < JOURNEY_MONSTERS; i++) {
        journey.monsters[i] = take_character(&text);
        complete &= journey.monsters[i].class >= ZOMBIE;
    }
    return complete || journey.status == IDLE ? journey : (Journey){0};
}

void journey_keep(World *world, Living *player, const Journey *journey)
{
    Buffer text = {0};
    buffer_format(&text, "%d %d %d", journey->status, journey->hero.class, journey->hero.life);
    for (int i = 0; i < JOURNEY_MONSTERS; i++)
        buffer_format(&text, " %d %d", journey->monsters[i].class, journey->monsters[i].life);
    player_set_note(world, player, NOTE_JOURNEY, buffer_text(&text));
    buffer_free(&text);
}
