/* control.h - the shell's end of the control socket. */
#ifndef FRAY_ADMIN_CONTROL_H
#define FRAY_ADMIN_CONTROL_H

#include <stdbool.h>

#include "fray/base/buffer.h"

/* Has the server of this data folder run a command, and waits until it is done. `words` ends with
 * NULL. Adds the answer, as text or JSON; or else is false, and adds why as text. */
bool control_ask(const char *data_folder, char *const *words, bool as_json, Buffer *answer);

/* Adds a line for each command. */
void control_describe_commands(Buffer *out);

#endif
