/* state.h - the Lua side of one Content. */
#ifndef FRAY_SCRIPT_STATE_H
#define FRAY_SCRIPT_STATE_H

#include "fray/base/memory.h"
#include "fray/script/console.h"
#include "fray/script/loader.h"
#include "sandbox/sandbox.h"

typedef enum {
    OBJECT_LIVING,
    OBJECT_ITEM,
    OBJECT_ROOM,
    OBJECT_FIGHT,
    OBJECT_TASK,
    OBJECT_TYPE_COUNT
} ObjectType;

/* The terms on which one piece of Lua runs. */
typedef struct {
    Dice *dice;          /* NULL for the world's */
    bool queues_actions; /* the core is in the middle of something, so changes wait for the step */
    int limit_ms;        /* 0 for that of a hook */
    Buffer *output;      /* for print(); NULL for the log */
    Buffer *error;       /* NULL for the log */
    const char *path;    /* of the file that asked for a queued action, or NULL */
} Terms;

/* Timers, hooks and queued actions. */
typedef struct {
    Pool pool;
    size_t count;
    struct Task **listeners[HOOK_COUNT]; /* from fray.on(), in that order */
    bool started;                        /* until then, what world files set up lies idle */
    int generation;                      /* of the task that is running; 0 if none is */
    Time window_ends;
    int64_t window_spent_ns;
} Schedule;

enum { RECENT_NAME_COUNT = 1024 };

typedef struct {
    const char *name;
    const void *among, *meaning;
} RecentName;

struct Script {
    Sandbox sandbox;
    Content *content;
    void **arrays;         /* the stb_ds arrays that definitions point to */
    struct Loader *loader; /* NULL once the content is loaded */
    NameMap zones_by_path;
    Buffer scratch;

    World *world;                /* NULL until a game first calls */
    Terms terms;                 /* of the innermost run */
    int creations, logged_lines; /* by the outermost run */
    Dice loading_dice;
    ScriptRef metatables[OBJECT_TYPE_COUNT], known_objects[OBJECT_TYPE_COUNT];
    RecentName recent_names[RECENT_NAME_COUNT];
    ScriptRef recent_name_strings;
    Schedule schedule;

    ScriptAdmin *admin;
    void *admin_context;
    Buffer *caught_fault; /* or NULL; takes the place of the log */
    Buffer last_logged;
    int64_t last_logged_at;
};

static inline Script *script_of(lua_State *lua)
{
    return CONTAINER_OF(sandbox_of(lua), Script, sandbox);
}

#endif
