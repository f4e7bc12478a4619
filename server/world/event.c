#include "fray/world/event.h"

#include "fray/world/living.h"

const char *const EVENT_KIND_NAMES[] = {
    [EVENT_NOTICE] = "notice",       [EVENT_REFUSAL] = "refusal",   [EVENT_SPEECH] = "speech",
    [EVENT_DEPARTURE] = "departure", [EVENT_ARRIVAL] = "arrival",   [EVENT_FIGHT_START] = "start",
    [EVENT_FIGHT_JOIN] = "join",     [EVENT_FIGHT_MERGE] = "merge", [EVENT_FIGHT_SPLIT] = "split",
    [EVENT_FIGHT_LEAVE] = "leave",   [EVENT_FIGHT_END] = "end",     [EVENT_ROUND] = "round",
    [EVENT_QUEUE] = "queue",         [EVENT_MISS] = "miss",         [EVENT_DAMAGE] = "damage",
    [EVENT_HEALING] = "healing",     [EVENT_EFFECT] = "effect",     [EVENT_FLIGHT] = "flight",
    [EVENT_DEATH] = "death",         [EVENT_YIELD] = "yield",       [EVENT_PAYOUT] = "payout",
    [EVENT_CORPSE] = "corpse",       [EVENT_LEVEL] = "level",       [EVENT_TALLY] = "tally",
    [EVENT_TURN] = "turn",           [EVENT_STEP] = "step",         [EVENT_BOARD] = "board",
    [EVENT_KIND_COUNT] = NULL,
};

Role role_of(const Living *living)
{
    if (!living)
        return (Role){0};
    return (Role){living->id, living->name, living->hp, living->max_hp, living->player != NULL};
}
