/* state.h - what the files of this module share. */
#ifndef FRAY_SESSION_STATE_H
#define FRAY_SESSION_STATE_H

#include "fray/base/memory.h"
#include "fray/command/command.h"
#include "fray/session/session.h"
#include "fray/world/player.h"

struct Sessions {
    Realm *realm;
    SessionOptions options;
    CommandTable *commands;
    Session *all;     /* a list, oldest first */
    NameMap guessers; /* by household; see guessing.c */
    Buffer unread;    /* takes what is said to those who cannot read it */
    struct GmcpCommons *gmcp_commons;
    int64_t logins, wrong_passwords;
    size_t next_start; /* of the start rooms, for a new character */
    bool frozen, stopping;
    int32_t restoring; /* characters not yet back after a restart */
};

typedef struct {
    const char *wording;
    bool hidden;
    void (*answer)(Session *session, char *line);
} Question;

/* What a session remembers between the questions of a login or a change of password. */
typedef struct {
    const Question *question;
    char name[MAX_NAME_LENGTH + 1];
    char *password, *hash; /* or NULL */
    int32_t answers, wrong_passwords;
    bool by_credentials; /* the client awaits a verdict */
    Timer timer;         /* for the answer, or for a turn to try a password */
    Session *session;
} Dialogue;

/* What a session does once its wait is over. `result` is an error or a hash, and may be NULL. */
typedef void Sequel(Session *session, const char *result);
typedef void AccountSequel(Session *session, const Account *account, const char *error);

struct Session {
    Screen screen;
    Sessions *sessions;
    Session *prev, *next;
    Connection *connection; /* or NULL */
    Living *body;           /* or NULL; a new character is in no room until it is on disk */
    Dialogue *dialogue;     /* NULL while lines are commands */
    AccountRole role;
    struct Gmcp *gmcp; /* NULL unless the client speaks GMCP */
    Time last_line_at;

    Playback *playback; /* or NULL */

    Timer link_dead_timer;
    bool fought_link_dead;

    bool waiting; /* lines wait their turn meanwhile */
    union {
        Sequel *result;
        AccountSequel *account;
    } sequel;
    PasswordJob *job; /* or NULL */

    bool unsighted; /* reads nothing until everyone is back after a restart */
    bool ended;
    int32_t holders; /* the list, the connection and a callback each keep it in memory */
};

static inline Realm *realm_of(const Session *session)
{
    return session->sessions->realm;
}

static inline World *world_of(const Session *session)
{
    return realm_of(session)->world;
}

#define SESSION_SAY(session, ...) VIEW_SAY(realm_of(session)->view, &(session)->screen, __VA_ARGS__)

/* session.c */

Session *session_create(Sessions *sessions, Connection *connection);
void session_release(Session *session);

/* Hangs up, and lets go of the body without removing it from the game. */
void session_end(Session *session);

/* Binds the body to this session. A session that had it is ended. */
void session_possess(Session *session, Living *body, const Account *account);
void session_configure_screen(Session *session);
void session_show_prompt(Session *session);
AddressText session_address(const Session *session);
void session_tell_room(Session *session, const char *wording);

/* waiting.c: a session waits for one thing at a time. An ended session's sequel does not run. */

void session_set_waiting(Session *session, bool waiting);

/* A wait of any other kind. When it is over, answer only if session_wake() is true, and either way
 * call session_end_wait(). */
void session_begin_wait(Session *session);
bool session_wake(Session *session);
void session_end_wait(Session *session);

void session_await_save(Session *session, Sequel *sequel);
void session_await_account(Session *session, const char *name, AccountSequel *sequel);

/* Checks the dialogue's password against `hash`, or with NULL hashes it. Then forgets it. */
void session_await_password(Session *session, const char *hash, Sequel *sequel);
void session_cancel_password(Session *session);

/* dialogue.c */

/* Begins a dialogue if there is none. */
void dialogue_ask(Session *session, const Question *question);
void dialogue_answer(Session *session, char *line);
void dialogue_end(Session *session);

/* Counts an answer. False, having ended the dialogue, if there have been too many. */
bool dialogue_take_answer(Session *session);

/* Each replaces what the dialogue held. NULL wipes it. */
void dialogue_keep_password(Dialogue *dialogue, const char *password);
void dialogue_keep_hash(Dialogue *dialogue, const char *hash);

/* The two steps of choosing a password. Each says what is wrong if it returns false. */
bool dialogue_propose_password(Session *session, const char *line);
bool dialogue_confirm_password(Session *session, const char *line);

/* guessing.c */

/* Checks the dialogue's password against its hash, once the visitor's address may try another. */
void guessing_check(Session *session, Sequel *sequel);

/* Ends the dialogue's wait for its turn or for a hash, if there is one. The sequel is not called.
 */
void guessing_cancel_check(Session *session);
void guessing_note_wrong(Session *session);
void guessing_forget_all(Sessions *sessions);

/* login.c, creation.c and password_change.c */

void login_greet(Session *session);
void login_ask_name(Session *session);

/* Answers the questions of name and password at once. It makes no new character. */
void login_with_credentials(Session *session, const char *name, const char *password);

/* False, having hung up, if the dialogue's character may not come in. */
bool login_is_allowed(Session *session);

/* Ends the dialogue and, if the body is in no room, puts it in `room`. */
void login_finish(Session *session, Room *room);
void creation_begin(Session *session);
void password_change_begin(Session *session);

/* replays.c: as in CommandServices. */

void replays_list(Session *session, const char *player);
void replays_start(Session *session, int64_t number, bool paused);

/* leaving.c */

void leaving_save(Session *session);
void leaving_quit(Session *session);

/* The connection has gone. */
void leaving_drop_link(Session *session);
void leaving_await_return(Session *session);

/* gmcp/ */

struct GmcpCommons *gmcp_commons_create(void);
void gmcp_commons_free(struct GmcpCommons *commons);

/* Begins or ends GMCP, as the client has agreed. */
void gmcp_follow_client(Session *session);
void gmcp_end(Session *session);
void gmcp_receive(Session *session, const char *package, const char *json);

/* Sends whatever has changed. The session has GMCP. */
void gmcp_update(Session *session);
void gmcp_say_goodbye(Session *session, const char *why);

/* NULL is success. */
void gmcp_answer_login(Session *session, const char *failure);
void gmcp_confirm_password(Session *session);

/* The modules that the client has turned off, as bits. */
unsigned gmcp_unwanted(const Session *session);
void gmcp_set_unwanted(Session *session, unsigned unwanted);

#endif
