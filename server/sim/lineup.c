#include "lineup.h"

#include <stdlib.h>
#include <strings.h>

#include "fray/base/numbers.h"
#include "fray/combat/controller.h"
#include "fray/world/item.h"
#include "fray/world/player.h"
#include "fray/world/world.h"
#include "names.h"

/* A rolled score averages 12.2, and a monster's is 10 unless it says otherwise. */
enum { TYPICAL_PLAYER_STAT = 12, PLAIN_MONSTER_STAT = 10 };

static MonsterDef plain_monster(const Tuning *tuning)
{
    MonsterDef monster = {.id = PLAIN_MONSTER,
                          .name = "a monster",
                          .keywords = "monster",
                          .description = "",
                          .level = 1,
                          .size = SIZE_MEDIUM,
                          .natural_weapon.verb = "hit"};
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        monster.stats[stat] = PLAIN_MONSTER_STAT;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        monster.skills[skill] = usual_monster(tuning, monster.level).skill;
    return monster;
}

/* NULL once it has said why. */
static const MonsterDef *find_own_monster(const Controller *controller, const char *name,
                                          Buffer *problem)
{
    for (const MonsterDef *monster = controller->own_monsters; monster->id; monster++)
        if (strcasecmp(monster->id, short_name(name)) == 0)
            return monster;
    buffer_format(problem, "incorrect character class '%s'; the monsters of %s are:", name,
                  controller->name);
    for (const MonsterDef *monster = controller->own_monsters; monster->id; monster++)
        buffer_format(problem, " %s", monster->id);
    return NULL;
}

static bool identify(Recruit *recruit, const Content *content, const Controller *rules,
                     const char *name, Buffer *problem)
{
    const char **others = NULL;
    ARRAY_EACH(entry, content->classes.all) {
        const ClassDef *class_def = *entry;
        arrput(others, class_def->id);
        if (strcasecmp(class_def->id, name) == 0)
            recruit->class_def = class_def;
    }
    arrput(others, PLAIN_MONSTER);
    arrput(others, NULL);

    bool has_own_monsters = rules && rules->own_monsters;
    if (strcasecmp(name, PLAIN_MONSTER) == 0 && !has_own_monsters) {
        recruit->monster = plain_monster(&content->tuning);
    } else if (!recruit->class_def) {
        const MonsterDef *monster = has_own_monsters
                                        ? find_own_monster(rules, name, problem)
                                        : find_named(content, &content->monsters,
                                                     "monster or class", name, others, problem);
        recruit->monster = monster ? *monster : (MonsterDef){0};
    }
    arrfree(others);
    recruit->id = recruit->class_def ? recruit->class_def->id : recruit->monster.id;
    recruit->level = recruit->class_def ? 1 : recruit->monster.level;
    return recruit->id;
}

/* What the monster's file states stays; what follows from its level moves with it. */
static void move_to_level(MonsterDef *monster, const Tuning *tuning, int32_t level)
{
    UsualMonster before = usual_monster(tuning, monster->level);
    UsualMonster after = usual_monster(tuning, level);
    monster->level = level;
    if (!monster->hp_stated)
        monster->hp = after.hp;
    if (!monster->damage_stated)
        monster->natural_weapon.damage = after.damage;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        if (monster->skills[skill] == before.skill)
            monster->skills[skill] = after.skill;
}

static void override(int32_t *values, const int32_t *chosen, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (chosen[i] != AS_USUAL)
            values[i] = chosen[i];
}

static void finish_monster(Recruit *recruit, const Tuning *tuning)
{
    MonsterDef *monster = &recruit->monster;
    move_to_level(monster, tuning, recruit->level);
    override(&monster->hp, &recruit->hp, 1);
    override(monster->stats, recruit->stats, STAT_COUNT);
    override(monster->skills, recruit->skills, SKILL_COUNT);
    monster->hp_stated |= recruit->hp != AS_USUAL;
    if (recruit->own_gear)
        monster->carries = recruit->gear;
    /* A weapon that was asked for takes the place of its own attack. */
    ARRAY_EACH(placement, recruit->gear)
        monster->damage_stated &= !placement->item->weapon;
    monster->aggressive = false;
    monster->wimpy = 0; /* the ring has no way out */
}

