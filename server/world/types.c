#include "fray/world/types.h"

#include "fray/base/text.h"
#include "fray/world/definitions.h"

const char *const DIRECTION_NAMES[] = {"north",     "east",      "south",     "west",
                                       "up",        "down",      "northeast", "northwest",
                                       "southeast", "southwest", NULL};
const char *const DIRECTION_INITIALS[] = {"n",  "e",  "s",  "w",  "u", "d",
                                          "ne", "nw", "se", "sw", NULL};
const char *const STAT_NAMES[] = {"str", "dex", "con", "int", "wis", "cha", NULL};
const char *const STAT_TITLES[] = {"STR", "DEX", "CON", "INT", "WIS", "CHA", NULL};
const char *const REACH_NAMES[] = {"melee", "polearm", "ranged", NULL};
const char *const SKILL_NAMES[] = {"melee", "polearm", "ranged", "two_weapons",
                                   "parry", "dodge",   "block",  NULL};
const char *const DEFENCE_NAMES[] = {"auto", "parry", "dodge", "block", NULL};
const char *const SIZE_NAMES[] = {"tiny", "small", "medium", "large", "huge", NULL};
const char *const SLOT_NAMES[] = {"none", "main_hand", "off_hand", "head",   "body", "arms",
                                  "legs", "feet",      "neck",     "finger", NULL};
const char *const POSTURE_NAMES[] = {"standing", "resting", "sleeping", NULL};
const char *const AIM_NAMES[] = {"enemy", "ally", "self", NULL};
const char *const WARE_NAMES[] = {"weapon", "armour", "container", "usable", "other", NULL};
const char *const DOOR_STATE_NAMES[] = {"open", "closed", "locked", NULL};

Direction direction_parse(const char *typed)
{
    int by_initials = text_index_of(typed, DIRECTION_INITIALS);
    if (by_initials >= 0)
        return (Direction)by_initials;
    Direction way = 0;
    while (way < DIRECTION_COUNT && !text_abbreviates(typed, DIRECTION_NAMES[way]))
        way++;
    return way;
}

Direction direction_opposite(Direction direction)
{
    static const Direction OPPOSITES[] = {[NORTH] = SOUTH,
                                          [EAST] = WEST,
                                          [SOUTH] = NORTH,
                                          [WEST] = EAST,
                                          [UP] = DOWN,
                                          [DOWN] = UP,
                                          [NORTHEAST] = SOUTHWEST,
                                          [NORTHWEST] = SOUTHEAST,
                                          [SOUTHEAST] = NORTHWEST,
                                          [SOUTHWEST] = NORTHEAST,
                                          [NO_DIRECTION] = NO_DIRECTION};
    return OPPOSITES[direction];
}

void tally_add(Tally *sum, const Tally *part)
{
    sum->exp += part->exp;
    sum->damage_given += part->damage_given;
    sum->damage_taken += part->damage_taken;
    sum->kills += part->kills;
    sum->fighting_ms += part->fighting_ms;
}
