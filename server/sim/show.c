/* show.c - one fight, in the game's own words. */
#include "fray/view/board.h"
#include "ring.h"

typedef struct {
    View *view;
    TextScreen page;
    const Ring *ring;
} Onlooker;

static void show_round(Onlooker *onlooker, const Event *round)
{
    buffer_format(&onlooker->page.text, "\nRound %lld\n", (long long)round->amount);
    Board board;
    if (fight_board(onlooker->ring->world, round->fight, NULL, &board))
        view_board(onlooker->view, &onlooker->page.screen, &board, (LivingId){0});
    board_free(&board);
}

static void look_on(void *context, const Event *event)
{
    Onlooker *onlooker = context;
    if (event->kind == EVENT_ROUND)
        show_round(onlooker, event);
    else if (event->audience & (TO_FIGHT | TO_ROOM) && event->kind != EVENT_FIGHT_END)
        view_say_as(onlooker->view, &onlooker->page.screen, event, (LivingId){0});
}

void study_show_fight(const Study *study, Content *content, Buffer *out)
{
    Onlooker onlooker = {view_create(content), text_screen(), NULL};
    Lineup lineup = {0};
    Ring ring = {.content = content,
                 .lineup = &lineup,
                 .seed = (uint64_t)study->request.seed,
                 .sink = look_on,
                 .sink_context = &onlooker};
    onlooker.ring = &ring;
    if (venue_prepare(&ring.venue, content, &study->request, out) &&
        lineup_resolve(&lineup, content, study, &study->trials[0], out))
        ring_fight(&ring, 0, &(Outcome){0});
    for (const char *byte = buffer_text(&onlooker.page.text); *byte; byte++)
        if (*byte != '\r')
            buffer_add_byte(out, *byte);
    ring_clear(&ring);
    lineup_free(&lineup);
    buffer_free(&onlooker.page.text);
    view_destroy(onlooker.view);
}
