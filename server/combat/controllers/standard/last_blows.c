/* Keeps each player's last blow given and taken, for `why`. */
#include <string.h>

#include "fray/base/memory.h"
#include "steps.h"

/* A name that is too long is cut between characters, never inside one. */
static void copy_name(char copy[REMEMBERED_NAME_SIZE], const char *name)
{
    size_t length = strnlen(name, REMEMBERED_NAME_SIZE - 1);
    while (length > 0 && ((unsigned char)name[length] & 0xc0) == 0x80)
        length--;
    memcpy(copy, name, length);
    copy[length] = '\0';
}

static void keep(RememberedBlow **place, const Blow *blow, const Living *opponent)
{
    RememberedBlow *kept = *place = *place ? *place : memory_zeroed(sizeof *kept);
    kept->terms = blow->terms;
    copy_name(kept->opponent, opponent->name);
    copy_name(kept->weapon, blow->arm->item ? blow->arm->item->name : "");
}

void blow_remember(const Blow *blow)
{
    Living *attacker = blow->attacker;
    Living *target = blow->target;
    if (attacker->player)
        keep(&attacker->combat.last_given, blow, target);
    if (target->player)
        keep(&target->combat.last_taken, blow, attacker);
}
