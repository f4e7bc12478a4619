/* as_text.c - a recording for people. */
#include <stdlib.h>
#include <time.h>

#include "fray/base/collections.h"
#include "fray/record/reading.h"
#include "fray/view/board.h"

enum { NAMES_LISTED = 4 };

static const LivingId ONLOOKER = {0};

typedef struct {
    char text[sizeof "9999-12-31 23:59"];
} Date;

static Date date_of(const Summary *summary)
{
    Date date = {""};
    time_t when = (time_t)summary->started_at;
    struct tm parts;
    if (gmtime_r(&when, &parts))
        strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M", &parts);
    return date;
}

static void add_fighters(View *view, Buffer *out, const Summary *summary)
{
    size_t count = arrlenu(summary->fighters);
    size_t listed = count < NAMES_LISTED ? count : NAMES_LISTED;
    for (size_t i = 0; i < listed; i++) {
        view_add_separator(view, out, i, count);
        buffer_add_text(out, summary->fighters[i]);
    }
    if (count > listed)
        view_add_phrase(
            view, out,
            &(Event){.wording = WORDING("list.others"), .amount = (int64_t)(count - listed)});
}

void summary_show(const Summary *summary, View *view, Screen *screen)
{
    Buffer names = {0};
    add_fighters(view, &names, summary);
    Date date = date_of(summary);
    bool whole = summary->ending == ENDING_OVER;
    VIEW_SAY(view, screen, whole ? WORDING("fights.row") : WORDING("fights.partial_row"),
             .amount = summary->number, .total = summary->rounds, .detail = date.text,
             .text = buffer_text(&names), .item = summary->place,
             .container = ENDING_NAMES[summary->ending]);
    buffer_free(&names);
}

void reading_show_opening(const Reading *reading, View *view, Screen *screen)
{
    const Summary *summary = &reading->summary;
    Date date = date_of(summary);
    VIEW_SAY(view, screen, WORDING("replay.opening"), .amount = summary->number,
             .item = summary->place, .container = summary->controller, .detail = date.text);
}

/* The health of those in a blow is what a player studies a fight for. */
static void show_health(const Event *event, View *view, Screen *screen)
{
    if (event->kind == EVENT_DAMAGE && event->target.name && event->target.hp > 0)
        view_say_as(view, screen,
                    &(Event){.wording = WORDING("replay.health"), .target = event->target},
                    ONLOOKER);
}

/* The view takes a key that it does not know for a template. */
void reading_show_text(const Reading *reading, View *view, Screen *screen)
{
    Event event = reading->event;
    event.wording = reading->template;
    view_say_as(view, screen, &event, ONLOOKER);
}

bool reading_show_event(Reading *reading, View *view, Screen *screen)
{
    const Event *event = &reading->event;
    bool waits_for_ending = event->kind == EVENT_PAYOUT || event->kind == EVENT_CORPSE;
    if (!*reading->template || waits_for_ending)
        return false;
    reading_show_text(reading, view, screen);
    show_health(event, view, screen);
    if (event->kind == EVENT_TURN && reading->board.map)
        view_board(view, screen, reading_board(reading), ONLOOKER);
    return true;
}

static const char *row_wording(const Fighter *fighter)
{
    if (fighter->died)
        return WORDING("replay.fallen_row");
    return fighter->yielded ? WORDING("replay.beaten_row") : WORDING("replay.row");
}

static void show_totals(const Reading *reading, View *view, Screen *screen)
{
    if (arrlen(reading->fighters))
        VIEW_SAY(view, screen, WORDING("replay.totals"));
    ARRAY_EACH(fighter, reading->fighters) {
        Tally tally = {.exp = fighter->exp,
                       .damage_given = fighter->dealt,
                       .damage_taken = fighter->taken,
                       .kills = fighter->kills};
        Event row = {.wording = row_wording(fighter),
                     .actor = fighter->who,
                     .amount = fighter->points,
                     .total = fighter->healed,
                     .tally = &tally};
        view_say_as(view, screen, &row, ONLOOKER);
    }
    ARRAY_EACH(award, reading->awards) {
        Event line = {.wording =
                          award->is_corpse ? WORDING("replay.corpse") : WORDING("replay.payout"),
                      .actor = reading->fighters[award->fighter].who,
                      .target = reading->fighters[award->victim].who,
                      .amount = award->exp,
                      .total = award->points};
        view_say_as(view, screen, &line, ONLOOKER);
    }
}

void reading_show_ending(const Reading *reading, View *view, Screen *screen)
{
    static const char *const WHY_IT_STOPS[ENDING_COUNT] = {
        [ENDING_STOPPED] = WORDING("replay.server_stopped"),
        [ENDING_TOO_LONG] = WORDING("replay.too_long"),
        [ENDING_CUT] = WORDING("replay.cut"),
        [ENDING_DAMAGED] = WORDING("replay.damaged"),
    };
    VIEW_SAY(view, screen, WHY_IT_STOPS[reading->summary.ending], .amount = reading->summary.rounds,
             .total = (int64_t)reading->offset);
    show_totals(reading, view, screen);
}
