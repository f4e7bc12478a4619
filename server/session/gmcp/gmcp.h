/* gmcp.h - what the files of this folder share. */
#ifndef FRAY_SESSION_GMCP_GMCP_H
#define FRAY_SESSION_GMCP_GMCP_H

#include <jansson.h>

#include "../state.h"
#include "writer.h"

typedef enum { MODULE_CHAR, MODULE_ROOM, MODULE_COMM, MODULE_FIGHT, MODULE_BOARD } Module;

typedef struct {
    int32_t hp, max_hp, fatigue, max_fatigue;
    int32_t enemy_percent; /* -1 with no enemy */
    int32_t level;
    int64_t exp;
} Vitals;

/* What the client has been told, so that only changes are sent. */
typedef struct Gmcp {
    Session *session;
    unsigned unwanted; /* a bit for each Module */

    Vitals vitals;
    Timer recovery; /* health and fatigue come back with no text to show for it */
    char *status;   /* or NULL */

    const void *room, *map; /* only ever compared */
    uint8_t doors[DIRECTION_COUNT];
    int64_t fight; /* its number, or 0 */
    bool room_is_stale, fight_is_stale;
} Gmcp;

/* Where each combatant stands in one round's order. */
typedef struct {
    int64_t fight; /* its number, or 0 */
    int32_t round;
    uint32_t *by_slot; /* an stb_ds array */
} TurnPlaces;

typedef struct {
    int64_t fight;
    const void *map; /* only ever compared */
    char *json;      /* or NULL */
} WrittenMap;

/* What is worked out for one viewer of a fight and kept for the next. */
typedef struct GmcpCommons {
    Buffer draft;
    TurnPlaces places;
    WrittenMap map;
} GmcpCommons;

static inline GmcpCommons *commons_of(const Gmcp *gmcp)
{
    return gmcp->session->sessions->gmcp_commons;
}

static inline bool gmcp_wants(const Gmcp *gmcp, Module module)
{
    return !(gmcp->unwanted >> module & 1);
}

/* link.c */

/* Takes over `body`. */
void gmcp_send(Session *session, const char *package, json_t *body);

/* An empty buffer to write a body in, until the next call. */
Buffer *gmcp_draft(const Gmcp *gmcp);
void gmcp_send_written(const Gmcp *gmcp, const char *package, Buffer *json);

/* news.c */

/* `shared` is as in Screen. */
void gmcp_send_news(Gmcp *gmcp, const Event *event, Buffer *shared);

/* character.c */

void gmcp_update_character(Gmcp *gmcp, const Living *body);
void gmcp_send_room(Gmcp *gmcp, const Room *room);

/* fight.c */

/* Null for nobody. */
void gmcp_write_id(Buffer *json, const char *key, LivingId id);

void gmcp_note_fight_event(Gmcp *gmcp, const Event *event);
void gmcp_send_fight(Gmcp *gmcp, const Living *body);

/* replays.c */

void gmcp_list_replays(Session *session, json_t *body);
void gmcp_get_replay(Session *session, json_t *body);

#endif
