#include "fray/world/player.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "fray/base/memory.h"
#include "fray/world/world.h"
#include "lifetime.h"

bool player_name_normalise(const char *typed, char name[MAX_NAME_LENGTH + 1])
{
    size_t length = strspn(typed, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz");
    if (typed[length] || length < MIN_NAME_LENGTH || length > MAX_NAME_LENGTH)
        return false;
    for (size_t i = 0; i <= length; i++)
        name[i] = (char)(i ? tolower(typed[i]) : toupper(typed[i]));
    return true;
}

Living *player_find(const World *world, const char *name)
{
    char normal[MAX_NAME_LENGTH + 1];
    return player_name_normalise(name, normal) ? name_map_get(&world->players_by_name, normal)
                                               : NULL;
}

void player_register(World *world, Living *living)
{
    living->player->index = arrlenu(world->players);
    arrput(world->players, living);
    name_map_put(&world->players_by_name, living->name, living);
}

void player_unregister(World *world, Living *living)
{
    size_t index = living->player->index;
    arrlast(world->players)->player->index = index;
    arrdelswap(world->players, index);
    name_map_remove(&world->players_by_name, living->name);
}

static void stop_waiting_for(World *world, Living *living)
{
    name_map_remove(&world->away_players, living->name);
    timer_stop(&world->timers, &living->player->away_timer);
}

Living *player_create(World *world, const char *name, const ClassDef *class_def, Room *start_room)
{
    Player *player = memory_zeroed(sizeof *player);
    player->class_def = class_def;
    player->start_room = start_room;

    Living *living = name_map_get(&world->away_players, name);
    if (living) {
        stop_waiting_for(world, living);
        player_free(living->player);
        living_reset(living);
    } else {
        living = living_create(world);
    }
    living->player = player;
    living->name = memcpy(living->own_name, name, strnlen(name, MAX_NAME_LENGTH));
    player->living = living;
    return living;
}

void player_free(Player *player)
{
    ARRAY_EACH(note, player->notes) {
        free(note->key);
        free(note->value);
    }
    arrfree(player->notes);
    free(player->aiming.special);
    free(player);
}

void player_go_away(World *world, Living *living)
{
    living_withdraw(world, living);
    name_map_put(&world->away_players, living->name, living);
}

void player_forget(World *world, Living *living)
{
    if (name_map_get(&world->away_players, living->name) == living)
        name_map_remove(&world->away_players, living->name);
    timer_stop(&world->timers, &living->player->away_timer);
    living_release(world, living);
}

static Note *find_note(const Player *player, const char *key)
{
    ARRAY_EACH(note, player->notes)
        if (strcmp(note->key, key) == 0)
            return note;
    return NULL;
}

const char *player_note(const Living *living, const char *key)
{
    const Note *note = living->player ? find_note(living->player, key) : NULL;
    return note ? note->value : NULL;
}

void player_set_note(World *world, Living *living, const char *key, const char *value)
{
    Player *player = living->player;
    Note *note = find_note(player, key);
    Note replaced = note ? *note : (Note){0};
    if (value) {
        Note fresh = {string_copy(key), string_copy(value)};
        if (note)
            *note = fresh;
        else
            arrput(player->notes, fresh);
    } else if (note) {
        size_t index = (size_t)(note - player->notes);
        arrdel(player->notes, index);
    }
    free(replaced.key);
    free(replaced.value);
    living_touch(world, living);
}
