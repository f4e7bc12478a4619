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

    void (*report_status)(void *context, StatusReport *report);
} SessionHooks;

typedef struct {
    const char *game_name;
    Time login_patience;  /* for each answer */
    Time link_dead_grace; /* how long a body stays once it could have quit */
    bool load_test;       /* wrong passwords slow nobody down */
    SessionHooks hooks;
} SessionOptions;

/* What an account may do. It is read at login: whoever changes it also tells the store. */
typedef struct {
    AccountRole role;
    int64_t muted_until; /* as in Account */
} Standing;

typedef struct {
    int64_t playing; /* characters in the game, the link-dead included */
    int64_t link_dead, logging_in;
    int64_t logins, wrong_passwords; /* since the start */
} SessionCounts;

Sessions *sessions_create(Realm *realm, const SessionOptions *options);

/* For network_create(). */
NetworkHandlers sessions_handlers(Sessions *sessions);

/* The first step of a shutdown or restart: from now on no session asks the store for anything. */
void sessions_freeze(Sessions *sessions);

/* Says that the server is stopping, and hangs up on everyone. */
void sessions_hang_up(Sessions *sessions);

/* After the network and the store have gone, and before the world does. */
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

Standing *session_standing(Session *session);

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
