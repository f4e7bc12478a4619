/* as_json.c - a recording for other programs. */
#include <stdlib.h>

#include "copying.h"
#include "fray/base/collections.h"
#include "fray/record/reading.h"
#include "fray/view/board_json.h"

/* With more tokens than this, a board for each step would grow with the square of the fight. */
enum { MOST_TOKENS_BY_STEP = 32 };

static int add_bytes(const char *bytes, size_t length, void *out)
{
    buffer_add(out, bytes, length);
    return 0;
}

/* Takes the reference. */
static void add_json(Buffer *out, json_t *value, size_t flags)
{
    json_dump_callback(value, add_bytes, out, JSON_COMPACT | flags);
    json_decref(value);
}

static json_t *summary_as_json(const Summary *summary)
{
    json_t *names = json_array();
    ARRAY_EACH(name, summary->fighters)
        json_array_append_new(names, json_string(*name));
    return json_pack("{sI sI sI si ss ss ss ss so}", "id", (json_int_t)summary->number,
                     "started_at", (json_int_t)summary->started_at, "duration_ms",
                     (json_int_t)summary->duration, "rounds", summary->rounds, "ending",
                     ENDING_NAMES[summary->ending], "controller", summary->controller, "room",
                     summary->room, "place", summary->place, "combatants", names);
}

void summaries_as_json(const Summary *summaries, Buffer *out)
{
    json_t *list = json_array();
    ARRAY_EACH(summary, summaries)
        json_array_append_new(list, summary_as_json(summary));
    add_json(out, list, 0);
    buffer_add_byte(out, '\n');
}

static json_t *text_as_json(const Reading *reading, View *view, TextScreen *page)
{
    Buffer *text = &page->text;
    text->length = 0;
    reading_show_text(reading, view, &page->screen);
    size_t kept = 0;
    for (size_t i = 0; i < text->length; i++)
        if (text->data[i] != '\r' && (text->data[i] != '\n' || (kept && i + 1 < text->length)))
            text->data[kept++] = text->data[i];
    text->length = kept;
    return json_string(buffer_text(text));
}

static void set_unless(json_t *object, const char *key, bool absent, int64_t number)
{
    if (!absent)
        json_object_set_new(object, key, json_integer(number));
}

static json_t *health_as_json(const Reading *reading)
{
    json_t *changes = json_array();
    ARRAY_EACH(place, reading->changed) {
        const Role *who = &reading->fighters[*place].who;
        json_array_append_new(changes, json_pack("[iii]", *place, who->hp, who->max_hp));
    }
    return changes;
}

static void add_board(json_t *object, Reading *reading)
{
    if (reading->map_changed)
        json_object_set_new(object, "map", battle_map_as_json(reading->board.map));
    bool is_news = arrlen(reading->board.tokens) > MOST_TOKENS_BY_STEP
                       ? reading->map_changed || reading->event.kind == EVENT_ROUND
                       : reading->board_changed || arrlen(reading->changed);
    if (reading->board.map && is_news)
        json_object_set_new(object, "board", board_as_json(reading_board(reading), (LivingId){0}));
}

static json_t *event_as_json(Reading *reading, View *view, TextScreen *page)
{
    const Event *event = &reading->event;
    json_t *object = json_pack(
        "{sI si ss ss* so ss* ss* ss* so}", "time_ms", (json_int_t)reading->summary.duration,
        "round", reading->summary.rounds, "kind", reading->kind, "wording", event->wording, "text",
        text_as_json(reading, view, page), "item", event->item, "verb", event->verb, "detail",
        event->detail, "health", health_as_json(reading));
    set_unless(object, "actor", !event->actor.name, fighter_of(&event->actor));
    set_unless(object, "target", !event->target.name, fighter_of(&event->target));
    set_unless(object, "amount", false, event->amount);
    set_unless(object, "total", !event->total, event->total);
    add_board(object, reading);
    return object;
}

static json_t *fighters_as_json(const Reading *reading)
{
    json_t *list = json_array();
    ARRAY_EACH(fighter, reading->fighters)
        json_array_append_new(
            list,
            json_pack("{ss sb si si sI sI sI sI sb sb sI sI}", "name", fighter->who.name, "player",
                      fighter->who.is_player, "hp", fighter->who.hp, "maxhp", fighter->who.max_hp,
                      "dealt", (json_int_t)fighter->dealt, "taken", (json_int_t)fighter->taken,
                      "healed", (json_int_t)fighter->healed, "kills", (json_int_t)fighter->kills,
                      "died", fighter->died, "yielded", fighter->yielded, "points",
                      (json_int_t)fighter->points, "exp", (json_int_t)fighter->exp));
    return list;
}

static json_t *awards_as_json(const Reading *reading)
{
    json_t *list = json_array();
    ARRAY_EACH(award, reading->awards)
        json_array_append_new(list,
                              json_pack("{si si sI sI sb}", "fighter", award->fighter, "victim",
                                        award->victim, "points", (json_int_t)award->points, "exp",
                                        (json_int_t)award->exp, "corpse", award->is_corpse));
    return list;
}

/* Events are written as they are read: a tree of them all would take many times the memory. */
void reading_as_json(Reading *reading, View *view, Buffer *out)
{
    TextScreen page = text_screen();
    buffer_add_text(out, "{\"events\":[");
    for (const char *before = "\n"; reading_next(reading); before = ",\n") {
        buffer_add_text(out, before);
        add_json(out, event_as_json(reading, view, &page), 0);
    }
    buffer_free(&page.text);

    Summary summary = reading_summary(reading);
    json_t *rest = summary_as_json(&summary);
    summary_free(&summary);
    json_object_update_new(rest, json_pack("{sI so so}", "whole_bytes", (json_int_t)reading->offset,
                                           "fighters", fighters_as_json(reading), "awards",
                                           awards_as_json(reading)));
    buffer_add_text(out, "],\n");
    add_json(out, rest, JSON_EMBED);
    buffer_add_text(out, "}\n");
}
