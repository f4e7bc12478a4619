/* creation.c - the questions that make a new character. */
#include <assert.h>

#include "fray/base/text.h"
#include "fray/log/log.h"
#include "state.h"

static void answer_confirm(Session *session, char *line);
static void answer_password(Session *session, char *line);
static void answer_repeat(Session *session, char *line);
static void answer_class(Session *session, char *line);

static const Question CONFIRM = {WORDING("create.confirm"), false, answer_confirm};
static const Question PASSWORD = {WORDING("login.password"), true, answer_password};
static const Question REPEAT = {WORDING("create.repeat"), true, answer_repeat};
static const Question CLASS = {WORDING("create.class"), false, answer_class};

void creation_begin(Session *session)
{
    if (names_self(session->dialogue->name)) {
        SESSION_SAY(session, WORDING("create.name_reserved"), .text = session->dialogue->name);
        login_ask_name(session);
    } else {
        dialogue_ask(session, &CONFIRM);
    }
}

static void answer_confirm(Session *session, char *line)
{
    if (text_abbreviates(line, "yes")) {
        SESSION_SAY(session, WORDING("create.choose_password"), .amount = MIN_PASSWORD_LENGTH);
        dialogue_ask(session, &PASSWORD);
    } else if (text_abbreviates(line, "no")) {
        login_ask_name(session);
    } else {
        dialogue_ask(session, &CONFIRM);
    }
}

static void answer_password(Session *session, char *line)
{
    dialogue_ask(session, dialogue_propose_password(session, line) ? &REPEAT : &PASSWORD);
}

static void ask_class(Session *session)
{
    SESSION_SAY(session, WORDING("create.classes"));
    ARRAY_EACH(entry, world_of(session)->content->classes.all) {
        const ClassDef *class_def = *entry;
        SESSION_SAY(session, WORDING("create.class_entry"), .detail = class_def->id,
                    .text = class_def->description);
    }
    dialogue_ask(session, &CLASS);
}

static void on_hashed(Session *session, const char *hash)
{
    dialogue_keep_hash(session->dialogue, hash);
    if (hash) {
        ask_class(session);
    } else {
        SESSION_SAY(session, WORDING("password.failed"));
        dialogue_ask(session, &PASSWORD);
    }
}

static void answer_repeat(Session *session, char *line)
{
    if (dialogue_confirm_password(session, line))
        session_await_password(session, NULL, on_hashed);
    else
        dialogue_ask(session, &PASSWORD);
}

/* By its whole name, or by a beginning that no other class has. */
static const ClassDef *find_class(const Content *content, const char *typed)
{
    const ClassDef *found = NULL;
    int matches = 0;
    ARRAY_EACH(entry, content->classes.all) {
        const ClassDef *class_def = *entry;
        if (strcasecmp(typed, class_def->id) == 0)
            return class_def;
        if (text_abbreviates(typed, class_def->id)) {
            found = class_def;
            matches++;
        }
    }
    return matches == 1 ? found : NULL;
}

static void show_roll(Session *session)
{
    const Living *body = session->body;
    Buffer stats = {0};
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        buffer_format(&stats, "%s%s %d", stat ? ", " : "", STAT_TITLES[stat], body->stats[stat]);
    SESSION_SAY(session, WORDING("create.welcome"), .text = body->name,
                .detail = body->player->class_def->id);
    SESSION_SAY(session, WORDING("create.rolled"), .text = buffer_text(&stats));
    buffer_free(&stats);
}

static void on_stored(Session *session, const char *error)
{
    if (error) {
        SESSION_SAY(session, WORDING("create.unsaved"));
        session_kick(session);
    } else if (login_is_allowed(session)) {
        log_info("%s is a new %s", session->body->name, session->body->player->class_def->id);
        show_roll(session);
        login_finish(session, session->body->player->start_room);
    }
}

static Room *deal_start_room(Sessions *sessions)
{
    const World *world = sessions->realm->world;
    const RoomDef **starts = world->content->start_rooms;
    assert(starts); /* the loader refuses a world with none */
    if (sessions->next_start >= arrlenu(starts))
        sessions->next_start = 0;
    return world->rooms[starts[sessions->next_start++]->index];
}

static void answer_class(Session *session, char *line)
{
    const ClassDef *class_def = find_class(world_of(session)->content, line);
    if (!class_def) {
        ask_class(session);
        return;
    }
    const Dialogue *dialogue = session->dialogue;
    Living *body = store_create_character(realm_of(session)->store, dialogue->name, dialogue->hash,
                                          class_def, deal_start_room(session->sessions));
    if (body) {
        session_possess(session, body, NULL);
        session_await_save(session, on_stored);
    } else {
        SESSION_SAY(session, WORDING("create.name_taken"), .text = dialogue->name);
        login_ask_name(session);
    }
}
