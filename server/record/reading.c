#include "fray/record/reading.h"

#include <stdlib.h>

#include "format.h"
#include "fray/base/collections.h"
#include "fray/base/memory.h"
#include "fray/base/numbers.h"
#include "fray/base/text.h"

/* No sum of so many of these as a file can hold overflows. */
static const int64_t LARGEST = INT32_MAX;
static const int64_t LAST_SECOND = 253402300799; /* of the year 9999 */

/* A word, or a phrase: the kind, key and template of an event. */
typedef struct {
    const char *text;
    const char *kind_name, *key; /* NULL for a word */
    EventKind kind;
} Term;

typedef struct ReadingState {
    const unsigned char *start;
    Cursor file;
    bool ended;
    Arena strings;
    Buffer text;
    Term *terms;
    NameMap namesakes; /* how many have each name */
    BattleMap map;
    Ground *ground;
} State;

static char *keep_text(State *state, Cursor *record, bool has_lines)
{
    return arena_copy(&state->strings, take_text(record, &state->text, has_lines));
}

static void read_header(Reading *reading, Cursor *record)
{
    Summary *summary = &reading->summary;
    summary->number = take_number(record, INT64_MAX);
    summary->started_at = take_number(record, LAST_SECOND);
    summary->rounds = (int32_t)take_number(record, LARGEST);
    summary->controller = keep_text(reading->state, record, false);
    summary->room = keep_text(reading->state, record, false);
    summary->place = keep_text(reading->state, record, false);
}

static void read_word(Reading *reading, Cursor *record)
{
    Term word = {.text = keep_text(reading->state, record, false)};
    arrput(reading->state->terms, word);
}

/* Some files of format 1 call a yield a death, and only its wording tells the two apart. */
static bool is_yield(const Term *phrase)
{
    static const char *const KEYS[] = {"script.yields", "script.yields_to", "d20.beaten",
                                       "d20.falls", NULL};
    return phrase->kind == EVENT_DEATH && text_index_of(phrase->key, KEYS) >= 0;
}

static void read_phrase(Reading *reading, Cursor *record)
{
    Term phrase = {.kind_name = keep_text(reading->state, record, false)};
    phrase.key = keep_text(reading->state, record, false);
    phrase.text = keep_text(reading->state, record, true);
    phrase.kind = (EventKind)max32(EVENT_NOTICE, text_index_of(phrase.kind_name, EVENT_KIND_NAMES));
    if (is_yield(&phrase)) {
        phrase.kind = EVENT_YIELD;
        phrase.kind_name = EVENT_KIND_NAMES[EVENT_YIELD];
    }
    arrput(reading->state->terms, phrase);
}

static const char *distinct_name(State *state, Cursor *record)
{
    const char *name = take_text(record, &state->text, false);
    int32_t *count = name_map_get(&state->namesakes, name);
    if (!count) {
        count = arena_zeroed(&state->strings, sizeof *count);
        name_map_put(&state->namesakes, name, count);
    }
    if (++*count > 1)
        buffer_format(&state->text, " (%d)", *count);
    return arena_copy(&state->strings, buffer_text(&state->text));
}

static void read_health(Cursor *record, Role *role)
{
    role->hp = (int32_t)take_number(record, LARGEST);
    role->max_hp = (int32_t)take_number(record, LARGEST);
}

static void read_fighter(Reading *reading, Cursor *record)
{
    int32_t place = (int32_t)arrlen(reading->fighters);
    Role who = {.id = {{(uint32_t)place, 1}}, .name = distinct_name(reading->state, record)};
    who.is_player = take_number(record, 1);
    read_health(record, &who);
    if (record->failed)
        return;
    arrput(reading->fighters, (Fighter){.who = who});
    arrput(reading->changed, place);
}

int32_t fighter_of(const Role *role)
{
    return role->name ? (int32_t)role->id.handle.slot : -1;
}

static Role take_fighter(const Reading *reading, Cursor *record)
{
    int64_t place = take_number(record, arrlen(reading->fighters) - 1);
    return record->failed ? (Role){0} : reading->fighters[place].who;
}

