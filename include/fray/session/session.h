/* session.h - a visitor's stay, from the first prompt until their character leaves the game.
 *
 * Each character in the game has one session, even once its link has dropped. A session may end
 * with any turn of the loop, so whatever waits keeps the character's name and finds it again. */
#ifndef FRAY_SESSION_SESSION_H
#define FRAY_SESSION_SESSION_H

#include "fray/net/network.h"
#include "fray/session/realm.h"
#include "fray/store/characters.h"

typedef struct Sessions Sessions;
typedef struct Session Session;

/* Each gets `context` first, and may be NULL. */
typedef struct {
    void *context;

    /* Why this visitor may not come in, as a sentence for them; NULL to let them. It is asked when
     * they connect, with a NULL name, then once they give a name, and last as they enter. */
    const char *(*refusal)(void *context, const char *name, const Address *address);

    /* The character is in its room after a login, new or not. */
    void (*logged_in)(void *context, Session *session);

    /* A player of any role typed `@` and then `line`. */
    void (*admin_command)(void *context, Session *session, const char *line);
} SessionHooks;

typedef struct {
    const char *game_name;
    Time login_patience;  /* for each answer */
    Time link_dead_grace; /* how long a body stays once it could have quit */
    bool load_test;       /* wrong passwords slow nobody down */
    SessionHooks hooks;

    /* As in NetworkHandlers; or NULL. */
    void (*report_status)(void *status_context, StatusReport *report);
    void *status_context;
} SessionOptions;

typedef struct {
    int64_t playing; /* characters in the game, the link-dead included */
    int64_t link_dead, logging_in;
    int64_t logins, wrong_passwords; /* since the start */
} SessionCounts;

Sessions *sessions_create(Realm *realm, const SessionOptions *options);

/* Replaces those of the options. */
void sessions_set_hooks(Sessions *sessions, const SessionHooks *hooks);

/* For network_create(). */
NetworkHandlers sessions_handlers(Sessions *sessions);

/* While frozen, as for a restart, everyone's lines wait and no prompt is shown. */
void sessions_freeze(Sessions *sessions, bool frozen);

/* Says that the server is stopping, and ends every session. The bodies stay for store_close(). */
void sessions_hang_up(Sessions *sessions);

/* After sessions_hang_up(), once the network and the store have gone and before the world does. */
void sessions_destroy(Sessions *sessions);

SessionCounts sessions_count(const Sessions *sessions);

/* Oldest first, logins included. `visit` may kick the session that it is given. */
void sessions_each(Sessions *sessions, void (*visit)(void *context, Session *session),
                   void *context);

/* By its character's name, in any case. NULL unless that is in the game. */
Session *sessions_find(const Sessions *sessions, const char *name);

/* NULL for a monster, or a character that is not in the game. */
Session *session_of(const Living *living);

/* NULL until it has logged in. */
Living *session_body(const Session *session);

/* NULL once the link has dropped. */
Connection *session_connection(const Session *session);

/* For VIEW_SAY and view_text(). A prompt follows by itself. */
Screen *session_screen(Session *session);

/* These are read at login: whoever changes one also tells the store. `until` is as in Account. */
AccountRole session_role(const Session *session);
void session_set_role(Session *session, AccountRole role);
void session_mute(Session *session, int64_t until);

/* Since its last line. */
Time session_idle_time(const Session *session);

/* Hangs up, and saves and removes its character at once, fight or no fight. Say why first. */
void session_kick(Session *session);

/* `character` is NULL on error, or if there is no such character. An offline one is in no room,
 * and `room` is where it will come back. Call living_touch() after changing it. */
typedef void CharacterVisitor(void *context, Living *character, Room *room, const Account *account,
                              const char *error);

/* Runs `visit` once on a character, online or not, as a step of a later turn of the loop. The name
 * is normalised. store_save() then tells when any change is on disk. */
void realm_visit_character(Realm *realm, const char *name, CharacterVisitor *visit, void *context);

#endif
