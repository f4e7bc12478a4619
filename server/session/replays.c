/* replays.c - fetches what `fights` and `replay` ask for, while the session waits. */
#include <stdio.h>
#include <stdlib.h>

#include "fray/record/reading.h"
#include "state.h"

enum { FIGHTS_LISTED = 10, OTHERS_LISTED = 5 };

typedef struct {
    Session *session;
    char player[MAX_NAME_LENGTH + 1];
    bool is_own; /* a list of the reader's fights, and then of others' */
    int64_t number;
    bool paused;
} Request;

static Request *begin_request(Session *session)
{
    Request *request = memory_zeroed(sizeof *request);
    request->session = session;
    session_begin_wait(session);
    return request;
}

static void end_request(Request *request)
{
    session_end_wait(request->session);
    free(request);
}

static void show_list(const Request *request, const Summary *summaries)
{
    Session *session = request->session;
    bool has_some = summaries && summary_has_player(summaries, request->player);
    if (request->is_own)
        SESSION_SAY(session, has_some ? WORDING("fights.yours") : WORDING("fights.none_of_yours"));
    else
        SESSION_SAY(session, has_some ? WORDING("fights.theirs") : WORDING("fights.none_of_theirs"),
                    .item = request->player);
    bool among_others = false;
    ARRAY_EACH(summary, summaries) {
        if (!among_others && !summary_has_player(summary, request->player)) {
            SESSION_SAY(session, WORDING("fights.others"));
            among_others = true;
        }
        summary_show(summary, realm_of(session)->view, &session->screen);
    }
    if (summaries)
        SESSION_SAY(session, WORDING("fights.footer"));
}

static void on_listed(void *context, const Summary *summaries)
{
    Request *request = context;
    if (session_wake(request->session))
        show_list(request, summaries);
    end_request(request);
}

void replays_list(Session *session, const char *player)
{
    Request *request = begin_request(session);
    request->is_own = !player;
    snprintf(request->player, sizeof request->player, "%s", player ? player : session->body->name);
    Query query = {request->player, FIGHTS_LISTED, player ? 0 : OTHERS_LISTED};
    recorder_list(realm_of(session)->recorder, &query, on_listed, request);
}

static void play(const Request *request, Buffer *bytes)
{
    Session *session = request->session;
    Viewing viewing = {world_of(session), &realm_of(session)->view, &session->screen, session->body,
                       &session->playback};
    if (bytes)
        playback_start(&viewing, bytes, request->paused);
    else
        SESSION_SAY(session,
                    request->number ? WORDING("replay.missing") : WORDING("fights.none_of_yours"),
                    .amount = request->number);
}

static void on_fetched(void *context, Buffer *bytes)
{
    Request *request = context;
    if (session_wake(request->session))
        play(request, bytes);
    end_request(request);
}

static void on_latest_found(void *context, const Summary *summaries)
{
    Request *request = context;
    if (!summaries || request->session->ended) {
        on_fetched(request, NULL);
        return;
    }
    request->number = summaries->number;
    recorder_fetch(realm_of(request->session)->recorder, request->number, on_fetched, request);
}

void replays_start(Session *session, int64_t number, bool paused)
{
    Recorder *recorder = realm_of(session)->recorder;
    Request *request = begin_request(session);
    request->number = number;
    request->paused = paused;
    if (number)
        recorder_fetch(recorder, number, on_fetched, request);
    else
        recorder_list(recorder, &(Query){.player = session->body->name, .limit = 1},
                      on_latest_found, request);
}
