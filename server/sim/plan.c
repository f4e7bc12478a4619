/* plan.c - turns what was asked for into trials. */
#include <stdlib.h>

#include "fray/base/numbers.h"
#include "lineup.h"
#include "names.h"
#include "sides.h"
#include "venue.h"

static const char *keep_number(Study *study, int64_t number)
{
    Buffer text = {0};
    buffer_add_number(&text, number);
    const char *kept = arena_copy(&study->strings, buffer_text(&text));
    buffer_free(&text);
    return kept;
}

static Trial *add_trial(Study *study, const Trial *model, const char *row)
{
    Trial *trial = arraddnptr(study->trials, 1);
    *trial = (Trial){.row = row, .column = ""};
    for (int side = 0; side < SIDE_COUNT; side++)
        trial->sides[side] = side_copy(model->sides[side]);
    return trial;
}

/* "1..10", or "1..30/5" for every fifth. False if it is no such range. */
static bool add_range(Study *study, const char *text, const char ***values)
{
    char *first = arena_copy(&study->strings, text);
    char *last = strstr(first, "..");
    if (!last)
        return false;
    *last = '\0';
    char *stride = last + 2;
    last = strsep(&stride, "/");
    int64_t from = 0;
    int64_t to = 0;
    int64_t step = 1;
    if (!parse_integer(first, 0, MAX_HP, &from) || !parse_integer(last, from, MAX_HP, &to) ||
        (stride && !parse_integer(stride, 1, MAX_HP, &step)))
        return false;
    for (; from <= to && arrlen(*values) <= MAX_SWEEP_VALUES; from += step)
        arrput(*values, keep_number(study, from));
    return true;
}

static const char **sweep_values(Study *study, const char *list)
{
    const char **parts = split_list(&study->strings, list);
    const char **values = NULL;
    ARRAY_EACH(part, parts)
        if (!add_range(study, *part, &values))
            arrput(values, *part);
    arrfree(parts);
    return values;
}

/* "[a.|b.|both.]KEY=VALUES". */
static bool plan_sweep(Study *study, const Trial *model, Buffer *problem)
{
    char *list = arena_copy(&study->strings, study->request.sweep);
    study->swept = strsep(&list, "=");
    char *key = arena_copy(&study->strings, study->swept);
    const char *whose = strchr(key, '.') ? strsep(&key, ".") : "a";
    int sides = text_index_of(whose, (const char *const[]){"a", "b", "both", NULL});
    if (!list || sides < 0) {
        buffer_add_text(problem, "--sweep takes [a.|b.|both.]TRAIT=VALUES, such as level=1..10");
        return false;
    }
    const char **values = sweep_values(study, list);
    bool fits = arrlen(values) <= MAX_SWEEP_VALUES;
    if (!fits)
        buffer_format(problem, "a sweep has at most %d values", MAX_SWEEP_VALUES);
    study->swept_numbers = true;
    for (ptrdiff_t i = 0; fits && i < arrlen(values); i++) {
        study->swept_numbers &= parse_integer(values[i], 0, MAX_HP, &(int64_t){0});
        Trial *trial = add_trial(study, model, values[i]);
        for (int side = 0; side < SIDE_COUNT; side++)
            if (side == sides || sides == SIDE_COUNT)
                ARRAY_EACH(entrant, trial->sides[side])
                    arrput(entrant->traits, ((Trait){key, values[i]}));
    }
    arrfree(values);
    return fits;
}

static int by_level(const void *left, const void *right)
{
    const MonsterDef *a = *(const MonsterDef *const *)left;
    const MonsterDef *b = *(const MonsterDef *const *)right;
    return a->level != b->level ? a->level - b->level : strcmp(a->id, b->id);
}

