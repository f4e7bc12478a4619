/* aim.c - works out whom a special that was typed by name is meant for. */
#include "arguments.h"
#include "fray/combat/special.h"
#include "table.h"

void command_special(const CommandContext *context, const SpecialDef *special, char *argument)
{
    Living *actor = context->actor;
    if (!special_check_known(context->world, actor, special))
        return;
    Living *target = special->aim == AIM_ENEMY ? actor->combat.target : actor;
    if (*argument && special->aim != AIM_SELF)
        target = find_living(context, argument);
    else if (!target)
        SAY(context, WORDING("command.at_whom"), .detail = special->id);
    if (target)
        special_order(context->world, actor, special, target);
}
