/* command.h - runs the lines that players type. */
#ifndef FRAY_COMMAND_COMMAND_H
#define FRAY_COMMAND_COMMAND_H

#include "fray/record/playback.h"
#include "fray/view/view.h"
#include "fray/world/world.h"

/* In bytes. */
enum { MAX_COMMAND_LINE = 4096 };

typedef struct CommandTable CommandTable;
typedef struct CommandContext CommandContext;

/* What commands ask of the host, which finds its session from the context's screen. Each answers
 * the player itself, now or later, and leaves the screen in place until command_run() returns. */
typedef struct {
    void (*save)(const CommandContext *context);

    /* The rules allow the actor to leave. */
    void (*quit)(const CommandContext *context);

    /* `line` is what follows the `@`. */
    void (*admin)(const CommandContext *context, const char *line);

    /* Asks for the old and new passwords, hidden. */
    void (*change_password)(const CommandContext *context);

    /* With no name, the actor's own fights and then other players'. */
    void (*list_fights)(const CommandContext *context, const char *player);

    /* Number 0 is the actor's latest. */
    void (*start_replay)(const CommandContext *context, int64_t number, bool paused);
} CommandServices;

struct CommandContext {
    const CommandTable *table;
    const CommandServices *services;
    World *world;
    View *view;
    Living *actor;       /* a player who is in a room */
    Screen *screen;      /* the actor's */
    Playback **playback; /* or NULL; where the host keeps the actor's replay, if there is one */
};

/* The table refers to no world, so one lasts through reloads. */
CommandTable *command_table_create(void);
void command_table_destroy(CommandTable *table);

/* Runs one line of clean UTF-8 and settles the world. The caller shows a prompt afterwards, even
 * if nothing was said. */
void command_run(const CommandContext *context, const char *line);

/* Whether commands take this word to mean whoever types it, as they do "me". */
bool names_self(const char *typed);

#endif
