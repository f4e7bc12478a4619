/* moderation.c - roles, bans, mutes, passwords and announcements. */
#include <ctype.h>
#include <sodium.h>
#include <stdio.h>
#include <time.h>

#include "arguments.h"
#include "fray/base/memory.h"
#include "fray/base/text.h"
#include "fray/net/connection.h"
#include "fray/store/moderation.h"
#include "report.h"
#include "table.h"

#define TELL(request, session, ...) \
    VIEW_SAY((request)->admin->realm->view, session_screen(session), __VA_ARGS__)

static const char *printable(Request *request, const char *text)
{
    Buffer clean = {0};
    text_add_printable(&clean, text ? text : "", text ? strlen(text) : 0);
    const char *kept = arena_copy(&request->memory, buffer_text(&clean));
    buffer_free(&clean);
    return kept;
}

static void grant_role(Request *request, Living *character, Room *room, const Account *account)
{
    int role = need_choice(request, request->arguments[1], ACCOUNT_ROLE_NAMES);
    if (role < 0)
        return;
    store_set_role(request_store(request), character->name, role);
    Session *session = session_of(character);
    if (session) {
        session_set_role(session, role);
        TELL(request, session, WORDING("admin.granted"), .detail = ACCOUNT_ROLE_NAMES[role]);
    }
    request_say(request, "%s now has the role of %s.", character->name, ACCOUNT_ROLE_NAMES[role]);
    request_answer_once_saved(request, NULL);
}

static void grant(Request *request)
{
    with_character(request, grant_role);
}

static void kick(Request *request)
{
    Session *session = sessions_find(request->admin->sessions, request->arguments[0]);
    if (!session) {
        request_refuse(request, "Nobody called '%s' is in the game.", request->arguments[0]);
        return;
    }
    const char *reason = printable(request, request->arguments[1]);
    request_say(request, "Kicked %s.", session_body(session)->name);
    TELL(request, session, *reason ? WORDING("admin.kicked_because") : WORDING("admin.kicked"),
         .text = reason);
    session_kick(session);
    request_answer(request, NULL);
}

const char *ban_refusal(void *context, const char *name, const Address *address)
{
    Admin *admin = context;
    const Store *store = admin->realm->store;
    const Ban *ban = name ? store_find_ban(store, name) : NULL;
    if (!ban && address)
        ban = store_find_ban(store, address_text(address).text);
    if (!ban)
        return NULL;
    admin->ban_notice.length = 0;
    buffer_format(&admin->ban_notice, "You are banned %s%s%s", report_term(ban->until).text,
                  *ban->reason ? ": " : ".", ban->reason);
    return buffer_text(&admin->ban_notice);
}

static void kick_if_banned(void *context, Session *session)
{
    Admin *admin = context;
    const Living *body = session_body(session);
    const Connection *link = session_connection(session);
    const char *notice =
        ban_refusal(admin, body ? body->name : NULL, link ? connection_address(link) : NULL);
    if (notice) {
        view_text(admin->realm->view, session_screen(session), notice);
        session_kick(session);
    }
}

/* With nothing typed, it is for good. */
static bool need_term(Request *request, const char *typed, int64_t *until)
{
    int64_t duration = 0;
    if (typed && !need_duration(request, typed, &duration))
        return false;
    *until = typed ? time(NULL) + duration : TIME_NEVER;
    return true;
}

static void ban(Request *request)
{
    /* The time may be left out before a reason. */
    char **arguments = request->arguments;
    bool timed = arguments[1] && isdigit((unsigned char)*arguments[1]);
    Ban ban = {.target = arguments[0], .banned_by = request_asker(request)};
    if (!need_term(request, timed ? arguments[1] : NULL, &ban.until))
        return;
    const char *first_word = timed || !arguments[1] ? "" : arguments[1];
    const char *rest = arguments[2] ? arguments[2] : "";
    char *reason = string_format("%s%s%s", first_word, *first_word && *rest ? " " : "", rest);
    ban.reason = printable(request, reason);
    free(reason);
    if (!store_ban(request_store(request), &ban)) {
        request_refuse(request, "'%s' is not a name, an address or a range such as 192.0.2.0/24.",
                       ban.target);
        return;
    }
    sessions_each(request->admin->sessions, kick_if_banned, request->admin);
    request_say(request, "Banned %s %s.", ban.target, report_term(ban.until).text);
    request_answer_once_saved(request, NULL);
}

