/* What players can type under the d20 rules. */
#include <stdlib.h>
#include <strings.h>

#include "d20.h"
#include "fray/base/buffer.h"
#include "fray/base/numbers.h"
#include "fray/base/text.h"
#include "fray/combat/daemon.h"
#include "fray/combat/travel.h"
#include "fray/world/world.h"

enum { MOST_LISTED = 30 };

/* Those whom `fight N` counts, for the caller to free. Monsters come first, so that their numbers
 * stay as players come and go. */
static Living **numbered_livings(const World *world, const Living *viewer)
{
    Living **livings = NULL;
    for (int enemies = 1; enemies >= 0; enemies--)
        LIST_EACH(living, viewer->room->livings)
            if (living != viewer && d20_is_enemy(world, living) == enemies &&
                living_notices(viewer, living))
                arrput(livings, living);
    return livings;
}

static void show_sheet(World *world, Living *viewer, const Living *living, int32_t number)
{
    Buffer stats = {0};
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        buffer_format(&stats, "%s%s %d (%+d)", stat ? " " : "", STAT_TITLES[stat],
                      living->stats[stat], living_modifier(living, stat));
    NOTIFY(world, viewer, number ? WORDING("d20.sheet") : WORDING("d20.own_sheet"),
           .target = d20_role(world, living), .amount = number,
           .total = d20_armour_class(world, living), .text = buffer_text(&stats));
    buffer_free(&stats);
}

static bool look(World *world, Living *actor, const char *argument)
{
    if (*argument && strcasecmp(argument, "around") != 0)
        return true;
    Living **livings = numbered_livings(world, actor);
    int32_t count = (int32_t)arrlen(livings);
    show_sheet(world, actor, actor, 0);
    for (int32_t i = 0; i < min32(count, MOST_LISTED); i++)
        show_sheet(world, actor, livings[i], i + 1);
    if (count > MOST_LISTED)
        NOTIFY(world, actor, WORDING("list.more"), .amount = count - MOST_LISTED);
    arrfree(livings);
    return true;
}

/* The number in the list that was typed, or of the first with that name. 0 if there is none. */
static int32_t number_meant(Living **livings, const char *typed)
{
    int64_t number = 0;
    if (!*typed || parse_integer(typed, 1, arrlen(livings), &number))
        return (int32_t)number;
    for (int32_t i = 0; i < arrlen(livings); i++)
        if (living_answers_to(livings[i], typed))
            return i + 1;
    return 0;
}

static bool fight(World *world, Living *actor, const char *argument)
{
    Living **livings = numbered_livings(world, actor);
    int32_t number = number_meant(livings, argument);
    if (!livings) {
        NOTIFY(world, actor, WORDING("d20.nobody"));
    } else if (!*argument) {
        look(world, actor, "");
        NOTIFY(world, actor, WORDING("d20.fight_whom"));
    } else if (number) {
        combat_attack(world, actor, livings[number - 1]);
    } else {
        bool is_number = text_is_digits(argument + (*argument == '-'));
        NOTIFY(world, actor,
               is_number ? WORDING("d20.no_such_number") : WORDING("d20.not_a_number"),
               .text = argument, .amount = arrlen(livings));
    }
    arrfree(livings);
    return true;
}

/* The common command would judge by the standard rules, under which health itself may differ. */
static bool consider(World *world, Living *actor, const char *argument)
{
    Living **livings = numbered_livings(world, actor);
    int32_t number = number_meant(livings, argument);
    if (number) {
        show_sheet(world, actor, actor, 0);
        show_sheet(world, actor, livings[number - 1], number);
    }
    arrfree(livings);
    return number;
}

/* Takes back a `run` that is waiting for the next round. The common command does the rest. */
static bool attack(World *world, Living *actor, const char *argument)
{
    if (actor->combat.flight.wanted)
        NOTIFY(world, actor, WORDING("d20.stands_ground"));
    actor->combat.flight.wanted = false;
    return false;
}

static bool run(World *world, Living *actor, const char *argument)
{
    Direction way = direction_parse(argument);
    if (*argument && way == NO_DIRECTION)
        NOTIFY(world, actor, WORDING("d20.run_where"), .text = argument);
    else
        combat_flee(world, actor, way);
    return true;
}

/* `f` is short for `flee` elsewhere, and still is in a fight. */
static bool fight_or_run(World *world, Living *actor, const char *argument)
{
    bool runs = actor->combat.fight && (!*argument || direction_parse(argument) != NO_DIRECTION);
    return (runs ? run : fight)(world, actor, argument);
}

static bool health(World *world, Living *actor, const char *argument)
{
    NOTIFY(world, actor, WORDING("d20.health"));
    return true;
}

static bool rest(World *world, Living *actor, const char *argument)
{
    if (actor->hp < actor->max_hp || actor->combat.fight || actor->posture == POSTURE_SLEEPING)
        return false;
    NOTIFY(world, actor, WORDING("d20.nothing_to_heal"));
    return true;
}

static bool blank_line(World *world, Living *actor, const char *argument)
{
    NOTIFY(world, actor, WORDING("d20.blank"));
    return true;
}

const ControllerCommand D20_COMMANDS[] = {
    {"fight", fight, false},       {"kill", attack, false},
    {"run", run, false},           {"health", health, false},
    {"rest", rest, false},         {"look", look, true},
    {"consider", consider, false}, {"f", fight_or_run, false},
    {"", blank_line, false},       {0},
};
