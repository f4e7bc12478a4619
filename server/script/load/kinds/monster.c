#include "fray/base/numbers.h"
#include "load/kinds.h"

enum { MAX_PRICE = 1000000, MAX_MARKUP = 10000 };

static const Field SHOP_FIELDS[] = {
    FIELD(ShopDef, "sells", sells, LIST(const ItemDef *, REFERENCE(ITEM_KIND))),
    FIELD(ShopDef, "pets", pets, LIST(const MonsterDef *, REFERENCE(MONSTER_KIND))),
    FIELD(ShopDef, "buys", buys, SET(WARE_NAMES)),
    FIELD(ShopDef, "sell_percent", sell_percent, NUMBER(100, MAX_MARKUP)),
    FIELD(ShopDef, "buy_percent", buy_percent, NUMBER(0, 100)),
    {0},
};

static const Shape SHOP_SHAPE = {
    .size = sizeof(ShopDef),
    .fields = SHOP_FIELDS,
    .defaults = &(const ShopDef){
        .buys = {true, true, true, true, true}, .sell_percent = 100, .buy_percent = 50}};

static const Field HEALER_FIELDS[] = {
    FIELD(HealerDef, "price", price, NUMBER(0, MAX_PRICE)),
    {0},
};

static const Shape HEALER_SHAPE = {
    .size = sizeof(HealerDef), .fields = HEALER_FIELDS, .defaults = &(const HealerDef){.price = 2}};

static const Field TRAINER_FIELDS[] = {
    FIELD(TrainerDef, "teaches", teaches, SKILL_TABLE),
    FIELD(TrainerDef, "price", price, NUMBER(0, MAX_PRICE)),
    {0},
};

static const Shape TRAINER_SHAPE = {.size = sizeof(TrainerDef),
                                    .fields = TRAINER_FIELDS,
                                    .defaults = &(const TrainerDef){.price = 10}};

static const Field MONSTER_FIELDS[] = {
    FIELD(MonsterDef, "name", name, TEXT),
    FIELD(MonsterDef, "keywords", keywords, TEXT),
    FIELD(MonsterDef, "description", description, PARAGRAPHS),
    FIELD(MonsterDef, "level", level, NUMBER(1, MAX_LEVEL)),
    FIELD(MonsterDef, "hp", hp, NUMBER(1, MAX_HP)),
    FIELD(MonsterDef, "exp", exp, NUMBER(0, MAX_EXP_REWARD)),
    FIELD(MonsterDef, "gold", gold, NUMBER(0, MAX_GOLD)),
    FIELD(MonsterDef, "armour", armour, NUMBER(0, MAX_MODIFIER)),
    FIELD(MonsterDef, "stats", stats, NAMED(STAT_NAMES, int32_t, NUMBER(1, MAX_STAT))),
    FIELD(MonsterDef, "skills", skills, SKILL_TABLE),
    FIELD(MonsterDef, "size", size, CHOICE(SIZE_NAMES)),
    FIELD(MonsterDef, "damage", natural_weapon.damage, DICE),
    FIELD(MonsterDef, "reach", natural_weapon.reach, CHOICE(REACH_NAMES)),
    FIELD(MonsterDef, "verb", natural_weapon.verb, TEXT),
    FIELD(MonsterDef, "on_hit", natural_weapon.on_hit, FUNCTION),
    FIELD(MonsterDef, "aggressive", aggressive, FLAG),
    FIELD(MonsterDef, "passive", passive, FLAG),
    FIELD(MonsterDef, "hunts", hunts, FLAG),
    FIELD(MonsterDef, "wanders", wanders, FLAG),
    FIELD(MonsterDef, "asleep", asleep, FLAG),
    FIELD(MonsterDef, "wimpy", wimpy, NUMBER(0, MAX_HP)),
    FIELD(MonsterDef, "respawn", respawn_seconds, NUMBER(0, MAX_SECONDS)),
    FIELD(MonsterDef, "carries", carries, ITEM_LIST),
    FIELD(MonsterDef, "specials", specials, SPECIAL_LIST),
    FIELD(MonsterDef, "value", value, NUMBER(0, MAX_GOLD)),
    FIELD(MonsterDef, "shop", shop, STRUCT_POINTER(SHOP_SHAPE)),
    FIELD(MonsterDef, "healer", healer, STRUCT_POINTER(HEALER_SHAPE)),
    FIELD(MonsterDef, "trainer", trainer, STRUCT_POINTER(TRAINER_SHAPE)),
    FIELD(MonsterDef, "on_enter", hooks[HOOK_ENTER], FUNCTION),
    FIELD(MonsterDef, "on_say", hooks[HOOK_SAY], FUNCTION),
    FIELD(MonsterDef, "on_fight_start", hooks[HOOK_JOIN], FUNCTION),
    FIELD(MonsterDef, "on_round", hooks[HOOK_ROUND], FUNCTION),
    FIELD(MonsterDef, "on_fight_end", hooks[HOOK_LEAVE], FUNCTION),
    FIELD(MonsterDef, "on_death", hooks[HOOK_DEATH], FUNCTION),
    {0},
};

static const MonsterDef MONSTER_DEFAULTS = {
    .level = 1,
    .hp = UNSTATED,
    .exp = UNSTATED,
    .stats = {10, 10, 10, 10, 10, 10},
    .skills = {UNSTATED, UNSTATED, UNSTATED, UNSTATED, UNSTATED, UNSTATED, UNSTATED},
    .size = SIZE_MEDIUM,
    .natural_weapon.damage.count = UNSTATED,
    .respawn_seconds = 120,
};

static const Shape MONSTER_SHAPE = {
    .size = sizeof(MonsterDef), .fields = MONSTER_FIELDS, .defaults = &MONSTER_DEFAULTS};

static void complete_monster(Loader *loader, const Place *place, void *definition)
{
    MonsterDef *monster = definition;
    complete_naming(loader, monster->id, &monster->name, &monster->keywords);
    want_hooks(loader, monster->hooks);
    monster->hp_stated = monster->hp != UNSTATED;
    monster->damage_stated = dice_are_stated(monster->natural_weapon.damage);

    UsualMonster usual = usual_monster(&loader->content->tuning, monster->level);
    if (!monster->hp_stated)
        monster->hp = usual.hp;
    if (monster->exp == UNSTATED)
        monster->exp = usual.exp;
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        if (monster->skills[skill] == UNSTATED)
            monster->skills[skill] = usual.skill;
    complete_weapon(&monster->natural_weapon, usual.damage, "hit");
}

const Kind MONSTER_KIND = {.name = "monster",
                           .catalogue = offsetof(Content, monsters),
                           .zoned = true,
                           .shape = &MONSTER_SHAPE,
                           .complete = complete_monster};
