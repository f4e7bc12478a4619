/* Keeps each player's last blow given and taken, for `why`. */
#include <string.h>

#include "fray/base/memory.h"
#include "steps.h"

static LastBlows *last_blows_of(Living *player)
{
    if (!player->combat.last_blows)
        player->combat.last_blows = memory_zeroed(sizeof(LastBlows));
    return player->combat.last_blows;
}

/* A name that is too long is cut between characters, never inside one. */
static void copy_name(char copy[REMEMBERED_NAME_SIZE], const char *name)
{
    size_t length = strnlen(name, REMEMBERED_NAME_SIZE - 1);
    while (length > 0 && ((unsigned char)name[length] & 0xc0) == 0x80)
        length--;
    memcpy(copy, name, length);
    copy[length] = '\0';
}

static void keep(RememberedBlow *kept, const Blow *blow, const Living *opponent)
{
    kept->terms = blow->terms;
    copy_name(kept->opponent, opponent->name);
    copy_name(kept->weapon, blow->arm->item ? blow->arm->item->name : "");
}

void blow_remember(const Blow *blow)
{
    Living *attacker = blow->attacker;
    Living *target = blow->target;
    if (attacker->player)
        keep(&last_blows_of(attacker)->given, blow, target);
    if (target->player)
        keep(&last_blows_of(target)->taken, blow, attacker);
}