static void unban(Request *request)
{
    if (!store_unban(request_store(request), request->arguments[0])) {
        request_refuse(request, "There is no ban on '%s'. 'bans' lists them.",
                       request->arguments[0]);
        return;
    }
    request_say(request, "Lifted the ban on %s.", request->arguments[0]);
    request_answer_once_saved(request, NULL);
}

static void add_ban(void *rows, const Ban *ban)
{
    json_t *until = ban->until == TIME_NEVER ? NULL : json_string(report_time(ban->until).text);
    json_array_append_new(rows, json_pack("{ss so? ss ss}", "target", ban->target, "until", until,
                                          "by", ban->banned_by, "reason", ban->reason));
}

static void bans(Request *request)
{
    json_t *rows = json_array();
    store_each_ban(request_store(request), add_ban, rows);
    request_answer(request, rows);
}

static void set_mute(Request *request, Living *character, int64_t until)
{
    store_set_mute(request_store(request), character->name, until);
    Session *session = session_of(character);
    if (session) {
        session_mute(session, until);
        TELL(request, session, until ? WORDING("admin.muted") : WORDING("admin.unmuted"),
             .detail = report_term(until).text);
    }
    request_answer_once_saved(request, NULL);
}

static void mute_character(Request *request, Living *character, Room *room, const Account *account)
{
    int64_t until = 0;
    if (need_term(request, request->arguments[1], &until)) {
        request_say(request, "Muted %s %s.", character->name, report_term(until).text);
        set_mute(request, character, until);
    }
}

static void mute(Request *request)
{
    with_character(request, mute_character);
}

static void unmute_character(Request *request, Living *character, Room *room,
                             const Account *account)
{
    request_say(request, "%s may speak again.", character->name);
    set_mute(request, character, 0);
}

static void unmute(Request *request)
{
    with_character(request, unmute_character);
}

static void on_hashed(void *context, const char *hash)
{
    Request *request = context;
    char name[MAX_NAME_LENGTH + 1];
    if (!hash || request->admin->closed || !player_name_normalise(request->arguments[0], name)) {
        request->text.length = 0;
        request_refuse(request, "The password could not be changed.");
        return;
    }
    store_set_password(request_store(request), name, hash);
    request_answer_once_saved(request, NULL);
}

/* Made here, so that no password is ever in a shell's history or a process list. */
static void reset_password(Request *request, Living *character, Room *room, const Account *account)
{
    static const char UNMISTAKABLE[] = "abcdefghjkmnpqrstuvwxyz23456789";
    char password[15] = "";
    for (size_t i = 0; i < sizeof password - 1; i++)
        password[i] = UNMISTAKABLE[randombytes_uniform(sizeof UNMISTAKABLE - 1)];
    request_say(request, "The new password of %s is %s", character->name, password);
    password_hash(request->admin->realm->passwords, password, on_hashed, request);
}

static void password(Request *request)
{
    with_character(request, reset_password);
}

static void broadcast(Request *request)
{
    World *world = request_world(request);
    EMIT(world, .kind = EVENT_NOTICE, .audience = TO_EVERYONE,
         .wording = WORDING("admin.broadcast"), .text = printable(request, request->arguments[0]));
    request_say(request, "Told %td player%s.", arrlen(world->players),
                arrlen(world->players) == 1 ? "" : "s");
    request_answer(request, NULL);
}

const AdminCommand MODERATION_COMMANDS[] = {
    {"grant", "NAME ROLE", ROLE_ADMIN, grant, "make someone a player, builder or admin", 0},
    {"kick", "NAME [REASON]", ROLE_ADMIN, kick, "save and disconnect a player", TAKES_TEXT},
    {"ban", "TARGET [TIME] [REASON]", ROLE_ADMIN, ban, "keep out a name, an address or a range",
     TAKES_TEXT},
    {"unban", "TARGET", ROLE_ADMIN, unban, "lift a ban", 0},
    {"bans", "", ROLE_ADMIN, bans, "list the bans in force", 0},
    {"mute", "NAME [TIME]", ROLE_ADMIN, mute, "stop someone talking", 0},
    {"unmute", "NAME", ROLE_ADMIN, unmute, "let them talk again", 0},
    {"password", "NAME", ROLE_ADMIN, password, "give someone a new, random password", SECRET},
    {"broadcast", "TEXT", ROLE_ADMIN, broadcast, "tell every player", TAKES_TEXT},
    {0},
};
