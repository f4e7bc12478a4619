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

static void send_vitals(const Gmcp *gmcp, Vitals vitals)
{
    const Tuning *tuning = world_tuning(world_of(gmcp->session));
    int64_t floor = exp_for_level(tuning, vitals.level);
    Buffer *json = gmcp_draft(gmcp);
    write_opening(json, NULL, '{');
    write_number(json, "hp", vitals.hp);
    write_number(json, "maxhp", vitals.max_hp);
    write_number(json, "fatigue", vitals.fatigue);
    write_number(json, "maxfatigue", vitals.max_fatigue);
    write_number(json, "mv", max32(vitals.max_fatigue - vitals.fatigue, 0));
    write_number(json, "maxmv", vitals.max_fatigue);
    write_number(json, "xp", vitals.exp > floor ? vitals.exp - floor : 0);
    write_number(json, "maxxp", exp_for_level(tuning, vitals.level + 1) - floor);
    if (vitals.enemy_percent >= 0)
        write_number(json, "enemypct", vitals.enemy_percent);
    write_closing(json, '}');
    gmcp_send_written(gmcp, "Char.Vitals", json);
}

/* Mudlet merges this into the last one, so every key is always there. */
static void write_status(Buffer *json, const Living *body)
{
    const Living *enemy = opponent_of(body);
    write_opening(json, NULL, '{');
    write_string(json, "name", body->name);
    write_string(json, "class", body->player->class_def->id);
    write_number(json, "level", body->level);
    write_number(json, "exp", body->player->exp);
    write_number(json, "gold", body->gold);
    write_string(json, "position", POSTURE_NAMES[body->posture]);
    write_string(json, "enemy", enemy ? enemy->name : "");
    write_opening(json, "effects", '[');
    ARRAY_EACH(effect, body->combat.effects)
        write_string(json, NULL, effect->def->id);
    write_closing(json, ']');
    write_closing(json, '}');
}

static void update_status(Gmcp *gmcp, const Living *body)
{
    Buffer *json = gmcp_draft(gmcp);
    write_status(json, body);
    if (gmcp->status && strcmp(buffer_text(json), gmcp->status) == 0)
        return;
    gmcp_send_written(gmcp, "Char.Status", json);
    free(gmcp->status);
    gmcp->status = string_copy(buffer_text(json));
}

static void on_recovery(void *world, Timer *timer)
{
    connection_output(CONTAINER_OF(timer, Gmcp, recovery)->session->connection);
}

void gmcp_update_character(Gmcp *gmcp, const Living *body)
{
    Realm *realm = realm_of(gmcp->session);
    Vitals vitals = vitals_of(realm->world, body);
    update_status(gmcp, body);
    if (memcmp(&vitals, &gmcp->vitals, sizeof vitals) != 0)
        send_vitals(gmcp, vitals);
    gmcp->vitals = vitals;
    /* Each update puts it off, so that one who is sent something every round costs no more writes.
     */
    if (vitals.hp < vitals.max_hp || vitals.fatigue) {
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
