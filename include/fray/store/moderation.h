/* moderation.h - bans and the audit log. Times are Unix seconds. store_save() tells when a change
 * is on disk. */
#ifndef FRAY_STORE_MODERATION_H
#define FRAY_STORE_MODERATION_H

#include "fray/store/store.h"

typedef struct {
    const char *target; /* "Ann", "203.0.113.7", "203.0.113.0/24" or "2001:db8::/32" */
    const char *reason, *banned_by;
    int64_t until; /* TIME_NEVER if for good */
} Ban;

/* Copies the ban, and replaces any on the same target. False if the target is neither a name, an
 * address nor a range. */
bool store_ban(Store *store, const Ban *ban);

/* False if there was no ban on exactly this target. */
bool store_unban(Store *store, const char *target);

/* The ban in force on a name, or on an address written as text. NULL if there is none. It lasts
 * until the next change to the bans. */
const Ban *store_find_ban(const Store *store, const char *name_or_address);

/* Those in force, oldest first. */
void store_each_ban(const Store *store, void (*visit)(void *context, const Ban *ban),
                    void *context);

typedef struct {
    int64_t time;
    const char *actor;   /* a character's name, or where else the command came from */
    const char *command; /* as typed, less any password */
    const char *outcome;
} AuditEntry;

void store_audit(Store *store, const char *actor, const char *command, const char *outcome);

/* The entries last only for this call. */
typedef void AuditRead(void *context, const AuditEntry *entries, size_t count, const char *error);

/* The latest `limit` entries, oldest first. */
void store_read_audit(Store *store, int32_t limit, AuditRead *read, void *context);

#endif
