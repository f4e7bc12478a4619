/* input.c - what the network tells the sessions, and what commands ask of them. */
#include "fray/log/log.h"
#include "state.h"

static Session *session_behind(const CommandContext *context)
{
    return CONTAINER_OF(context->screen, Session, screen);
}

static void serve_save(const CommandContext *context)
{
    leaving_save(session_behind(context));
}

static void serve_quit(const CommandContext *context)
{
    leaving_quit(session_behind(context));
}

static void serve_admin(const CommandContext *context, const char *line)
{
    Session *session = session_behind(context);
    const SessionHooks *hooks = &session->sessions->options.hooks;
    if (hooks->admin_command)
        hooks->admin_command(hooks->context, session, line);
}

static void serve_change_password(const CommandContext *context)
{
    password_change_begin(session_behind(context));
}

static void serve_list_fights(const CommandContext *context, const char *player)
{
    replays_list(session_behind(context), player);
}

static void serve_start_replay(const CommandContext *context, int64_t number, bool paused)
{
    replays_start(session_behind(context), number, paused);
}

static const CommandServices SERVICES = {
    .save = serve_save,
    .quit = serve_quit,
    .admin = serve_admin,
    .change_password = serve_change_password,
    .list_fights = serve_list_fights,
    .start_replay = serve_start_replay,
};

static void run_command(Session *session, const char *line)
{
    Realm *realm = realm_of(session);
    CommandContext context = {
        .table = session->sessions->commands,
        .services = &SERVICES,
        .world = realm->world,
        .view = realm->view,
        .actor = session->body,
        .screen = &session->screen,
        .playback = &session->playback,
    };
    uint64_t began = uv_hrtime();
    command_run(&context, line);
    histogram_add(&realm->command_time, (int64_t)(uv_hrtime() - began));
}

static void on_opened(void *context, Connection *connection)
{
    Sessions *sessions = context;
    realm_advance(sessions->realm);
    login_greet(session_create(sessions, connection));
    realm_settle(sessions->realm);
}

/* Each step fetches what the one before has led to, so that none of them waits. */
static void on_expecting(void *context, Connection *connection, Expectation step)
{
    const View *view = ((Sessions *)context)->realm->view;
    const Session *session = connection_user(connection);
    if (step == INPUT_COMING) {
        memory_prefetch(session, sizeof *session);
    } else if (step == INPUT_READ && session->body) {
        __builtin_prefetch(&session->body->player);
        view_prefetch_last_look(view, &session->screen);
    } else if (session->body) {
        __builtin_prefetch(&session->body->player->notes); /* for aliases */
        view_prefetch_room(view, &session->screen);
    }
}

static void on_line(void *context, Connection *connection, char *line)
{
    Realm *realm = ((Sessions *)context)->realm;
    Session *session = connection_user(connection);
    realm_advance(realm);
    session->last_line_at = realm->world->now;
    session->screen.at_prompt = false;
    if (session->dialogue)
        dialogue_answer(session, line);
    else
        run_command(session, line);
    realm_settle(realm);
}

static void on_problem(void *context, Connection *connection, InputProblem problem)
{
    static const char *const WORDINGS[] = {
        [INPUT_TOO_LONG] = WORDING("input.too_long"),
        [INPUT_NOT_UTF8] = WORDING("input.not_utf8"),
        [INPUT_FLOOD] = WORDING("input.flood"),
    };
    Session *session = connection_user(connection);
    SESSION_SAY(session, WORDINGS[problem], .amount = MAX_LINE_BYTES, .total = MAX_WAITING_LINES);
}

static void on_client_changed(void *context, Connection *connection)
{
    session_configure_screen(connection_user(connection));
    gmcp_follow_client(connection_user(connection));
}

static void on_gmcp(void *context, Connection *connection, const char *package, const char *json)
{
    Realm *realm = ((Sessions *)context)->realm;
    realm_advance(realm);
    gmcp_receive(connection_user(connection), package, json);
    realm_settle(realm);
}

static void on_flushing(void *context, Connection *connection)
{
    Session *session = connection_user(connection);
    if (session->gmcp)
        gmcp_update(session);
    if (!session->screen.at_prompt && !session->waiting && !session->sessions->frozen)
        session_show_prompt(session);
}

static void on_closed(void *context, Connection *connection, CloseReason reason)
{
    Realm *realm = ((Sessions *)context)->realm;
    Session *session = connection_user(connection);
    if (!session)
        return;
    if (!session->ended) {
        session->connection = NULL;
        if (session_body(session))
            log_info("%s lost their link%s", session->body->name,
                     reason == CLOSED_NOT_READING ? ": the client was not reading" : "");
        realm_advance(realm);
        leaving_drop_link(session);
        realm_settle(realm);
    }
    session_release(session);
}

static const char *on_refusal(void *context, const Address *address)
{
    const SessionHooks *hooks = &((Sessions *)context)->options.hooks;
    return hooks->refusal ? hooks->refusal(hooks->context, NULL, address) : NULL;
}

static void on_report_status(void *context, StatusReport *report)
{
    const SessionOptions *options = &((Sessions *)context)->options;
    options->report_status(options->status_context, report);
}

NetworkHandlers sessions_handlers(Sessions *sessions)
{
    return (NetworkHandlers){
        .context = sessions,
        .opened = on_opened,
        .expecting = on_expecting,
        .line = on_line,
        .problem = on_problem,
        .gmcp = on_gmcp,
        .client_changed = on_client_changed,
        .flushing = on_flushing,
        .closed = on_closed,
        .refusal = on_refusal,
        .report_status = sessions->options.report_status ? on_report_status : NULL,
    };
}
