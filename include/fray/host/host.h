/* host.h - the server process: it puts the modules together, and takes them apart again. */
#ifndef FRAY_HOST_HOST_H
#define FRAY_HOST_HOST_H

#include "fray/host/settings.h"

/* What the host cannot find out for itself. */
typedef struct {
    const char *version;
    const char *path;           /* of this binary, as it was at the start */
    const char *scripts_folder; /* the bundled scripts */
    char *const *words;         /* those after `serve`, ended by NULL: a restart uses them again */
} Program;

/* Serves until it is told to stop. `rooms` and `data` are set. False, adding why, if it could not
 * start or could not save at the end. */
bool host_run(const Settings *settings, const Program *program, Buffer *error);

/* Loads what host_run() would, but opens no port and leaves the data folder alone. */
bool host_dry_run(const Settings *settings, const Program *program, Buffer *error);

#endif
