/* reports.c - how the server is doing, and who is doing what. */
#include <time.h>

#include "arguments.h"
#include "fray/combat/daemon.h"
#include "fray/net/connection.h"
#include "fray/store/leaderboard.h"
#include "fray/store/moderation.h"
#include "report.h"
#include "table.h"

enum { USUAL_ROWS = 20, MOST_ROWS = 10000 };

static void status(Request *request)
{
    const Admin *admin = request->admin;
    const World *world = request_world(request);
    SessionCounts sessions = sessions_count(admin->sessions);
    StoreFigures store = store_figures(request_store(request));
    request_answer(
        request,
        json_pack("{ss sI sI sI sI sI sI sI ss?}", "version", admin->options.version, "uptime",
                  (json_int_t)(time(NULL) - admin->started_at), "players",
                  (json_int_t)sessions.playing, "link_dead", (json_int_t)sessions.link_dead,
                  "logging_in", (json_int_t)sessions.logging_in, "fights",
                  (json_int_t)world->combat->fight_count, "rooms", (json_int_t)arrlen(world->rooms),
                  "unsaved", (json_int_t)store.queued, "save_error", store.error));
}

static json_t *fight_id(const Fight *fight)
{
    return fight ? json_integer(fight->number) : json_null();
}

static void add_player(void *players, Session *session)
{
    const Living *body = session_body(session);
    if (!body || !body->room)
        return;
    const Connection *link = session_connection(session);
    json_array_append_new(
        players,
        json_pack("{ss si ss so sI ss so}", "name", body->name, "level", body->level, "room",
                  body->room->def->id, "fight", fight_id(body->combat.fight), "idle",
                  (json_int_t)(session_idle_time(session) / 1000), "link",
                  link ? connection_transport(link) : "dead", "address",
                  link ? json_string(address_text(connection_address(link)).text) : json_null()));
}

static void who(Request *request)
{
    json_t *players = json_array();
    sessions_each(request->admin->sessions, add_player, players);
    request_answer(request, players);
}

static void fights(Request *request)
{
    const World *world = request_world(request);
    json_t *result = json_array();
    LIST_EACH(fight, world->combat->fights) {
        json_t *names = json_array();
        ARRAY_EACH(member, fight->members)
            json_array_append_new(names, json_string((*member)->name));
        json_array_append_new(
            result,
            json_pack("{so ss ss si sI si so}", "id", fight_id(fight), "room", fight->room->def->id,
                      "controller", fight->controller->name, "round", fight->round, "seconds",
                      (json_int_t)((world->now - fight->started_at) / 1000), "quiet",
                      fight->quiet_rounds < 0 ? 0 : fight->quiet_rounds, "combatants", names));
    }
    request_answer(request, result);
}

static bool need_row_count(Request *request, const char *typed, int64_t *count)
{
    *count = USUAL_ROWS;
    return !typed || need_number(request, typed, 1, MOST_ROWS, count);
}

static void answer_with_rows(Request *request, json_t *rows, const char *error)
{
    if (error) {
        json_decref(rows);
        request_refuse(request, "The database could not be read: %s", error);
    } else {
        request_answer(request, rows);
    }
}

static void on_leaders(void *request, const Leader *leaders, size_t count, const char *error)
{
    json_t *rows = json_array();
    for (const Leader *leader = leaders; count--; leader++)
        json_array_append_new(rows, json_pack("{ss ss si sI}", "name", leader->name, "class",
                                              leader->class_id, "level", leader->level, "score",
                                              (json_int_t)leader->score));
    answer_with_rows(request, rows, error);
}

static void leaders(Request *request)
{
    const char *typed = request->arguments[0];
    int measure = need_choice(request, typed ? typed : "exp", LEADERBOARD_MEASURES);
    int64_t count = 0;
    if (measure >= 0 && need_row_count(request, request->arguments[1], &count))
        store_read_leaders(request_store(request), measure, (int32_t)count, on_leaders, request);
}

static void on_audit(void *request, const AuditEntry *entries, size_t count, const char *error)
{
    json_t *rows = json_array();
    for (const AuditEntry *entry = entries; count--; entry++)
        json_array_append_new(
            rows, json_pack("{ss ss ss ss}", "time", report_time(entry->time).text, "by",
                            entry->actor, "command", entry->command, "outcome", entry->outcome));
    answer_with_rows(request, rows, error);
}

static void audit(Request *request)
{
    int64_t count = 0;
    if (need_row_count(request, request->arguments[0], &count))
        store_read_audit(request_store(request), (int32_t)count, on_audit, request);
}

static void metrics(Request *request)
{
    const AdminHost *host = &request->admin->options.host;
    host->add_metrics(host->context, &request->text);
    request_answer(request, NULL);
}

const AdminCommand REPORT_COMMANDS[] = {
    {"status", "", ROLE_ADMIN, status, "count players, fights and unsaved changes", 0},
    {"who", "", ROLE_ADMIN, who, "list the players in the game", 0},
    {"fights", "", ROLE_BUILDER, fights, "list the running fights", 0},
    {"leaders", "[MEASURE] [COUNT]", ROLE_ADMIN, leaders, "rank all characters, online or not", 0},
    {"audit", "[COUNT]", ROLE_ADMIN, audit, "list the latest uses of these commands", 0},
    {"metrics", "", ROLE_ADMIN, metrics, "print figures in Prometheus's format", 0},
    {0},
};
