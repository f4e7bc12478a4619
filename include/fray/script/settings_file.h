/* settings_file.h - reads a Lua file of `key = value` lines, within the limits of any script. */
#ifndef FRAY_SCRIPT_SETTINGS_FILE_H
#define FRAY_SCRIPT_SETTINGS_FILE_H

#include <stdbool.h>

#include "fray/base/buffer.h"

typedef struct {
    const char *key;
    const char *const *values; /* as text, ended by NULL */
    bool is_list;
} Assignment;

/* What it is given lasts only for the call. It adds to `problem` if anything is wrong. */
typedef void AssignmentReader(void *context, const Assignment *assignment, Buffer *problem);

/* False, adding a line "file:line: what is wrong" for each fault, if there was any. */
bool script_read_settings(const char *path, AssignmentReader *read, void *context, Buffer *error);

#endif