static bool enlist(Recruit *recruit, const Content *content, const Controller *rules,
                   const Entrant *entrant, Buffer *problem)
{
    *recruit = (Recruit){.count = 1, .hp = AS_USUAL};
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        recruit->stats[stat] = AS_USUAL;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        recruit->skills[skill] = AS_USUAL;
    if (!identify(recruit, content, rules, entrant->name, problem))
        return false;
    ARRAY_EACH(trait, entrant->traits)
        if (!recruit_take_trait(recruit, content, *trait, problem))
            return false;
    if (!recruit->class_def)
        finish_monster(recruit, &content->tuning);
    return true;
}

bool lineup_resolve(Lineup *lineup, const Content *content, const Study *study, const Trial *trial,
                    Buffer *problem)
{
    *lineup = (Lineup){0};
    for (int side = 0; side < SIDE_COUNT; side++) {
        int32_t size = 0;
        ARRAY_EACH(entrant, trial->sides[side]) {
            Recruit *recruit = arraddnptr(lineup->sides[side], 1);
            if (!enlist(recruit, content, controller_find(study->controller), entrant, problem))
                return false;
            size += recruit->count;
            if (size > MAX_SIDE_SIZE) {
                buffer_format(problem, "a side has at most %d fighters", MAX_SIDE_SIZE);
                return false;
            }
        }
    }
    return true;
}

void lineup_free(Lineup *lineup)
{
    for (int side = 0; side < SIDE_COUNT; side++) {
        ARRAY_EACH(recruit, lineup->sides[side]) {
            arrfree(recruit->gear);
            arrfree(recruit->specials);
        }
        arrfree(lineup->sides[side]);
    }
}

static Living *typical_player(World *world, const Recruit *recruit, Room *home)
{
    const ClassDef *class_def = recruit->class_def;
    Living *player = player_create(world, class_def->id, class_def, home);
    player->level = recruit->level;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        player->stats[stat] = TYPICAL_PLAYER_STAT;
    int32_t practice = world_tuning(world)->standard.skill.typical_per_level * (player->level - 1);
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        player->skills[skill] = min32(class_def->skills[skill] + practice, MAX_SKILL);
    override(player->stats, recruit->stats, STAT_COUNT);
    override(player->skills, recruit->skills, SKILL_COUNT);

    player->max_hp = class_max_hp(class_def, player->level, player->stats[STAT_CON]);
    override(&player->max_hp, &recruit->hp, 1);
    player->hp = player->max_hp;
    living_outfit(world, player, recruit->own_gear ? recruit->gear : class_def->gear);
    return player;
}

static void empty_hand(World *world, Living *living, Slot hand)
{
    if (living->equipment[hand])
        item_destroy(world, living->equipment[hand]);
}

static void take_up(World *world, Living *living, Handful handful, Slot hand)
{
    if (handful.chosen)
        empty_hand(world, living, hand);
    if (!handful.item)
        return;
    Item *item = item_create(world, handful.item);
    item_give(world, item, living);
    item_equip(world, item, hand);
    if (item_is_two_handed(living->equipment[SLOT_MAIN_HAND]))
        empty_hand(world, living, hand == SLOT_MAIN_HAND ? SLOT_OFF_HAND : SLOT_MAIN_HAND);
}

Living *recruit_create(World *world, const Recruit *recruit, Room *home, const char *name)
{
    Living *living = recruit->class_def ? typical_player(world, recruit, home)
                                        : monster_create(world, &recruit->monster);
    living->name = name;
    living->posture = POSTURE_STANDING;
    living->tactics.defence = recruit->defence;
    take_up(world, living, recruit->off_hand, SLOT_OFF_HAND);
    take_up(world, living, recruit->main_hand, SLOT_MAIN_HAND);
    return living;
}
