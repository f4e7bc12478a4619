/* content.h - everything loaded from the rules and a world's files, as one replaceable object. */
#ifndef FRAY_WORLD_CONTENT_H
#define FRAY_WORLD_CONTENT_H

#include "fray/base/arena.h"
#include "fray/base/name_map.h"
#include "fray/world/definitions.h"
#include "fray/world/tuning.h"

/* Definitions of one kind, by id and in the order loaded. */
typedef struct {
    NameMap by_id;
    void **all;
} Catalogue;

typedef struct Script Script;

/* Something that has just happened. Fields that do not apply are NULL. */
typedef struct {
    Hook hook;
    Room *room;
    Fight *fight;
    Living *living; /* for a death, the victim */
    Living *other;  /* the killer */
    const char *text;
} Notice;

/* What the core asks of scripts. Each call returns normally, whatever the script does: it is the
 * script layer that logs a failure and gives the harmless answer. */
typedef struct {
    /* The room's queryPreferredCombatController. NULL for no answer, an unknown name or an error.
     */
    const Controller *(*preferred_controller)(Script *script, World *world, Room *room);

    /* The damage after the weapon's hook; `weapon` is NULL for a natural one. This runs inside a
     * blow, so whatever else the hook does waits until the step ends. */
    int32_t (*weapon_hit)(Script *script, World *world, ScriptRef hook, Living *attacker,
                          Living *target, Item *weapon, int32_t damage);

    /* False if the special declined or failed, in which case it costs nothing. */
    bool (*perform_special)(Script *script, World *world, const SpecialDef *special, Living *user,
                            Living *target);

    /* Changes nothing: the hooks that listen for it run once the step has ended. */
    void (*notice)(Script *script, World *world, const Notice *notice);

    /* The game is ready for the timers and listeners that its files set up. */
    void (*start)(Script *script, World *world);

    /* The world has moved on to other content, which takes over what scripts remember. */
    void (*hand_over)(Script *old, World *world);

    /* These are about to be freed. */
    void (*forget_fight)(Script *script, Fight *fight);
    void (*forget_world)(Script *script, World *world);
} ScriptCalls;

typedef struct {
    Arena arena; /* holds the definitions and their strings */
    Catalogue rooms, monsters, items, classes, specials, effects;
    Catalogue controllers;       /* each a Controller whose functions run scripts */
    const RoomDef **start_rooms; /* never empty */
    const ItemDef *corpse, *coins;
    Tuning tuning;
    NameMap wording; /* key to template; the core only ever names keys */
    NameMap help;    /* topic to text */
    Script *script;
    const ScriptCalls *calls;
    bool hooks_wanted[HOOK_COUNT];
} Content;

/* Replaces any definition that has this id, keeping its place in the order. */
void catalogue_put(Catalogue *catalogue, const char *id, void *definition);

/* NULL if absent. */
static inline const void *catalogue_find(const Catalogue *catalogue, const char *id)
{
    return name_map_get(&catalogue->by_id, id);
}

void catalogue_free(Catalogue *catalogue);

#endif
