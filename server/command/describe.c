#include "describe.h"

#include "fray/action/items.h"
#include "fray/combat/corpse.h"
#include "fray/combat/fatigue.h"
#include "table.h"

static const char *const WORN_ON[SLOT_COUNT] = {
    [SLOT_MAIN_HAND] = WORDING("slot.main_hand"), [SLOT_OFF_HAND] = WORDING("slot.off_hand"),
    [SLOT_HEAD] = WORDING("slot.head"),           [SLOT_BODY] = WORDING("slot.body"),
    [SLOT_ARMS] = WORDING("slot.arms"),           [SLOT_LEGS] = WORDING("slot.legs"),
    [SLOT_FEET] = WORDING("slot.feet"),           [SLOT_NECK] = WORDING("slot.neck"),
    [SLOT_FINGER] = WORDING("slot.finger"),
};

static void show_description(const CommandContext *context, const char *description)
{
    if (description && *description)
        view_text(context->view, context->screen, description);
}

static void say_of_slot(const CommandContext *context, const char *wording, Slot slot,
                        const char *name, const ItemDef *def)
{
    Buffer place = {0};
    view_add_phrase(context->view, &place, &(Event){.wording = WORN_ON[slot]});
    SAY(context, wording, .detail = buffer_text(&place), .item = name, .amount = def->armour);
    buffer_free(&place);
}

void describe_equipment(const CommandContext *context, const Living *living)
{
    for (Slot slot = SLOT_NONE + 1; slot < SLOT_COUNT; slot++)
        if (living->equipment[slot])
            say_of_slot(context, WORDING("equipment.row"), slot, living->equipment[slot]->name,
                        living->equipment[slot]->def);
}

void describe_effects(const CommandContext *context, const Living *living, const char *wording)
{
    const Effect *effects = living->combat.effects;
    Buffer list = {0};
    for (size_t i = 0; i < arrlenu(effects); i++) {
        view_add_separator(context->view, &list, i, arrlenu(effects));
        view_add_phrase(context->view, &list,
                        &(Event){.wording = WORDING("look.effect"),
                                 .detail = effects[i].def->id,
                                 .amount = effects[i].rounds});
    }
    if (list.length)
        SAY(context, wording, .target = role_of(living), .text = buffer_text(&list));
    buffer_free(&list);
}

static const char *health_wording(const Living *living)
{
    static const char *const BY_QUARTER[] = {WORDING("look.near_death"), WORDING("look.badly_hurt"),
                                             WORDING("look.hurt"), WORDING("look.scratched"),
                                             WORDING("look.unhurt")};
    return BY_QUARTER[living->hp >= living->max_hp ? 4 : (int64_t)living->hp * 4 / living->max_hp];
}

static void describe_trade(const CommandContext *context, const Living *living)
{
    if (living->def->shop)
        SAY(context, WORDING("look.shop"), .target = role_of(living));
    if (living->def->healer)
        SAY(context, WORDING("look.healer"), .target = role_of(living));
    if (living->def->trainer)
        SAY(context, WORDING("look.trainer"), .target = role_of(living));
}

void describe_living(const CommandContext *context, Living *living)
{
    static const char *const BY_WEARINESS[] = {
        [TIRED] = WORDING("look.tired"), [EXHAUSTED] = WORDING("look.exhausted")};
    Role target = role_of(living);
    if (living->player) {
        SAY(context, WORDING("look.player"), .item = living->name, .amount = living->level,
            .detail = living->player->class_def->id);
    } else {
        show_description(context, living->def->description);
        describe_trade(context, living);
    }
    SAY(context, health_wording(living), .target = target);
    SAY(context, BY_WEARINESS[fatigue_apparent(context->world, living)], .target = target);
    describe_effects(context, living, WORDING("look.effects"));

    const Living *master = living_master(context->world, living);
    if (master != living)
        SAY(context, WORDING("look.pet"), .target = role_of(master), .item = living->name);
    if (living->combat.target)
        SAY(context,
            living == context->actor ? WORDING("score.fighting") : WORDING("look.fighting"),
            .target = role_of(living->combat.target), .item = living->name);
    describe_equipment(context, living);
}