static void read_map(Reading *reading, Cursor *record)
{
    BattleMap map = {.columns = (int32_t)take_number(record, MAX_MAP_SIDE)};
    map.rows = (int32_t)take_number(record, MAX_MAP_SIDE);
    int64_t area = (int64_t)map_area(&map);
    record->failed |= !area;
    Ground *ground = NULL;
    while (!record->failed && arrlen(ground) < area) {
        int64_t run = take_number(record, area - arrlen(ground));
        Ground hex = {.blocked = (uint8_t)take_number(record, ALL_HEX_SIDES)};
        hex.extra_cost = (uint8_t)take_number(record, MAX_TRAVEL_COST - 1);
        while (run--)
            arrput(ground, hex);
    }
    if (record->failed) {
        arrfree(ground);
        return;
    }
    State *state = reading->state;
    arrfree(state->ground);
    map.ground = state->ground = ground;
    state->map = map;
    reading->board.map = &state->map;
    ARRAY_CLEAR(reading->board.tokens);
    reading->map_changed = reading->board_changed = true;
}

static void read_token(Reading *reading, Cursor *record)
{
    const BattleMap *map = &reading->state->map;
    Token token = {.who = take_fighter(reading, record)};
    token.number = (int32_t)take_number(record, LARGEST);
    token.team = (Team)take_number(record, TEAM_COUNT - 1);
    token.at.column = (int16_t)take_number(record, map->columns - 1);
    token.at.row = (int16_t)take_number(record, map->rows - 1);
    bool replaces_all = take_number(record, 1);
    if (record->failed)
        return;
    if (replaces_all)
        ARRAY_CLEAR(reading->board.tokens);
    const Token *earlier = board_token(&reading->board, token.who.id);
    if (earlier)
        reading->board.tokens[earlier - reading->board.tokens] = token;
    else
        arrput(reading->board.tokens, token);
    reading->board_changed = true;
}

static Term take_term(const State *state, Cursor *record, bool is_phrase)
{
    int64_t place = take_number(record, arrlen(state->terms) - 1);
    record->failed = record->failed || (state->terms[place].key != NULL) != is_phrase;
    return record->failed ? (Term){0} : state->terms[place];
}

static Role take_role(const Reading *reading, Cursor *record, bool present)
{
    Role role = {0};
    if (present) {
        role = take_fighter(reading, record);
        read_health(record, &role);
    }
    return role;
}

static const char *take_word(const State *state, Cursor *record, bool present)
{
    return present ? take_term(state, record, false).text : NULL;
}

static Event take_fields(const Reading *reading, Cursor *record)
{
    State *state = reading->state;
    int64_t present = take_number(record, LARGEST);
    Event event = {.actor = take_role(reading, record, present & HAS_ACTOR)};
    event.target = take_role(reading, record, present & HAS_TARGET);
    event.amount = present & HAS_AMOUNT ? take_signed(record) : 0;
    event.total = present & HAS_TOTAL ? take_signed(record) : 0;
    event.item = take_word(state, record, present & HAS_ITEM);
    event.verb = take_word(state, record, present & HAS_VERB);
    event.detail = take_word(state, record, present & HAS_DETAIL);
    event.container = take_word(state, record, present & HAS_CONTAINER);
    event.text = present & HAS_TEXT ? take_text(record, &state->text, true) : NULL;
    return event;
}

/* Notes the role's health. For nobody, it answers `spare`. */
static Fighter *update_fighter(Reading *reading, const Role *role, Fighter *spare)
{
    if (!role->name)
        return spare;
    Fighter *fighter = &reading->fighters[fighter_of(role)];
    if (fighter->who.hp != role->hp || fighter->who.max_hp != role->max_hp)
        arrput(reading->changed, fighter_of(role));
    fighter->who = *role;
    return fighter;
}

static int32_t countable(int64_t amount)
{
    return (int32_t)(amount < 0 ? 0 : amount > LARGEST ? LARGEST : amount);
}

static void keep_score(Reading *reading, const Event *event)
{
    Fighter nobody = {0};
    Fighter *actor = update_fighter(reading, &event->actor, &nobody);
    Fighter *target = update_fighter(reading, &event->target, &nobody);
    int32_t amount = countable(event->amount);
    bool is_award = event->kind == EVENT_PAYOUT || event->kind == EVENT_CORPSE;
    if (event->kind == EVENT_DAMAGE) {
        actor->dealt += amount;
        target->taken += amount;
    } else if (event->kind == EVENT_HEALING) {
        target->healed += amount;
    } else if (event->kind == EVENT_DEATH) {
        actor->kills++;
        target->died = true;
    } else if (event->kind == EVENT_YIELD) {
        target->yielded = true;
    } else if (event->kind == EVENT_ROUND) {
        reading->summary.rounds = amount;
    } else if (is_award && actor != &nobody && target != &nobody) {
        Award award = {fighter_of(&event->actor), fighter_of(&event->target),
                       countable(event->total), amount, event->kind == EVENT_CORPSE};
        actor->points += award.points;
        actor->exp += award.exp;
        arrput(reading->awards, award);
    }
}

