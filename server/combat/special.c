#include "fray/combat/special.h"

#include <string.h>

#include "fray/base/inlining.h"
#include "fray/combat/daemon.h"
#include "fray/combat/fatigue.h"
#include "fray/combat/feud.h"
#include "fray/combat/queue.h"
#include "fray/world/item.h"
#include "fray/world/player.h"
#include "fray/world/world.h"

const SpecialDef *const *specials_of(const Living *living)
{
    return living->player ? living->player->class_def->specials : living->def->specials;
}

bool special_is_listed(const Living *living, const SpecialDef *special)
{
    ARRAY_EACH(listed, specials_of(living))
        if (*listed == special)
            return true;
    return false;
}

/* A monster has whatever its template lists, at any level. */
bool special_check_known(World *world, Living *user, const SpecialDef *special)
{
    if (!special_is_listed(user, special))
        return REFUSE(world, user, WORDING("special.unknown"), .detail = special->id);
    return !user->player || user->level >= special->level ||
           REFUSE(world, user, WORDING("special.too_low"), .detail = special->id,
                  .amount = special->level);
}

static Cooldown *cooldown_of(const Living *user, const SpecialDef *special)
{
    ARRAY_EACH(cooldown, user->combat.cooldowns) {
        if (cooldown->special == special)
            return cooldown;
    }
    return NULL;
}

int32_t special_rounds_left(const World *world, const Living *user, const SpecialDef *special)
{
    const Cooldown *cooldown = cooldown_of(user, special);
    if (!cooldown || cooldown->until <= world->now)
        return 0;
    return (int32_t)((cooldown->until - world->now + world->round_ms - 1) / world->round_ms);
}

/* A cooldown of 1 is one round without it, so it runs from the end of this one. */
static void start_cooldown(World *world, Living *user, const SpecialDef *special)
{
    Time until = world->now + (special->cooldown_rounds + 1) * world->round_ms;
    Cooldown *cooldown = cooldown_of(user, special);
    if (cooldown)
        cooldown->until = until;
    else
        arrput(user->combat.cooldowns, ((Cooldown){special, until}));
}

static bool check_target(World *world, Living *user, const SpecialDef *special, Living *target)
{
    if (!target || !living_is_present(target) || target->room != user->room)
        return REFUSE(world, user, WORDING("special.target_gone"));
    if (special->aim == AIM_ALLY && are_foes(world, user, target))
        return REFUSE(world, user, WORDING("special.not_on_foe"), .target = role_of(target));
    return true;
}

/* Spam outside a fight is held to the same pace as a fight's turns by the cooldown. */
static bool perform(World *world, Living *user, const SpecialDef *special, Living *target)
{
    if (!check_target(world, user, special, target))
        return false;
    int32_t rounds = special_rounds_left(world, user, special);
    if (rounds > 0)
        return REFUSE(world, user, WORDING("special.not_ready"), .detail = special->id,
                      .amount = rounds);
    bool hostile = special->aim == AIM_ENEMY;
    if (hostile && !are_foes(world, user, target) && !combat_engage(world, user, target))
        return false;

    const Content *content = world->content;
    if (!content->calls->perform_special(content->script, world, special, user, target))
        return false;
    if (hostile && are_foes(world, user, target))
        fight_note_hostile_act(world, user, target);
    if (living_is_present(user)) {
        if (special->cooldown_rounds > 0)
            start_cooldown(world, user, special);
        if (special->fatigue > 0)
            fatigue_spend(world, user, special->fatigue);
    }
    return true;
}

static bool check_rules_have_specials(World *world, Living *user)
{
    return combat_controller_for(user)->strike ||
           REFUSE(world, user, WORDING("special.other_rules"));
}

/* An order names its special, since the world may be reloaded while it waits. */
static bool perform_special_order(World *world, Living *user, const Order *order)
{
    const SpecialDef *special = catalogue_find(&world->content->specials, order->name);
    if (!special)
        return REFUSE(world, user, WORDING("special.unknown"), .detail = order->name);
    return special_check_known(world, user, special) && check_rules_have_specials(world, user) &&
           perform(world, user, special, living_find(world, order->target));
}

static bool perform_item_order(World *world, Living *user, const Order *order)
{
    Item *item = item_find(world, order->item);
    if (!item || item->holder != user || !item->def->use)
        return REFUSE(world, user, WORDING("use.gone"));
    if (!perform(world, user, item->def->use, living_find(world, order->target)))
        return false;
    item = item_find(world, order->item); /* its script may have destroyed it already */
    if (item)
        item_destroy(world, item);
    return true;
}

static bool place_order(World *world, Living *user, const SpecialDef *special, Living *target,
                        Order *order)
{
    if (special->aim == AIM_SELF)
        target = user;
    if (!check_target(world, user, special, target))
        return false;
    order->target = target->id;
    if (special->aim == AIM_ENEMY)
        return queue_attack(world, user, order);
    if (target != user && target->combat.fight && !combat_aid(world, user, target))
        return false;
    return user->combat.fight ? queue_add(world, user, order) : order->perform(world, user, order);
}

bool special_order(World *world, Living *user, const SpecialDef *special, Living *target)
{
    Order order = {.perform = perform_special_order};
    memcpy(order.name, special->id, strnlen(special->id, MAX_ORDER_NAME));
    return special_check_known(world, user, special) && check_rules_have_specials(world, user) &&
           place_order(world, user, special, target, &order);
}

bool special_check_usable(World *world, Living *user, const Item *item)
{
    const SpecialDef *use = item->def->use;
    if (!use)
        return REFUSE(world, user, WORDING("use.useless"), .item = item->name);
    return user->level >= use->level ||
           REFUSE(world, user, WORDING("use.too_low"), .item = item->name, .amount = use->level);
}

bool special_order_item(World *world, Living *user, Item *item, Living *target)
{
    Order order = {.perform = perform_item_order, .name = "use", .item = item->id};
    order_name_item(&order, item);
    return special_check_usable(world, user, item) &&
           place_order(world, user, item->def->use, target, &order);
}

RARE bool special_try_one(World *world, Living *user, Living *foe)
{
    const SpecialDef *const *specials = specials_of(user);
    Dice *dice = dice_of(world, user);
    if (arrlen(specials) == 0 ||
        !dice_chance(dice, world_tuning(world)->standard.monster_special_percent))
        return false;
    const SpecialDef *special = specials[dice_die(dice, (int32_t)arrlen(specials)) - 1];
    return special_rounds_left(world, user, special) == 0 &&
           perform(world, user, special, special->aim == AIM_ENEMY ? foe : user);
}

int32_t special_strike(World *world, Living *attacker, Living *target, const Strike *strike)
{
    if (!living_is_present(attacker) || !living_is_present(target) ||
        attacker->room != target->room)
        return -1;
    if (!are_foes(world, attacker, target) && !combat_engage(world, attacker, target))
        return -1;
    const Controller *controller = attacker->combat.fight->controller;
    return controller->strike ? controller->strike(world, attacker, target, strike) : -1;
}
