/* character.c - Char.Vitals, Char.Status and Room.Info. */
#include <stdlib.h>
#include <zlib.h>

#include "fray/base/numbers.h"
#include "fray/combat/fatigue.h"
#include "gmcp.h"

static Vitals vitals_of(const World *world, const Living *body)
{
    const Living *enemy = opponent_of(body);
    return (Vitals){
        .hp = body->hp,
        .max_hp = body->max_hp,
        .fatigue = fatigue_now(world, body).spent,
        .max_fatigue = fatigue_limit(world, body),
        .enemy_percent = enemy ? (int32_t)((int64_t)enemy->hp * 100 / enemy->max_hp) : -1,
        .level = body->level,
        .exp = body->player->exp,
    };
}

static void send_vitals(Session *session, Vitals vitals)
{
    const Tuning *tuning = world_tuning(world_of(session));
    json_int_t floor = exp_for_level(tuning, vitals.level);
    json_t *body = json_pack("{si si si si si si sI sI}", "hp", vitals.hp, "maxhp", vitals.max_hp,
                             "fatigue", vitals.fatigue, "maxfatigue", vitals.max_fatigue, "mv",
                             max32(vitals.max_fatigue - vitals.fatigue, 0), "maxmv",
                             vitals.max_fatigue, "xp", vitals.exp > floor ? vitals.exp - floor : 0,
                             "maxxp", exp_for_level(tuning, vitals.level + 1) - floor);
    if (vitals.enemy_percent >= 0)
        json_object_set_new(body, "enemypct", json_integer(vitals.enemy_percent));
    gmcp_send(session, "Char.Vitals", body);
}

/* Mudlet merges this into the last one, so every key is always there. */
static void update_status(Gmcp *gmcp, const Living *body)
{
    const Living *enemy = opponent_of(body);
    json_t *effects = json_array();
    ARRAY_EACH(effect, body->combat.effects)
        json_array_append_new(effects, json_string(effect->def->id));
    json_t *status = json_pack(
        "{ss ss si sI si ss ss so}", "name", body->name, "class", body->player->class_def->id,
        "level", body->level, "exp", (json_int_t)body->player->exp, "gold", body->gold, "position",
        POSTURE_NAMES[body->posture], "enemy", enemy ? enemy->name : "", "effects", effects);
    char *json = json_dumps(status, JSON_COMPACT);
    json_decref(status);
    if (json && (!gmcp->status || strcmp(json, gmcp->status) != 0))
        connection_send_gmcp(gmcp->session->connection, "Char.Status", json);
    free(gmcp->status);
    gmcp->status = json;
}

static void on_recovery(void *world, Timer *timer)
{
    Session *session = CONTAINER_OF(timer, Gmcp, recovery)->session;
    if (session->connection)
        connection_output(session->connection);
}

void gmcp_update_character(Gmcp *gmcp, const Living *body)
{
    Realm *realm = realm_of(gmcp->session);
    Vitals vitals = vitals_of(realm->world, body);
    update_status(gmcp, body);
    if (memcmp(&vitals, &gmcp->vitals, sizeof vitals) != 0)
        send_vitals(gmcp->session, vitals);
    gmcp->vitals = vitals;
    if ((vitals.hp < vitals.max_hp || vitals.fatigue) && !timer_is_running(&gmcp->recovery)) {
        world_start_timer(realm->world, &gmcp->recovery, realm->world->round_ms, on_recovery);
        realm_set_alarm(realm);
    }
}

/* From its id, so that a client's saved map outlasts changes to the world. Mudlet takes 31 bits. */
static json_t *number_of(const RoomDef *room)
{
    return json_integer(
        (json_int_t)(crc32_z(0, (const Bytef *)room->id, strlen(room->id)) % INT32_MAX) + 1);
}

void gmcp_send_room(Gmcp *gmcp, const Room *room)
{
    const RoomDef *def = room->def;
    if (!gmcp->room_is_stale && gmcp->room == def &&
        memcmp(gmcp->doors, room->doors, sizeof gmcp->doors) == 0)
        return;
    gmcp->room_is_stale = false;
    gmcp->room = def;
    memcpy(gmcp->doors, room->doors, sizeof gmcp->doors);

    json_t *exits = json_object();
    json_t *closed = json_array();
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        if (!def->exits[way].to)
            continue;
        json_object_set_new(exits, DIRECTION_INITIALS[way], number_of(def->exits[way].to));
        if (!room_exit_is_open(room, way))
            json_array_append_new(closed, json_string(DIRECTION_INITIALS[way]));
    }
    gmcp_send(gmcp->session, "Room.Info",
              json_pack("{so ss ss so so}", "num", number_of(def), "name", def->title, "area",
                        def->zone, "exits", exits, "closed", closed));
}
