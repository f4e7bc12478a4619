/* in_game.c - admin commands as players type them, after an `@`. */
#include <stdio.h>
#include <stdlib.h>

#include "fray/base/memory.h"
#include "table.h"

static void deliver(Request *request, Outcome outcome, const char *text, json_t *result)
{
    Admin *admin = request->admin;
    Session *session = sessions_find(admin->sessions, request->asker.name);
    if (session && *text)
        view_text(admin->realm->view, session_screen(session), text);
}

/* Cuts the line up in place. Text that a command takes stays one word, with its spacing. */
static const char **split(char *line)
{
    const char **words = NULL;
    size_t text_at = SIZE_MAX;
    while (*(line += strspn(line, " "))) {
        arrput(words, line);
        if (arrlenu(words) > text_at)
            break;
        strsep(&line, " ");
        const AdminCommand *command = arrlen(words) == 1 ? admin_command_find(words[0]) : NULL;
        if (command && command->rules & TAKES_TEXT)
            text_at = admin_command_most_arguments(command);
        if (!line)
            break;
    }
    arrput(words, NULL);
    return words;
}

void run_typed_command(void *admin, Session *session, const char *line)
{
    Asker asker = {.origin = FROM_GAME, .role = session_role(session), .deliver = deliver};
    snprintf(asker.name, sizeof asker.name, "%s", session_body(session)->name);
    char *copy = string_copy(line);
    const char **words = split(copy);
    request_start(admin, &asker, words);
    arrfree(words);
    free(copy);
}
