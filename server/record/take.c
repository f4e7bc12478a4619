#include "take.h"

#include <stdlib.h>

#include "format.h"
#include "fray/base/memory.h"
#include "fray/world/world.h"

/* A script may make up words without end. Those that are forgotten are written again. */
enum { TERMS_REMEMBERED = 128 };

/* For events that have no words in the game, or none for an onlooker. */
static const char *const RETOLD[EVENT_KIND_COUNT] = {
    [EVENT_ROUND] = WORDING("replay.round"),        [EVENT_TURN] = WORDING("replay.turn"),
    [EVENT_FIGHT_MERGE] = WORDING("replay.merges"), [EVENT_FIGHT_SPLIT] = WORDING("replay.splits"),
    [EVENT_FIGHT_END] = WORDING("replay.over"),     [EVENT_PAYOUT] = WORDING("replay.payout"),
    [EVENT_CORPSE] = WORDING("replay.corpse"),
};

bool event_is_recorded(const Event *event)
{
    if (event->kind == EVENT_SPEECH || event->kind == EVENT_BOARD)
        return false;
    return RETOLD[event->kind] || event->audience & (TO_FIGHT | TO_ROOM);
}

/* FNV-1a. */
static uint64_t hash_of(const char *text, unsigned variety)
{
    uint64_t hash = 0xcbf29ce484222325U + ((uint64_t)variety << 32);
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 0x100000001b3U;
    return hash;
}

/* Finds a term's number. False if it is new, and so must be written. */
static bool recall_term(Take *take, uint64_t hash, uint64_t *number)
{
    size_t count = arrlenu(take->terms);
    size_t place = 0;
    while (place < count && take->terms[place] != hash)
        place++;
    *number = take->terms_forgotten + place;
    if (place < count)
        return true;
    if (count == TERMS_REMEMBERED) {
        take->terms_forgotten += TERMS_REMEMBERED;
        ARRAY_CLEAR(take->terms);
    }
    arrput(take->terms, hash);
    return false;
}

static uint64_t word_number(Take *take, const char *word)
{
    uint64_t number = 0;
    if (!recall_term(take, hash_of(word, EVENT_KIND_COUNT), &number)) {
        size_t start = record_begin(&take->pending, RECORD_WORD);
        put_text(&take->pending, word);
        record_end(&take->pending, start);
    }
    return number;
}

/* The template goes in with its key, so that the recording outlives the rules. */
static uint64_t phrase_number(Take *take, const World *world, const Event *event)
{
    const char *key = RETOLD[event->kind] ? RETOLD[event->kind] : event->wording;
    uint64_t number = 0;
    if (recall_term(take, hash_of(key ? key : "", event->kind), &number))
        return number;
    const char *template = key ? name_map_get(&world->content->wording, key) : "";
    size_t start = record_begin(&take->pending, RECORD_PHRASE);
    put_text(&take->pending, EVENT_KIND_NAMES[event->kind]);
    put_text(&take->pending, key ? key : "");
    put_text(&take->pending, template ? template : key);
    record_end(&take->pending, start);
    return number;
}

static size_t place_in_cast(const Take *take, LivingId id)
{
    size_t place = 0;
    while (place < arrlenu(take->cast) && !SAME_ID(take->cast[place], id))
        place++;
    return place;
}

static void put_health(Buffer *out, const Role *role)
{
    put_number(out, (uint32_t)role->hp);
    put_number(out, (uint32_t)role->max_hp);
}

static size_t fighter_number(Take *take, const Role *role)
{
    size_t place = place_in_cast(take, role->id);
    if (place == arrlenu(take->cast)) {
        arrput(take->cast, role->id);
        size_t start = record_begin(&take->pending, RECORD_FIGHTER);
        put_text(&take->pending, role->name);
        put_number(&take->pending, role->is_player);
        put_health(&take->pending, role);
        record_end(&take->pending, start);
    }
    return place;
}

/* Newcomers are at the end of the members. */
static void add_newcomers(Take *take, const Fight *fight)
{
    size_t first = arrlenu(fight->members);
    while (first && place_in_cast(take, fight->members[first - 1]->id) == arrlenu(take->cast))
        first--;
    for (; first < arrlenu(fight->members); first++) {
        Role role = role_of(fight->members[first]);
        fighter_number(take, &role);
    }
}

static void add_map(Take *take, const BattleMap *map)
{
    Buffer *out = &take->pending;
    size_t start = record_begin(out, RECORD_MAP);
    put_number(out, (uint64_t)map->columns);
    put_number(out, (uint64_t)map->rows);
    const Ground *end = map->ground + map_area(map);
    for (const Ground *run = map->ground, *next = run; run < end; run = next) {
        while (next < end && next->blocked == run->blocked && next->extra_cost == run->extra_cost)
            next++;
        put_number(out, (uint64_t)(next - run));
        put_number(out, run->blocked);
        put_number(out, run->extra_cost);
    }
    record_end(out, start);
    take->map = map;
}

