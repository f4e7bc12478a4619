/* admin.h - the owner's commands, from the shell, from scripts and in the game. */
#ifndef FRAY_ADMIN_ADMIN_H
#define FRAY_ADMIN_ADMIN_H

#include "fray/base/buffer.h"
#include "fray/session/session.h"

typedef struct Admin Admin;

typedef void RestartFailed(void *context, const char *error);

/* What commands ask of the process around them. Each gets `context` first, and is called from the
 * event loop, outside any step or network handler. */
typedef struct {
    void *context;
    void (*shut_down)(void *context);

    /* Replaces the process, or else calls `failed` once, now or later. NULL is this binary's path.
     */
    void (*restart)(void *context, const char *binary, RestartFailed *failed, void *failed_context);

    /* Its own part of a reload, such as the certificate. False, adding why, refuses the reload. */
    bool (*reload)(void *context, Buffer *error);

    /* In Prometheus's text format. */
    void (*add_metrics)(void *context, Buffer *out);
} AdminHost;

/* What the pointers refer to must outlive the admin. */
typedef struct {
    const char *version;
    const char *data_folder, *rooms_folder;
    const char *scripts_folder; /* the bundled scripts */
    const char **start_scripts; /* an stb_ds array; they run at the start and after each reload */
    AdminHost host;
} AdminOptions;

/* Hooks into the sessions. A reload replaces the world's content and frees the old, so at the end
 * the host frees whichever the world then has. */
Admin *admin_create(Realm *realm, Sessions *sessions, const AdminOptions *options);

/* Opens the control socket and runs the start scripts. False, adding why, if the socket cannot be
 * made or a script does not compile. */
bool admin_open(Admin *admin, Buffer *error);

/* False, adding why, unless each start script compiles. */
bool admin_check_scripts(const AdminOptions *options, const Content *content, Buffer *error);

/* Gives a command in the server's own name. If it fails, that is logged. */
void admin_run(Admin *admin, const char *command);

/* Takes no more commands. Call it before the store closes, and run the loop afterwards. */
void admin_close(Admin *admin);

/* After admin_close(). It waits for any reload's files to be read, so save the game first. */
void admin_stop_loader(Admin *admin);

/* Once the loop has ended. */
void admin_destroy(Admin *admin);

#endif
