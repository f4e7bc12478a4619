/* living.h - everything that can fight: players and monsters. */
#ifndef FRAY_WORLD_LIVING_H
#define FRAY_WORLD_LIVING_H

#include "fray/world/combat_state.h"
#include "fray/world/room.h"

enum { MIN_NAME_LENGTH = 2, MAX_NAME_LENGTH = 20 }; /* of a player */

/* How a living fights when it is not told. */
typedef struct {
    bool auto_attack, auto_move, conceal_fatigue;
    Defence defence;
    int32_t wimpy; /* flees below this health */
} Tactics;

typedef struct {
    int32_t spent;
    Time as_of;       /* recovery is worked out when it is next needed */
    int32_t training; /* raises the limit */
} Fatigue;

struct Living {
    const MonsterDef *def; /* NULL for a player */
    Item *items;           /* a list of all that it holds, worn or not, newest first */
    Item *equipment[SLOT_COUNT];
    int32_t load;       /* their weight */
    int32_t item_count; /* with what is inside them */

    Party *party;    /* or NULL */
    LivingId leader; /* whom it follows */
    LivingId *pets;
    int64_t pet_serial;      /* its id in the database; 0 until it is first stored as a pet */
    SpawnPoint *spawn_point; /* or NULL */
    Timer roam_timer;        /* wandering, hunting, keeping up and assisting */
    bool summoned;
    bool stays; /* a pet that has been told to wait where it is */
    bool removed;

    /* From here to `id` there are only plain values, which the simulator copies as one. */
    int32_t level, gold;
    int32_t stats[STAT_COUNT];
    int32_t skills[SKILL_COUNT];
    Size size;
    Fatigue fatigue;
    Tactics tactics;
    struct {
        int32_t roll;
        Time until;
    } last_hiding; /* hiding again soon gives the same result */

    /* What a look or a prompt reads lies together, from here on: with thousands online, each cache
     * line that it touches is a miss. */
    int32_t hp, max_hp;
    Posture posture;
    int32_t stealth; /* how well it is hidden; 0 in plain sight */

    LivingId id;
    void *client; /* the host's own: where this living's events go */
    Room *room;   /* NULL before it enters the game and once it has left */
    Living *prev, *next;
    const char *name;
    char own_name[MAX_NAME_LENGTH + 1]; /* where a player's `name` points */
    struct Player *player;              /* NULL for a monster */
    LivingId owner;                     /* whose pet it is */
    CombatState combat;
};

/* With its gear, and in no room yet. */
Living *monster_create(World *world, const MonsterDef *def);

/* NULL if stale. */
Living *living_find(const World *world, LivingId id);

/* Only changes the room. combat/travel.h has the move that the game notices. */
void living_place(World *world, Living *living, Room *room);

/* Takes a living that has no feuds out of the world; see combat_retire(). A player's items stay in
 * the store, and a monster's are destroyed unless they are lasting: those fall to the floor. */
void living_remove(World *world, Living *living);

/* Gives each item, and has the living wield or wear it if there is a free place. */
void living_outfit(World *world, Living *living, const ItemPlacement *gear);

/* Has a player, or a pet's owner, saved soon. Call it after changing any stored field. */
void living_touch(World *world, Living *living);

/* The same within a second, in one transaction with all the items and gold that have moved. */
void living_touch_urgently(World *world, Living *living);

/* Stays within 0 and MAX_GOLD. Returns the change really made. */
int32_t living_add_gold(World *world, Living *living, int32_t change);

/* The living that answers for this one: a pet's owner, or else itself. */
Living *living_master(const World *world, Living *living);

bool living_is_pet(const World *world, const Living *living);

/* The item in a hand if it is a weapon, or else NULL. */
Item *living_weapon_in(const Living *living, Slot hand);

/* Fists, teeth or claws. */
const WeaponDef *living_natural_weapon(const Living *living);

bool living_notices(const Living *observer, const Living *other);
bool living_answers_to(const Living *living, const char *typed);

static inline int32_t living_modifier(const Living *living, Stat stat)
{
    return stat_modifier(living->stats[stat]);
}

/* In the game, and alive. A player who dies wakes at once, so after a blow ask are_foes(). */
static inline bool living_is_present(const Living *living)
{
    return living->room && living->hp > 0;
}

static inline bool living_is_passive(const Living *living)
{
    return living->def && living->def->passive;
}

#endif