static void describe_weapon(const CommandContext *context, const WeaponDef *weapon)
{
    DiceRoll dice = weapon->damage;
    SAY(context, weapon->two_handed ? WORDING("look.two_handed") : WORDING("look.weapon"),
        .detail = REACH_NAMES[weapon->reach], .amount = dice.count + dice.bonus,
        .total = dice.count * dice.sides + dice.bonus);
}

/* What is true of every item of its kind. */
static void describe_kind(const CommandContext *context, const ItemDef *def, const char *name)
{
    SAY(context, WORDING("look.item"), .item = name);
    show_description(context, def->description);
    if (def->weapon)
        describe_weapon(context, def->weapon);
    else if (def->slot != SLOT_NONE)
        say_of_slot(context, def->armour ? WORDING("look.armour") : WORDING("look.wearable"),
                    def->slot, name, def);
    if (def->use)
        SAY(context, WORDING("look.usable"), .text = def->use->help);
}

void describe_item_for_sale(const CommandContext *context, const ItemDef *def)
{
    describe_kind(context, def, def->name);
    if (def->capacity)
        SAY(context, WORDING("look.capacity"), .amount = def->capacity);
    SAY(context, WORDING("look.weight"), .amount = def->weight);
}

void describe_pet_for_sale(const CommandContext *context, const MonsterDef *def)
{
    SAY(context, WORDING("look.item"), .item = def->name);
    show_description(context, def->description);
    SAY(context, WORDING("look.pet_for_sale"), .amount = def->level, .total = def->hp);
}

void describe_item(const CommandContext *context, const Item *item)
{
    const ItemDef *def = item->def;
    describe_kind(context, def, item->name);
    if (!def->fixed && def != context->world->content->corpse)
        SAY(context, def->value ? WORDING("look.weight_and_value") : WORDING("look.weight"),
            .amount = item_weight(item), .total = def->value);
    if (item_is_container(context->world, item))
        describe_contents(context, item);
    else if (item->gold)
        SAY(context, WORDING("look.coins"), .amount = item->gold);
}

void describe_contents(const CommandContext *context, const Item *container)
{
    const char *name = container->name;
    if (!item_is_container(context->world, container)) {
        SAY(context, WORDING("look.no_inside"), .container = name);
    } else if (container->lid != DOOR_OPEN) {
        SAY(context, WORDING("look.latch"), .item = name,
            .detail = DOOR_STATE_NAMES[container->lid]);
    } else if (!container->contents && !container->gold) {
        SAY(context, WORDING("look.empty"), .container = name);
    } else {
        SAY(context, WORDING("look.holds"), .container = name);
        view_items(context->view, context->screen, container->contents);
        if (container->gold)
            SAY(context, WORDING("list.gold"), .amount = container->gold);
        const char *owner = corpse_barred_by(context->world, container, context->actor);
        if (owner)
            SAY(context, WORDING("look.claimed"), .text = owner);
    }
}

void describe_way(const CommandContext *context, Direction way)
{
    const Room *room = context->actor->room;
    const ExitDef *exit = &room->def->exits[way];
    show_description(context, exit->description);
    if (exit->door)
        SAY(context, WORDING("look.latch"), .item = exit->door->name,
            .detail = DOOR_STATE_NAMES[room->doors[way]]);
    if (room_exit_is_open(room, way)) {
        SAY(context, WORDING("look.beyond"), .detail = DIRECTION_NAMES[way],
            .text = exit->to->title);
        view_livings(context->view, context->screen, context->actor,
                     room_beyond(context->world, room, way));
    } else if (!exit->to && !exit->description) {
        SAY(context, WORDING("look.no_way"), .detail = DIRECTION_NAMES[way]);
    }
}