static void add_token(Take *take, const Token *token, bool replaces_all)
{
    Buffer *out = &take->pending;
    size_t fighter = fighter_number(take, &token->who);
    size_t start = record_begin(out, RECORD_TOKEN);
    put_number(out, fighter);
    put_number(out, (uint64_t)token->number);
    put_number(out, token->team);
    put_number(out, (uint64_t)token->at.column);
    put_number(out, (uint64_t)token->at.row);
    put_number(out, replaces_all);
    record_end(out, start);
}

/* Everyone's place once a round, and in between only the places of those whom the event is about.
 */
static void add_board(Take *take, const World *world, const Event *event)
{
    bool concerns_places = event->kind == EVENT_STEP || event->kind == EVENT_FIGHT_JOIN;
    bool whole = !take->map || event->kind == EVENT_ROUND;
    Board board;
    if ((!whole && !concerns_places) || !fight_board(world, event->fight, NULL, &board))
        return;
    if (board.map != take->map) {
        add_map(take, board.map);
        whole = true;
    }
    ARRAY_EACH(token, board.tokens)
        if (whole || SAME_ID(token->who.id, event->actor.id) ||
            SAME_ID(token->who.id, event->target.id))
            add_token(take, token, whole && token == board.tokens);
    board_free(&board);
}

void take_begin(Take *take, const World *world, const Fight *fight, int64_t started_at)
{
    Buffer *out = &take->pending;
    take->last_time = world->now;
    buffer_add_text(out, FORMAT_MAGIC);
    put_number(out, FORMAT_VERSION);
    size_t start = record_begin(out, RECORD_HEADER);
    put_number(out, (uint64_t)fight->number);
    put_number(out, (uint64_t)started_at);
    put_number(out, (uint64_t)fight->round);
    put_text(out, fight->controller->name);
    put_text(out, fight->room->def->id);
    put_text(out, fight->room->def->title);
    record_end(out, start);
    add_newcomers(take, fight);
}

/* An event's fields as they will be written. Working them out may write other records first. */
typedef struct {
    unsigned present;
    size_t actor, target;
    uint64_t words[4];
    size_t word_count;
} Fields;

static void note_word(Take *take, Fields *fields, const char *word, unsigned flag)
{
    if (word) {
        fields->present |= flag;
        fields->words[fields->word_count++] = word_number(take, word);
    }
}

static Fields fields_of(Take *take, const Event *event)
{
    Fields fields = {.present = (event->actor.name ? HAS_ACTOR : 0U) |
                                (event->target.name ? HAS_TARGET : 0U) |
                                (event->amount ? HAS_AMOUNT : 0U) |
                                (event->total ? HAS_TOTAL : 0U) | (event->text ? HAS_TEXT : 0U)};
    if (event->actor.name)
        fields.actor = fighter_number(take, &event->actor);
    if (event->target.name)
        fields.target = fighter_number(take, &event->target);
    note_word(take, &fields, event->item, HAS_ITEM);
    note_word(take, &fields, event->verb, HAS_VERB);
    note_word(take, &fields, event->detail, HAS_DETAIL);
    note_word(take, &fields, event->container, HAS_CONTAINER);
    return fields;
}

static void put_role(Buffer *out, const Role *role, size_t fighter)
{
    if (role->name) {
        put_number(out, fighter);
        put_health(out, role);
    }
}

void take_add(Take *take, const World *world, const Event *event)
{
    if (event->kind == EVENT_FIGHT_JOIN)
        add_newcomers(take, event->fight);
    if (event->fight->controller->fill_board && !event->fight->over)
        add_board(take, world, event);
    uint64_t phrase = phrase_number(take, world, event);
    Fields fields = fields_of(take, event);

    Buffer *out = &take->pending;
    size_t start = record_begin(out, RECORD_EVENT);
    put_number(out, phrase);
    put_number(out, (uint64_t)(world->now - take->last_time));
    put_number(out, fields.present);
    put_role(out, &event->actor, fields.actor);
    put_role(out, &event->target, fields.target);
    if (event->amount)
        put_signed(out, event->amount);
    if (event->total)
        put_signed(out, event->total);
    for (size_t i = 0; i < fields.word_count; i++)
        put_number(out, fields.words[i]);
    if (event->text)
        put_text(out, event->text);
    record_end(out, start);
    take->last_time = world->now;
}

void take_end(Take *take, Ending ending)
{
    size_t start = record_begin(&take->pending, RECORD_END);
    put_number(&take->pending, ending);
    record_end(&take->pending, start);
    arrfree(take->cast);
    arrfree(take->terms);
}
