/* The `journey` command. Each operation returns false, having said why, if it changes nothing. */
#include <strings.h>

#include "fray/base/memory.h"
#include "fray/world/player.h"
#include "fray/world/world.h"
#include "journey.h"

typedef bool Operation(World *world, Living *player, Journey *journey, const char *argument);

static Character create(const World *world, Class class)
{
    return (Character){class, class_numbers(world, class).life};
}

static bool add_hero(World *world, Living *player, Journey *journey, const char *argument)
{
    Class class = class_named(*argument ? argument : player->player->class_def->id);
    if (class == NO_CLASS)
        return REFUSE(world, player, WORDING("journey.bad_class"));
    if (journey->hero.class)
        return REFUSE(world, player, WORDING("journey.one_hero"));
    if (!class_is_hero(class))
        return REFUSE(world, player, WORDING("journey.not_a_hero"));
    journey->hero = create(world, class);
    NOTIFY(world, player, WORDING("journey.hero_created"), .text = player->name);
    return true;
}

static bool add_monster(World *world, Living *player, Journey *journey, const char *argument)
{
    Class class = class_named(argument);
    if (class == NO_CLASS)
        return REFUSE(world, player, WORDING("journey.bad_class"));
    if (journey->monsters[JOURNEY_MONSTERS - 1].class)
        return REFUSE(world, player, WORDING("journey.two_monsters"), .amount = JOURNEY_MONSTERS);
    if (class_is_hero(class))
        return REFUSE(world, player, WORDING("journey.not_a_monster"));
    Character *place = journey->monsters;
    while (place->class)
        place++;
    *place = create(world, class);
    NOTIFY(world, player, WORDING("journey.monster_created"), .detail = CLASS_NAMES[class]);
    return true;
}

static bool begin(World *world, Living *player, Journey *journey, const char *argument)
{
    if (journey->status != IDLE)
        return REFUSE(world, player, WORDING("journey.begun_already"));
    if (!journey->hero.class || !journey->monsters[JOURNEY_MONSTERS - 1].class)
        return REFUSE(world, player, WORDING("journey.not_ready"));
    journey->status = IN_PROGRESS;
    NOTIFY(world, player, WORDING("journey.begins"));
    return true;
}

/* The monsters fall in order, so the last speaks for all. */
static bool is_decided(const Journey *journey)
{
    return journey->status != IDLE &&
           (!journey->hero.life || !journey->monsters[JOURNEY_MONSTERS - 1].life);
}

static bool fight(World *world, Living *player, Journey *journey, const char *argument)
{
    if (journey->status == IDLE)
        return REFUSE(world, player, WORDING("journey.not_begun"));
    if (is_decided(journey))
        return REFUSE(world, player, WORDING("journey.fought_already"));
    if (!player->combat.fight)
        journey_start_fight(world, player);
    return false;
}

static bool finish(World *world, Living *player, Journey *journey, const char *argument)
{
    if (!is_decided(journey))
        return REFUSE(world, player, WORDING("journey.not_over"));
    journey->status = FINISHED;
    NOTIFY(world, player, journey->hero.life ? WORDING("journey.won") : WORDING("journey.lost"));
    NOTIFY(world, player, WORDING("journey.again"));
    return true;
}

static void show_character(World *world, Living *player, Character character, const char *wording)
{
    if (character.class)
        NOTIFY(world, player, wording, .text = player->name, .detail = CLASS_NAMES[character.class],
               .amount = character.life, .total = class_numbers(world, character.class).damage);
}

static bool status(World *world, Living *player, Journey *journey, const char *argument)
{
    static const char *const WORDINGS[STATUS_COUNT] = {
        WORDING("journey.idle"), WORDING("journey.in_progress"), WORDING("journey.finished")};
    NOTIFY(world, player, WORDINGS[journey->status]);
    show_character(world, player, journey->hero, WORDING("journey.hero"));
    for (int i = 0; i < JOURNEY_MONSTERS; i++)
        show_character(world, player, journey->monsters[i], WORDING("journey.monster"));
    return false;
}

static bool start_anew(World *world, Living *player, Journey *journey, const char *argument)
{
    *journey = (Journey){0};
    NOTIFY(world, player, WORDING("journey.new"));
    return true;
}

static bool run_journey(World *world, Living *player, const char *argument)
{
    static const struct {
        const char *name;
        Operation *run;
    } OPERATIONS[] = {{"hero", add_hero}, {"monster", add_monster}, {"begin", begin},
                      {"fight", fight},   {"finish", finish},       {"status", status},
                      {"new", start_anew}};
    size_t length = strcspn(argument, " \t");
    Operation *operation = NULL;
    int matches = 0;
    for (size_t i = 0; i < COUNT_OF(OPERATIONS); i++) {
        if (strncasecmp(argument, OPERATIONS[i].name, length) == 0) {
            operation = OPERATIONS[i].run;
            matches++;
        }
    }
    Journey journey = journey_of(player);
    const char *rest = argument + length + strspn(argument + length, " \t");
    if (!length)
        status(world, player, &journey, rest);
    if (matches != 1)
        NOTIFY(world, player, WORDING("journey.usage"));
    else if (operation(world, player, &journey, rest))
        journey_keep(world, player, &journey);
    return true;
}

const ControllerCommand JOURNEY_COMMANDS[] = {{"journey", run_journey, false}, {0}};