static void follow_on_board(Reading *reading, const Event *event)
{
    Board *board = &reading->board;
    const Token *token = board_token(board, event->actor.id);
    if (event->kind == EVENT_TURN || event->kind == EVENT_ROUND) {
        board->turn = event->actor.id;
        board->points = token ? countable(event->amount) : 0;
    } else if (token && event->kind == EVENT_FIGHT_LEAVE) {
        size_t place = (size_t)(token - board->tokens);
        arrdel(board->tokens, place);
    } else {
        return;
    }
    reading->board_changed = true;
}

static void read_event(Reading *reading, Cursor *record)
{
    Term phrase = take_term(reading->state, record, true);
    Time wait = take_number(record, LARGEST);
    Event event = take_fields(reading, record);
    if (record->failed)
        return;
    event.kind = phrase.kind;
    event.wording = phrase.key && *phrase.key ? phrase.key : NULL;
    reading->event = event;
    reading->kind = phrase.kind_name;
    reading->template = phrase.text;
    reading->summary.duration += wait;
    keep_score(reading, &event);
    if (reading->board.map)
        follow_on_board(reading, &event);
}

static void stop_reading(Reading *reading, Ending ending)
{
    reading->summary.ending = ending;
    reading->state->ended = true;
}

static void read_end(Reading *reading, Cursor *record)
{
    stop_reading(reading, (Ending)take_number(record, ENDING_TOO_LONG));
}

/* Returns the record's type, or 0 if it is not whole. Later versions may add types, and fields at
 * the end of a record, so both are skipped. */
static int64_t read_record(Reading *reading)
{
    static void (*const READERS[])(Reading *, Cursor *) = {
        [RECORD_HEADER] = read_header,   [RECORD_WORD] = read_word,   [RECORD_PHRASE] = read_phrase,
        [RECORD_FIGHTER] = read_fighter, [RECORD_EVENT] = read_event, [RECORD_MAP] = read_map,
        [RECORD_TOKEN] = read_token,     [RECORD_END] = read_end,
    };
    State *state = reading->state;
    Cursor record = {0};
    Frame frame = record_take(&state->file, &record);
    int64_t type = frame == FRAME_WHOLE ? take_number(&record, LARGEST) : 0;
    if (type && (size_t)type < COUNT_OF(READERS))
        READERS[type](reading, &record);
    if (!type || record.failed) {
        stop_reading(reading, frame == FRAME_CUT ? ENDING_CUT : ENDING_DAMAGED);
        return 0;
    }
    reading->offset = (size_t)(state->file.at - state->start);
    return type;
}

bool reading_open(Reading *reading, const void *bytes, size_t length, Buffer *why)
{
    *reading = (Reading){.state = memory_zeroed(sizeof(State))};
    State *state = reading->state;
    state->ended = true;
    if (length <= MAGIC_SIZE || memcmp(bytes, FORMAT_MAGIC, MAGIC_SIZE) != 0) {
        buffer_add_text(why, "is not a recording, or is damaged at its very start");
        return false;
    }
    state->start = bytes;
    state->file = (Cursor){.at = state->start + MAGIC_SIZE, .end = state->start + length};
    int64_t version = take_number(&state->file, LARGEST);
    if (version != FORMAT_VERSION) {
        buffer_format(why, "is in format %lld, and this Fray reads format %d", (long long)version,
                      FORMAT_VERSION);
        return false;
    }
    if (read_record(reading) != RECORD_HEADER) {
        buffer_add_text(why, "is cut or damaged before its first event");
        return false;
    }
    state->ended = false;
    return true;
}

bool reading_next(Reading *reading)
{
    ARRAY_CLEAR(reading->changed);
    reading->map_changed = reading->board_changed = false;
    while (!reading->state->ended)
        if (read_record(reading) == RECORD_EVENT)
            return true;
    return false;
}

const Board *reading_board(Reading *reading)
{
    ARRAY_EACH(token, reading->board.tokens)
        token->who = reading->fighters[fighter_of(&token->who)].who;
    return &reading->board;
}

void reading_close(Reading *reading)
{
    State *state = reading->state;
    arena_free(&state->strings);
    buffer_free(&state->text);
    arrfree(state->terms);
    name_map_clear(&state->namesakes);
    arrfree(state->ground);
    free(state);
    arrfree(reading->fighters);
    arrfree(reading->awards);
    arrfree(reading->changed);
    board_free(&reading->board);
}
