/* player.h - what a player's character has beyond a monster. */
#ifndef FRAY_WORLD_PLAYER_H
#define FRAY_WORLD_PLAYER_H

#include "fray/world/living.h"
#include "fray/world/tuning.h"

/* Stored with the character for other modules: "colour", "alias.k", "ignore.Bob". */
typedef struct {
    char *key, *value;
} Note;

/* Followed by the name of a player whom this one does not hear. */
#define NOTE_IGNORE "ignore."

typedef struct Player {
    bool link_dead;
    Note *notes;
    Living *living;
    const ClassDef *class_def;
    Room *start_room;
    int64_t exp; /* the lifetime total */
    Tally lifetime, last_fight;

    char last_teller[MAX_NAME_LENGTH + 1];
    LivingId invited_by; /* to a party */
    struct {
        ItemId item;
        char *special; /* or NULL; its id */
    } aiming;          /* what waits for a target to be named */

    Time muted_until;     /* in the world's time; the account holds the lasting value */
    bool changed, urgent; /* see Changes */
    Fight *watching;      /* or NULL */
    size_t index;         /* in World.players */
    Timer away_timer;     /* runs while it is out of the game but still remembered in grudges */
} Player;

/* Writes "aNN" as "Ann". False unless it is 2 to 20 letters from A to Z. */
bool player_name_normalise(const char *typed, char name[MAX_NAME_LENGTH + 1]);

/* The character of this name that is in the game, in any case. NULL if there is none. */
Living *player_find(const World *world, const char *name);

/* A blank level 1 body in no room, for a store to fill in or player_roll() to make new. The name
 * is normalised and not in the game. One that left lately gets its old id and grudges back. */
Living *player_create(World *world, const char *name, const ClassDef *class_def, Room *start_room);

/* Like living_remove(), but the id and feuds wait for player_create() or player_forget(). */
void player_go_away(World *world, Living *living);
void player_forget(World *world, Living *living);

/* Rolls a new character's stats and health, and gives it its class's skills and gear. */
void player_roll(World *world, Living *living);

/* Six times 4d6 without the lowest die, shuffled. */
void roll_stats(Dice *dice, int32_t stats[STAT_COUNT]);

int32_t class_max_hp(const ClassDef *class_def, int32_t level, int32_t constitution);

/* The lifetime total at which `level` is reached. */
int64_t exp_for_level(const Tuning *tuning, int32_t level);

/* Raises the level as far as the new total reaches. */
void player_gain_exp(World *world, Living *living, int64_t exp);

/* NULL if absent. */
const char *player_note(const Living *living, const char *key);

/* Copies both. A NULL value removes the note. */
void player_set_note(World *world, Living *living, const char *key, const char *value);

#endif
