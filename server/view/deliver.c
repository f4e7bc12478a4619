#include <stdio.h>

#include "fray/combat/audience.h"
#include "fray/view/board.h"
#include "fray/world/player.h"
#include "internal.h"

typedef struct {
    View *view;
    const Wording *wording;                                 /* or NULL */
    char ignore_note[sizeof NOTE_IGNORE + MAX_NAME_LENGTH]; /* empty unless a player speaks */
} Delivery;

static bool is_blow(const Event *event)
{
    return event->kind == EVENT_MISS || event->kind == EVENT_DAMAGE;
}

/* Brief text keeps only the blows that land, and of those only the reader's own, unless the reader
 * is there just to watch. */
static const Wording *brief_wording(View *view, const Living *witness, const Event *blow,
                                    unsigned reader)
{
    if (blow->kind == EVENT_MISS || (!reader && witness->combat.fight == blow->fight))
        return NULL;
    return view_wording(view, blow->actor.name ? WORDING("brief.blow") : WORDING("brief.harm"));
}

/* Renders the text once for all onlookers, and lays it out again only for one whose width would
 * break it differently. */
static void show_shared(View *view, Screen *screen, SharedText *shared, const Wording *wording,
                        const Event *event)
{
    if (shared->wording != wording) {
        shared->wording = wording;
        shared->marked.length = 0;
        template_render_sentence(&shared->marked, &wording->template, &view->grammar, event,
                                 AS_ONLOOKER);
        for (int depth = 0; depth < COLOUR_DEPTH_COUNT; depth++)
            shared->by_colour[depth].bytes.length = 0;
    }
    if (!shared->marked.length)
        return;

    LaidOutText *text = &shared->by_colour[screen->colour];
    if (!text->bytes.length ||
        (text->width != screen->width && text->longest_line > screen->width)) {
        text->bytes.length = 0;
        text->width = screen->width;
        text->longest_line = wrap_text(&text->bytes, shared->marked.data, shared->marked.length,
                                       screen_layout(screen, event));
        buffer_add_text(&text->bytes, LINE_END);
    }
    buffer_add(screen_lines(screen), text->bytes.data, text->bytes.length);
}

static void show_event(const Delivery *delivery, const Living *witness, const Event *event,
                       unsigned reader)
{
    View *view = delivery->view;
    Screen *screen = witness->client;
    const Wording *wording = delivery->wording;
    Style style = STYLE_FULL;
    if (screen->brief && is_blow(event)) {
        style = STYLE_BRIEF;
        wording = brief_wording(view, witness, event, reader);
    } else if (screen->screen_reader) {
        style = STYLE_SPOKEN;
        wording = wording->spoken;
    }

    if (wording && reader)
        show_wording(view, screen, wording, event, reader);
    else if (wording)
        show_shared(view, screen, &view->shared[style], wording, event);
}

/* The other combatants are spared it, and the moves are the actor's alone. */
static void show_board(View *view, const Living *witness, const Event *event, unsigned reader)
{
    const Screen *screen = witness->client;
    if (screen->draws_board && !screen->screen_reader && event->fight && !event->amount)
        return;
    Board board = *event->board;
    if (!(reader & AS_ACTOR))
        board.moves = NULL;
    if (reader & AS_ACTOR || witness->combat.fight != event->fight)
        (event->amount ? view_board_moves : view_board)(view, witness->client, &board, witness->id);
}

static void deliver_to(void *context, Living *witness, const Event *event)
{
    const Delivery *delivery = context;
    Screen *screen = witness->client;
    if (*delivery->ignore_note && witness->player && player_note(witness, delivery->ignore_note))
        return;
    if (screen->chat_off && event->kind == EVENT_SPEECH && event->detail &&
        strcmp(event->detail, "chat") == 0)
        return;

    unsigned reader = reader_role(event, witness->id);
    if (event->kind == EVENT_ARRIVAL && reader & AS_ACTOR)
        view_room(delivery->view, screen, witness);
    else if (event->kind == EVENT_BOARD)
        show_board(delivery->view, witness, event, reader);
    else if (delivery->wording)
        show_event(delivery, witness, event, reader);
    if (screen->witness)
        screen->witness(screen, event, reader ? NULL : &delivery->view->for_witnesses);
}

void view_deliver(View *view, const World *world, const Event *event)
{
    Delivery delivery = {view, event->wording ? view_wording(view, event->wording) : NULL, ""};
    if (event->kind == EVENT_SPEECH && event->actor.is_player)
        snprintf(delivery.ignore_note, sizeof delivery.ignore_note, NOTE_IGNORE "%s",
                 event->actor.name);
    for (int style = 0; style < STYLE_COUNT; style++)
        view->shared[style].wording = NULL;
    view->for_witnesses.length = 0;
    event_each_witness(world, event, deliver_to, &delivery);
}
