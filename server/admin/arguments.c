#include "arguments.h"

#include <stdlib.h>
#include <strings.h>

#include "fray/base/numbers.h"
#include "fray/base/text.h"

/* Every definition begins with its id. */
static const char *id_of(const void *definition)
{
    return *(const char *const *)definition;
}

static const char *short_name(const char *id)
{
    const char *slash = strchr(id, '/');
    return slash ? slash + 1 : id;
}

const void *match_definition(const Request *request, const Catalogue *catalogue, const char *typed)
{
    const void *found = catalogue_find(catalogue, typed);
    if (found)
        return found;
    const Living *body = request_body(request);
    const char *zone = body ? body->room->def->zone : "";
    size_t matches = 0;
    ARRAY_EACH(definition, catalogue->all) {
        const char *id = id_of(*definition);
        if (strcmp(short_name(id), typed) != 0)
            continue;
        if (short_name(id) == id + strlen(zone) + 1 && strncmp(id, zone, strlen(zone)) == 0)
            return *definition;
        found = *definition;
        matches++;
    }
    return matches == 1 ? found : NULL;
}

const char *suggest_definition(Request *request, const Catalogue *catalogue, const char *typed)
{
    Suggestion suggestion = {.typed = short_name(typed)};
    const char *meant = NULL;
    ARRAY_EACH(definition, catalogue->all) {
        const char *name = short_name(id_of(*definition));
        suggestion_offer(&suggestion, name);
        if (suggestion.best == name)
            meant = id_of(*definition);
    }
    Buffer question = {0};
    if (meant)
        buffer_format(&question, " Did you mean '%s'?", meant);
    const char *kept = arena_copy(&request->memory, buffer_text(&question));
    buffer_free(&question);
    return kept;
}

Room *match_room(const Request *request, const char *typed)
{
    const World *world = request_world(request);
    const RoomDef *def = match_definition(request, &world->content->rooms, typed);
    if (def)
        return world->rooms[def->index];
    const Living *player =
        strcasecmp(typed, "here") == 0 ? request_body(request) : player_find(world, typed);
    return player ? player->room : NULL;
}

Room *need_room(Request *request, const char *typed)
{
    Room *room = match_room(request, typed);
    if (!room)
        request_refuse(request, "There is no room '%s'.%s", typed,
                       suggest_definition(request, &request_world(request)->content->rooms, typed));
    return room;
}

static Living *match_nearby(const Request *request, const char *typed)
{
    Living *player = player_find(request_world(request), typed);
    Living *body = request_body(request);
    if (player || !body)
        return player;
    if (strcasecmp(typed, "me") == 0)
        return body;
    LIST_EACH(living, body->room->livings)
        if (living->def && living_answers_to(living, typed))
            return living;
    return NULL;
}

static Living *match_monster(const Request *request, const char *typed)
{
    const World *world = request_world(request);
    const MonsterDef *def = match_definition(request, &world->content->monsters, typed);
    Living *first = NULL;
    POOL_EACH(Living, living, &world->livings) {
        if (!def || living->def != def || !living->room)
            continue;
        if (living->combat.fight)
            return living;
        first = first ? first : living;
    }
    return first;
}

Living *match_someone(const Request *request, const char *typed)
{
    Living *nearby = match_nearby(request, typed);
    return nearby ? nearby : match_monster(request, typed);
}

bool need_number(Request *request, const char *typed, int64_t low, int64_t high, int64_t *number)
{
    if (parse_integer(typed, low, high, number))
        return true;
    request_refuse(request, "'%s' is not a whole number from %lld to %lld.", typed, (long long)low,
                   (long long)high);
    return false;
}

int need_choice(Request *request, const char *typed, const char *const *names)
{
    int index = text_index_of(typed, names);
    if (index >= 0)
        return index;
    Buffer choices = {0};
    text_add_list(&choices, names);
    request_refuse(request, "'%s' is not one of: %s.", typed, buffer_text(&choices));
    buffer_free(&choices);
    return -1;
}

bool need_duration(Request *request, const char *typed, int64_t *duration)
{
    static const char *const UNITS[] = {"", "s", "m", "h", "d", "w", NULL};
    static const int64_t SECONDS[] = {1, 1, 60, 3600, 86400, 604800};
    enum { MAX_DIGITS = 5 };
    size_t digits = strspn(typed, "0123456789");
    int unit = text_index_of(typed + digits, UNITS);
    if (!digits || digits > MAX_DIGITS || unit < 0) {
        request_refuse(request, "'%s' is not a time such as 90s, 15m, 12h, 7d or 2w.", typed);
        return false;
    }
    *duration = strtoll(typed, NULL, 10) * SECONDS[unit];
    return true;
}

typedef struct {
    Request *request;
    SubjectStep *step;
    bool monsters_too;
} Search;

static void on_visit(void *context, Living *character, Room *room, const Account *account,
                     const char *error)
{
    const Search *search = context;
    Request *request = search->request;
    const char *typed = request->arguments[0];
    if (!character && !error && search->monsters_too) {
        character = match_monster(request, typed);
        room = character ? character->room : NULL;
    }
    if (character)
        search->step(request, character, room, account);
    else if (error)
        request_refuse(request, "%s could not be read: %s", typed, error);
    else
        request_refuse(request, "There is nobody called '%s'.", typed);
}

static void search_for(Request *request, SubjectStep *step, bool monsters_too)
{
    Search *search = arena_zeroed(&request->memory, sizeof *search);
    *search = (Search){request, step, monsters_too};
    char name[MAX_NAME_LENGTH + 1];
    if (player_name_normalise(request->arguments[0], name))
        realm_visit_character(request->admin->realm, name, on_visit, search);
    else
        on_visit(search, NULL, NULL, NULL, NULL);
}

void with_living(Request *request, SubjectStep *step)
{
    Living *nearby = match_nearby(request, request->arguments[0]);
    if (nearby)
        step(request, nearby, nearby->room, NULL);
    else
        search_for(request, step, true);
}

void with_character(Request *request, SubjectStep *step)
{
    search_for(request, step, false);
}
