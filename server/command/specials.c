/* specials.c - specials, spells and usable items: choosing one, and aiming it. */
#include <stdlib.h>
#include <strings.h>

#include "arguments.h"
#include "fray/base/memory.h"
#include "fray/base/text.h"
#include "fray/combat/fight.h"
#include "fray/combat/queue.h"
#include "fray/combat/special.h"
#include "matching.h"
#include "table.h"

/* A special, or the use of an item. */
typedef struct {
    const SpecialDef *special; /* NULL if there is nothing to do */
    Item *item;                /* or NULL */
} Deed;

static void stop_aiming(Player *player)
{
    free(player->aiming.special);
    player->aiming.special = NULL;
    player->aiming.item = (ItemId){0};
}

static const char *name_of(Deed deed)
{
    return deed.item ? deed.item->name : deed.special->id;
}

static void start_aiming(const CommandContext *context, Deed deed)
{
    Player *player = context->actor->player;
    if (deed.item)
        player->aiming.item = deed.item->id;
    else
        player->aiming.special = string_copy(deed.special->id);
    SAY(context, WORDING("aim.prompt"), .item = name_of(deed));
}

static Deed deed_being_aimed(const CommandContext *context)
{
    const Player *player = context->actor->player;
    if (player->aiming.special)
        return (Deed){catalogue_find(&context->world->content->specials, player->aiming.special),
                      NULL};
    Item *item = item_find(context->world, player->aiming.item);
    return item && item->holder == context->actor ? (Deed){item->def->use, item} : (Deed){0};
}

/* "at rat" and "on rat" mean "rat". */
static char *skip_preposition(char *typed)
{
    bool has_one = strncasecmp(typed, "at ", 3) == 0 || strncasecmp(typed, "on ", 3) == 0;
    if (has_one)
        argument_word(&typed);
    return typed;
}

/* With nobody named, a hostile deed goes to the present target, and any other to the actor. */
static void carry_out(const CommandContext *context, Deed deed, char *typed)
{
    Living *actor = context->actor;
    Aim aim = deed.special->aim;
    Living *target = aim == AIM_ENEMY ? actor->combat.target : actor;
    if (*typed && aim != AIM_SELF) {
        target = (aim == AIM_ENEMY ? find_foe : find_living)(context, skip_preposition(typed));
        if (!target)
            return;
    } else if (aim == AIM_ENEMY && !target) {
        target = turn_choose_target(context->world, actor);
    }
    stop_aiming(actor->player);
    if (!target)
        start_aiming(context, deed);
    else if (deed.item)
        special_order_item(context->world, actor, deed.item, target);
    else
        special_order(context->world, actor, deed.special, target);
}

/* "round swing rat" arrives as the special `roundswing` and the argument "swing rat". */
static char *skip_end_of_name(const SpecialDef *special, char *argument)
{
    size_t length = strcspn(argument, " ");
    size_t whole = strlen(special->id);
    bool ends_name = length > 3 && length < whole &&
                     strncasecmp(special->id + whole - length, argument, length) == 0;
    return ends_name ? argument + length + strspn(argument + length, " ") : argument;
}

static Item *item_used_as(const Living *holder, const SpecialDef *special)
{
    LIST_EACH(item, holder->items)
        if (item->def->use == special)
            return item;
    return NULL;
}

void command_special(const CommandContext *context, const SpecialDef *special, char *argument)
{
    Item *item =
        special_is_listed(context->actor, special) ? NULL : item_used_as(context->actor, special);
    if (!item && !special_check_known(context->world, context->actor, special))
        return;
    if (*argument && !match_living(context, context->actor->room, argument))
        argument = skip_end_of_name(special, argument);
    carry_out(context, (Deed){special, item}, argument);
}

static void cast(const CommandContext *context, char *argument)
{
    char *name = argument_word(&argument);
    name += strspn(name, "'"); /* Diku players quote a spell's name */
    name[strcspn(name, "'")] = '\0';
    ARRAY_EACH(special, specials_of(context->actor)) {
        if (text_abbreviates(name, (*special)->id)) {
            command_special(context, *special, argument);
            return;
        }
    }
    SAY(context, WORDING("cast.unknown"), .text = name);
}

/* The target follows "on" or "at", or else is a last word that is not part of the item's name. */
static char *split_off_target(const CommandContext *context, char *argument)
{
    char *target = argument_split(argument, "on");
    if (!target)
        target = argument_split(argument, "at");
    if (!target && !match_item(context, CARRIED | WORN, argument))
        target = argument_last_word(argument);
    return target ? target : argument + strlen(argument);
}

static void use(const CommandContext *context, char *argument)
{
    char *target = split_off_target(context, argument);
    Item *item = find_item(context, CARRIED | WORN, argument);
    if (item && special_check_usable(context->world, context->actor, item))
        carry_out(context, (Deed){item->def->use, item}, target);
}

static void aim(const CommandContext *context, char *argument)
{
    Deed deed = deed_being_aimed(context);
    if (!deed.special)
        SAY(context, WORDING("aim.nothing"));
    else if (!*argument)
        SAY(context, WORDING("aim.prompt"), .item = name_of(deed));
    else
        carry_out(context, deed, argument);
}

static void cancel(const CommandContext *context, char *argument)
{
    Deed deed = deed_being_aimed(context);
    stop_aiming(context->actor->player);
    if (deed.special)
        SAY(context, WORDING("aim.cancelled"), .item = name_of(deed));
    else if (!queue_cancel_last(context->world, context->actor))
        SAY(context, WORDING("cancel.nothing"));
}

static void describe_special(const CommandContext *context, const SpecialDef *special)
{
    int32_t wait = special_rounds_left(context->world, context->actor, special);
    if (context->actor->level < special->level)
        SAY(context, WORDING("specials.unlearnt"), .detail = special->id, .amount = special->level);
    else if (wait)
        SAY(context, WORDING("specials.waiting"), .detail = special->id, .amount = wait);
    else
        SAY(context,
            special->cooldown_rounds ? WORDING("specials.ready") : WORDING("specials.free"),
            .detail = special->id, .amount = special->cooldown_rounds, .total = special->fatigue);
    SAY(context, WORDING("specials.help"), .text = special->help);
}

static void list_specials(const CommandContext *context, char *argument)
{
    const SpecialDef *const *specials = specials_of(context->actor);
    if (!arrlen(specials))
        SAY(context, WORDING("specials.none"));
    ARRAY_EACH(special, specials)
        describe_special(context, *special);
}

const Command SPECIAL_COMMANDS[] = {
    {"specials", list_specials, WHILE_ASLEEP, "spells"},
    {"cast", cast, ON_FEET | NEEDS_ARGUMENT, "c"},
    {"use", use, NEEDS_ARGUMENT, "quaff drink eat recite"},
    {"aim", aim, ON_FEET, NULL},
    {"cancel", cancel, 0, NULL},
    {0},
};
