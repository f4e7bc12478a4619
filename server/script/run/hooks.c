/* hooks.c - turns what the core has just done into calls of the hooks that listen for it. The core
 * is in the middle of an action, so each call is a task for the end of the step. */
#include "api/api.h"
#include "fray/combat/daemon.h"
#include "fray/combat/fight.h"
#include "fray/world/adoption.h"
#include "run/run.h"

const char *const HOOK_NAMES[] = {"enter", "say",   "fight_start", "fight_end", "death",
                                  "login", "level", "round",       NULL};

typedef enum { END, LIVING, OTHER, ROOM, FIGHT, TEXT } Argument;

enum { MAX_ARGUMENTS = 3 };

/* What each kind of listener is given. A room's or a monster's hook has its owner first. */
static const struct {
    Argument script[MAX_ARGUMENTS + 1], room[MAX_ARGUMENTS + 1], monster[MAX_ARGUMENTS + 1];
} ARGUMENTS[HOOK_COUNT] = {
    [HOOK_ENTER] = {{LIVING, ROOM}, {LIVING}, {LIVING}},
    [HOOK_SAY] = {{LIVING, TEXT}, {LIVING, TEXT}, {LIVING, TEXT}},
    [HOOK_FIGHT_START] = {.script = {FIGHT}, .room = {FIGHT}},
    [HOOK_FIGHT_END] = {.script = {FIGHT}, .room = {FIGHT}},
    [HOOK_DEATH] = {{LIVING, OTHER, ROOM}, {LIVING, OTHER}, {OTHER, ROOM}},
    [HOOK_LOGIN] = {.script = {LIVING}, .room = {LIVING}},
    [HOOK_LEVEL] = {.script = {LIVING}, .room = {LIVING}},
    [HOOK_ROUND] = {{FIGHT}, {FIGHT}, {FIGHT}},
    [HOOK_JOIN] = {.monster = {FIGHT}},
    [HOOK_LEAVE] = {.monster = {FIGHT}},
};

static int push_arguments(lua_State *lua, const Notice *notice, const Argument *arguments)
{
    int count = 0;
    for (; arguments[count] != END; count++) {
        if (arguments[count] == ROOM)
            push_room(lua, notice->room);
        else if (arguments[count] == FIGHT)
            push_fight(lua, notice->fight);
        else if (arguments[count] == TEXT)
            lua_pushstring(lua, notice->text);
        else
            push_living(lua, arguments[count] == LIVING ? notice->living : notice->other);
    }
    return count;
}

static bool listens(const Living *living, Hook hook)
{
    return living->def && living->def->hooks[hook];
}

/* The monsters that the notice concerns and that have a hook for it, as an stb_ds array. */
static Living **find_listening_monsters(const Notice *notice)
{
    Living **monsters = NULL;
    Hook hook = notice->hook;
    if (hook == HOOK_ENTER || hook == HOOK_SAY) {
        LIST_EACH(bystander, notice->room->livings)
            if (listens(bystander, hook) && bystander->posture != POSTURE_SLEEPING)
                arrput(monsters, bystander);
    } else if (hook == HOOK_ROUND) {
        ARRAY_EACH(member, notice->fight->members)
            if (listens(*member, hook))
                arrput(monsters, *member);
    } else if (notice->living && listens(notice->living, hook)) {
        arrput(monsters, notice->living);
    }
    return monsters;
}

typedef struct {
    const Notice *notice;
    ScriptRef room_hook;
    Living **monsters;
    Task **listeners;
} Hearers;

static void queue_calls(lua_State *lua, void *context)
{
    const Hearers *hearers = context;
    const Notice *notice = hearers->notice;
    Hook hook = notice->hook;
    if (hook == HOOK_DEATH)
        living_keep_remains(lua, notice->living);
    if (hearers->room_hook) {
        push_ref(lua, hearers->room_hook);
        push_room(lua, notice->room);
        task_after(lua, 1 + push_arguments(lua, notice, ARGUMENTS[hook].room), 0);
    }
    ARRAY_EACH(monster, hearers->monsters) {
        push_ref(lua, (*monster)->def->hooks[hook]);
        push_living(lua, *monster);
        Task *task = task_after(lua, 1 + push_arguments(lua, notice, ARGUMENTS[hook].monster), 0);
        if (hook != HOOK_DEATH)
            task->subject = (*monster)->id;
    }
    ARRAY_EACH(listener, hearers->listeners) {
        task_push_call(lua, *listener);
        task_after(lua, push_arguments(lua, notice, ARGUMENTS[hook].script), 0)->listener =
            (*listener)->handle;
    }
}

void hooks_notice(Script *script, World *world, const Notice *notice)
{
    const Schedule *schedule = &script->schedule;
    Hearers hearers = {
        .notice = notice,
        .room_hook =
            room_is_orphaned(world, notice->room) ? 0 : notice->room->def->hooks[notice->hook],
        .monsters = find_listening_monsters(notice),
        .listeners = schedule->started ? schedule->listeners[notice->hook] : NULL,
    };
    /* Whichever script dealt the blow may yet ask whom it has killed. */
    bool leaves_remains = notice->hook == HOOK_DEATH && !world->combat->sparring;
    if (hearers.room_hook || hearers.monsters || arrlen(hearers.listeners) || leaves_remains)
        script_run(script, world, (Terms){0}, queue_calls, &hearers);
    arrfree(hearers.monsters);
}
