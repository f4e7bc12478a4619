/* study.h - headless fights on the real core. A study is one or more trials, and a trial is many
 * fights between the same two sides. */
#ifndef FRAY_SIM_STUDY_H
#define FRAY_SIM_STUDY_H

#include "fray/script/loader.h"

enum { SIDE_A, SIDE_B, SIDE_COUNT };

enum {
    MAX_SIDE_SIZE = 500,
    MAX_SWEEP_VALUES = 1000,
    MAX_SIM_ROUNDS = 1000, /* a fight that gets this far is a draw */
};

/* Sums over fights. They are whole numbers, so the order of adding makes no difference. */
typedef struct {
    int64_t fights, wins[SIDE_COUNT], draws;
    int64_t swings, rounds;
    int64_t hp[SIDE_COUNT], hp_left[SIDE_COUNT], damage_given[SIDE_COUNT];
    int64_t lengths[MAX_SIM_ROUNDS + 1]; /* how many fights took each number of rounds */
} Outcome;

/* "level=5". */
typedef struct {
    const char *key, *value;
} Trait;

/* A monster or a class, as it was named. */
typedef struct {
    const char *name;
    Trait *traits; /* a later one overrides an earlier */
} Entrant;

typedef struct {
    Entrant *sides[SIDE_COUNT];
    const char *titles[SIDE_COUNT]; /* "keep/rat x3" */
    const char *row;                /* a sweep's value, or a matrix's monster */
    const char *column;             /* a matrix's class, or else "" */
    int32_t level;                  /* of a matrix's monster */
    Outcome outcome;
} Trial;

/* What was asked for. The strings outlive the study, and those that were not given are NULL. */
typedef struct {
    char *const *words; /* "rat x3 vs warrior level=2"; NULL ends them */
    const char *sweep;  /* "level=1..10" */
    const char *zone;   /* for a matrix */
    const char *controller, *room;
    int64_t fights, seed, threads;
    int64_t easy_percent, hard_percent; /* a matrix flags win rates beyond these */
} StudyRequest;

typedef enum { STUDY_MATCH, STUDY_SWEEP, STUDY_MATRIX } StudyKind;

typedef struct {
    StudyRequest request;
    StudyKind kind;
    const char *controller;         /* as it was chosen */
    const char *titles[SIDE_COUNT]; /* before any sweep; NULL in a matrix */
    const char *swept;              /* "level" */
    bool swept_numbers;
    Trial *trials; /* row by row */
    size_t columns;
    double seconds;
    Arena strings;
} Study;

/* Works out the trials, and adds the room that they are fought in to the content. False, with a
 * sentence added to `problem`, if they cannot be run. Either way, free the study. */
bool study_plan(Study *study, Content *content, const StudyRequest *request, Buffer *problem);

typedef void ProgressCallback(int64_t done, int64_t total);

/* Fills in the outcomes. The calling thread uses `content` and is the only one to call `progress`,
 * which may be NULL. Each other thread loads `source` for itself. False as soon as a script
 * fails, since its fights would mislead; the error is put in `fault`, which starts empty. */
bool study_run(Study *study, Content *content, const ContentSource *source,
               ProgressCallback *progress, Buffer *fault);

/* Adds the first fight of the first trial, as an onlooker reads it. */
void study_show_fight(const Study *study, Content *content, Buffer *out);

void study_free(Study *study);

#endif
