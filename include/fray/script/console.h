/* console.h - runs the owner's server scripts in the Lua state of the world's content.
 *
 * Each call is a step: world_settle() follows it. Timers and hooks that a script sets up last until
 * its content is freed, so after a reload the scripts named in the settings are run again. */
#ifndef FRAY_SCRIPT_CONSOLE_H
#define FRAY_SCRIPT_CONSOLE_H

#include <jansson.h>

#include "fray/base/buffer.h"
#include "fray/world/world.h"

typedef struct {
    bool succeeded;
    Buffer text;    /* the answer in words, or else why it failed */
    json_t *result; /* or NULL */
} ScriptAnswer;

/* Runs an admin command for Lua's admin("kick", "Bob"). `words` ends with NULL. It fills `answer`,
 * which starts zeroed and which the caller releases. A `callback` that is not 0 is for
 * script_call_back(), in a later step.
 *
 * Lua is running meanwhile. So this neither settles the world nor frees the content: a reload, a
 * restart or a shutdown waits until the step is over. */
typedef void ScriptAdmin(void *context, const char *const *words, ScriptRef callback,
                         ScriptAnswer *answer);

/* Gives the content's server scripts admin(). World files never have it. */
void script_set_admin(const Content *content, ScriptAdmin *admin, void *context);

/* These add what the script prints or returns to `output`, a line each. If it fails they are
 * false, and "file:line: what is wrong" is added to `error`. What its timers and hooks print later
 * goes to the log. */

/* `arguments` ends with NULL. The script has them as `...` and `arg`. */
bool script_run_file(World *world, const char *path, const char *const *arguments, Buffer *output,
                     Buffer *error);

/* An expression or statements. */
bool script_eval(World *world, const char *source, Buffer *output, Buffer *error);

/* Once, for a callback of the world's present content. `output` may be NULL, for the log. */
bool script_call_back(World *world, ScriptRef callback, ScriptAnswer *answer, Buffer *output,
                      Buffer *error);

/* Only reads and compiles the file, so that a reload can be refused before anything changes. */
bool script_check_file(const Content *content, const char *path, Buffer *error);

#endif
