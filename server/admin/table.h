/* table.h - the one table of admin commands. Each file under commands/ ends with its part. */
#ifndef FRAY_ADMIN_TABLE_H
#define FRAY_ADMIN_TABLE_H

#include "request.h"

enum {
    TAKES_TEXT = 1 << 0, /* its last argument is the rest of the line, as typed */
    TAKES_MORE = 1 << 1, /* any number of arguments may follow */
    SECRET = 1 << 2,     /* only its first argument is audited */
};

typedef struct AdminCommand {
    const char *name;  /* NULL ends a list */
    const char *usage; /* "NAME [TIME]": each word is an argument, optional if in brackets */
    AccountRole role;  /* the lowest that may use it in the game */
    RequestStep *run;
    const char *help;
    unsigned rules;
} AdminCommand;

extern const AdminCommand REPORT_COMMANDS[];
extern const AdminCommand INSPECTION_COMMANDS[];
extern const AdminCommand INTERVENTION_COMMANDS[];
extern const AdminCommand MODERATION_COMMANDS[];
extern const AdminCommand SCRIPT_COMMANDS[];
extern const AdminCommand RELOAD_COMMANDS[];
extern const AdminCommand SERVER_COMMANDS[];

/* By its whole name. NULL if absent. */
const AdminCommand *admin_command_find(const char *name);

/* Of those open to the role, the one that was probably meant; or NULL. */
const char *admin_command_suggest(const char *typed, AccountRole role);

size_t admin_command_least_arguments(const AdminCommand *command);
size_t admin_command_most_arguments(const AdminCommand *command);

#endif
