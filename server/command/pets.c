/* pets.c - listing, ordering and dismissing pets. */
#include "fray/action/pets.h"

#include "arguments.h"
#include "fray/base/text.h"
#include "matching.h"
#include "table.h"

static bool has_pets(const CommandContext *context)
{
    if (!arrlen(context->actor->pets))
        SAY(context, WORDING("pet.none"));
    return arrlen(context->actor->pets) > 0;
}

static void list_pets(const CommandContext *context, char *argument)
{
    if (!has_pets(context))
        return;
    SAY(context, WORDING("pet.heading"));
    ARRAY_EACH(id, context->actor->pets) {
        const Living *pet = living_find(context->world, *id);
        SAY(context, pet->stays ? WORDING("pet.row_staying") : WORDING("pet.row"),
            .target = role_of(pet), .text = pet->room->def->title);
    }
}

/* The actor's own dog comes before anyone else's, wherever it is. */
static Living *find_pet(const CommandContext *context, const char *typed)
{
    Living *seen = match_living(context, context->actor->room, typed);
    if (seen && SAME_ID(seen->owner, context->actor->id))
        return seen;
    ARRAY_EACH(id, context->actor->pets) {
        Living *pet = living_find(context->world, *id);
        if (living_answers_to(pet, typed))
            return pet;
    }
    return find_living(context, typed);
}

/* -1 if it is no order. */
static int order_called(const char *word)
{
    static const char *const ATTACKS[] = {"kill", "k", NULL};
    return text_index_of(word, ATTACKS) >= 0 ? PET_ATTACK : text_index_of(word, PET_ORDER_NAMES);
}

/* Ends the argument before its first word that is an order, and returns that order, or -1. `rest`
 * is then what followed it. */
static int cut_at_order(char *argument, char **rest)
{
    for (*rest = argument; **rest;) {
        char *word = argument_word(rest);
        int order = order_called(word);
        if (order >= 0) {
            *word = '\0';
            return order;
        }
        if (**rest)
            word[strlen(word)] = ' ';
    }
    return -1;
}

static void order_every_pet(const CommandContext *context, PetOrder order, Living *target)
{
    World *world = context->world;
    Living *actor = context->actor;
    bool any_here = false;
    /* By index, because an attack runs scripts, and they may change the list. */
    for (ptrdiff_t i = 0; i < arrlen(actor->pets); i++) {
        Living *pet = living_find(world, actor->pets[i]);
        if (pet->room != actor->room)
            continue;
        any_here = true;
        action_order_pet(world, actor, pet, order, target);
    }
    if (!any_here)
        SAY(context, WORDING("pet.none_here"));
}

static void order(const CommandContext *context, char *argument)
{
    if (!has_pets(context))
        return;
    char *victim = NULL;
    int given = cut_at_order(argument, &victim);
    Living *target = context->actor->combat.target;
    if (given < 0 || (given == PET_ATTACK && !*victim && !target)) {
        say_usage(context, "order");
        return;
    }
    if (given == PET_ATTACK && *victim && !(target = find_living(context, victim)))
        return;

    static const char *const EVERY_PET[] = {"", "all", "pet", "pets", "followers", NULL};
    for (char *end = argument + strlen(argument); end > argument && end[-1] == ' ';)
        *--end = '\0';
    if (text_index_of(argument, EVERY_PET) >= 0) {
        order_every_pet(context, (PetOrder)given, target);
        return;
    }
    Living *pet = find_pet(context, argument);
    if (pet)
        action_order_pet(context->world, context->actor, pet, (PetOrder)given, target);
}

static void dismiss(const CommandContext *context, char *argument)
{
    Living *pet = has_pets(context) ? find_pet(context, argument) : NULL;
    if (pet)
        action_dismiss_pet(context->world, context->actor, pet);
}

const Command PET_COMMANDS[] = {
    {"pets", list_pets, WHILE_ASLEEP, NULL},
    {"order", order, NEEDS_ARGUMENT, NULL},
    {"dismiss", dismiss, NEEDS_ARGUMENT | IN_FULL, NULL},
    {0},
};
