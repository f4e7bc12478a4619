/* option.h - a named value that a flag or the settings file can set. */
#ifndef FRAY_HOST_OPTION_H
#define FRAY_HOST_OPTION_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "fray/base/buffer.h"

typedef enum {
    OPTION_SWITCH, /* bool */
    OPTION_NUMBER, /* int64_t, from `min` to `max` */
    OPTION_TEXT,   /* const char * */
    OPTION_LIST,   /* const char **, an stb_ds array: each use adds one */
} OptionKind;

typedef struct {
    const char *name; /* "round-ms"; NULL ends a table */
    OptionKind kind;
    size_t offset;           /* of its field, in the struct that the table describes */
    const char *placeholder; /* "N", for help; NULL for a switch */
    const char *help;
    int64_t min, max;
} Option;

/* For the flags that several subcommands have. */
#define DATA_HELP "the data folder ($FRAY_DATA, or $XDG_DATA_HOME/fray)"
#define ROOMS_HELP "the world's folder (the bundled world)"

/* NULL if absent. */
const Option *option_find(const Option *table, const char *name);

/* The name that was probably meant, or NULL. */
const char *option_suggest(const Option *table, const char *typed);

/* Text is not copied. On failure, `problem` gets the end of a sentence: "must be ...". */
bool option_set(const Option *option, void *values, const char *text, Buffer *problem);

#endif
