/* show.c - one fight, in the game's own words. */
#include "fray/view/view.h"
#include "ring.h"

typedef struct {
    View *view;
    TextScreen page;
} Onlooker;

static void look_on(void *context, const Event *event)
{
    Onlooker *onlooker = context;
    if (event->kind == EVENT_ROUND)
        buffer_format(&onlooker->page.text, "\nRound %lld\n", (long long)event->amount);
    else if (event->audience & (TO_FIGHT | TO_ROOM) && event->kind != EVENT_FIGHT_END)
        view_say_as(onlooker->view, &onlooker->page.screen, event, (LivingId){0});
}

void study_show_fight(const Study *study, Content *content, Buffer *out)
{
    Onlooker onlooker = {view_create(content), text_screen()};
    Lineup lineup = {0};
    Ring ring = {.content = content, .lineup = &lineup, .sink = look_on, .sink_context = &onlooker};
    if (venue_prepare(&ring.venue, content, &study->request, out) &&
        lineup_resolve(&lineup, content, study, &study->trials[0], out))
        ring_fight(&ring, (uint64_t)study->request.seed, 0, &(Outcome){0});
    for (const char *byte = buffer_text(&onlooker.page.text); *byte; byte++)
        if (*byte != '\r')
            buffer_add_byte(out, *byte);
    ring_clear(&ring);
    lineup_free(&lineup);
    buffer_free(&onlooker.page.text);
    view_destroy(onlooker.view);
}