/* Those that fight back, weakest first. */
static const MonsterDef **monsters_of(Study *study, const Content *content, Buffer *problem)
{
    const char *zone = study->request.zone;
    const MonsterDef **monsters = NULL;
    Suggestion suggestion = {.typed = zone};
    ARRAY_EACH(entry, content->monsters.all) {
        const MonsterDef *monster = *entry;
        char *home = arena_copy(&study->strings, monster->id);
        home[strcspn(home, "/")] = '\0';
        if (strcmp(home, zone) != 0)
            suggestion_offer(&suggestion, home);
        else if (!monster->passive)
            arrput(monsters, monster);
    }
    if (monsters) {
        qsort((void *)monsters, arrlenu(monsters), sizeof *monsters, by_level);
        return monsters;
    }
    buffer_format(problem, "no zone called '%s' has a monster that fights back", zone);
    if (suggestion.best)
        buffer_format(problem, "; did you mean '%s'?", suggestion.best);
    return NULL;
}

/* Each class meets each monster at that monster's level, and then takes the traits given. */
static bool plan_matrix(Study *study, const Content *content, const Trait *traits, Buffer *problem)
{
    const MonsterDef **monsters = monsters_of(study, content, problem);
    study->columns = arrlenu(content->classes.all);
    ARRAY_EACH(monster, monsters) {
        int32_t level = min32((*monster)->level, content->tuning.level.max);
        ARRAY_EACH(class_def, content->classes.all) {
            Entrant player = {.name = ((const ClassDef *)*class_def)->id};
            arrput(player.traits, ((Trait){"level", keep_number(study, level)}));
            ARRAY_EACH(trait, traits)
                arrput(player.traits, *trait);
            Trial *trial = add_trial(study, &(Trial){0}, (*monster)->id);
            trial->column = player.name;
            trial->level = (*monster)->level;
            arrput(trial->sides[SIDE_A], player);
            arrput(trial->sides[SIDE_B], (Entrant){.name = (*monster)->id});
        }
    }
    bool found = monsters != NULL;
    arrfree(monsters);
    return found;
}

static bool check_and_entitle(Study *study, const Content *content, Trial *trial, Buffer *problem)
{
    Lineup lineup;
    bool resolved = lineup_resolve(&lineup, content, study, trial, problem);
    for (int side = 0; resolved && side < SIDE_COUNT; side++)
        trial->titles[side] = side_title(trial->sides[side], lineup.sides[side], &study->strings);
    lineup_free(&lineup);
    return resolved;
}

static bool plan_trials(Study *study, const Content *content, Buffer *problem)
{
    char *const *words = study->request.words;
    if (study->kind == STUDY_MATRIX) {
        Trait *traits = NULL;
        bool planned = traits_read(&traits, words, &study->strings, problem) &&
                       plan_matrix(study, content, traits, problem);
        arrfree(traits);
        return planned;
    }
    Trial model = {0};
    bool planned = sides_read(&model, words, &study->strings, problem) &&
                   check_and_entitle(study, content, &model, problem);
    if (planned && study->kind == STUDY_SWEEP)
        planned = plan_sweep(study, &model, problem);
    else if (planned)
        add_trial(study, &model, "");
    for (int side = 0; planned && side < SIDE_COUNT; side++)
        study->titles[side] = model.titles[side];
    sides_free(&model);
    return planned;
}

bool study_plan(Study *study, Content *content, const StudyRequest *request, Buffer *problem)
{
    *study = (Study){.request = *request, .columns = 1};
    study->kind = request->zone ? STUDY_MATRIX : request->sweep ? STUDY_SWEEP : STUDY_MATCH;
    Venue venue;
    if (!venue_prepare(&venue, content, request, problem))
        return false;
    study->controller = venue.controller->name;
    if (!plan_trials(study, content, problem))
        return false;
    ARRAY_EACH(trial, study->trials)
        if (!check_and_entitle(study, content, trial, problem))
            return false;
    return true;
}

void study_free(Study *study)
{
    ARRAY_EACH(trial, study->trials)
        sides_free(trial);
    arrfree(study->trials);
    arena_free(&study->strings);
}
