#include "death.h"

#include "fray/base/inlining.h"
#include "fray/base/numbers.h"
#include "fray/combat/daemon.h"
#include "fray/combat/health.h"
#include "fray/world/item.h"
#include "fray/world/player.h"
#include "fray/world/world.h"
#include "hostility.h"
#include "ledger.h"
#include "move.h"
#include "tally.h"

static void announce(World *world, Living *victim, Living *killer)
{
    EMIT(world, .kind = EVENT_DEATH, .audience = TO_ACTOR | TO_FIGHT | TO_ROOM,
         .wording = killer ? WORDING("death.killed") : WORDING("death.dies"), .room = victim->room,
         .fight = victim->combat.fight, .actor = role_of(killer), .target = role_of(victim));
    if (killer) {
        Living *master = living_master(world, killer);
        master->combat.tally.kills++;
        tally_settle(world, master);
        living_touch(world, master);
    }
    TELL_SCRIPTS(world, HOOK_DEATH, .room = victim->room, .living = victim, .other = killer);
}

static void end_all_combat(World *world, Living *victim)
{
    victim->combat.deaths++;
    fight_leave(world, victim);
    feuds_forget(world, victim);
}

static void bury_monster(World *world, Living *victim, Living *killer)
{
    const Fight *fight = victim->combat.fight;
    bool has_own_payout = fight && fight->controller->payout;
    Living *owner =
        (has_own_payout ? fight->controller->payout : ledger_pay_out)(world, victim, killer);
    if (victim->removed)
        return;
    Item *corpse = corpse_create(world, victim, false);
    if (owner && corpse_claim(world, corpse, owner))
        EMIT(world, .kind = EVENT_CORPSE, .audience = TO_ACTOR,
             .wording = corpse->contents || corpse->gold ? WORDING("corpse.yours") : NULL,
             .fight = fight, .actor = role_of(owner), .target = role_of(victim),
             .item = corpse->name);
    end_all_combat(world, victim);
    living_remove(world, victim);
}

static void wake_player(World *world, Living *victim)
{
    const Tuning *tuning = world_tuning(world);
    const Item *corpse =
        corpse_create(world, victim, victim->level <= tuning->death.keep_gear_level);
    end_all_combat(world, victim);
    condition_clear(&victim->combat);
    victim->combat.may_quit_at = 0;
    victim->fatigue.spent = 0;
    victim->stealth = 0;
    victim->hp = max32(1, percent_of(victim->max_hp, tuning->death.wake_hp_percent));

    const char *wording = corpse->contents ? WORDING("death.wake_without_gear")
                          : corpse->gold   ? WORDING("death.wake_without_gold")
                                           : WORDING("death.wake");
    NOTIFY(world, victim, wording, .text = corpse->room->def->title);
    move_with_pets(world, victim, victim->player->start_room, NO_DIRECTION, NULL);
    combat_review_recovery(world, victim);
}

OUT_OF_LINE static void see_to_aftermath(World *world, Living *victim, Living *killer)
{
    const Fight *fight = victim->combat.fight;
    if (fight && fight->controller->defeat && fight->controller->defeat(world, victim, killer)) {
        combat_set_hp(world, victim, victim->hp);
        return;
    }
    if (victim->removed)
        return;
    announce(world, victim, killer);
    if (victim->player)
        wake_player(world, victim);
    else
        bury_monster(world, victim, killer);
}

OUT_OF_LINE ALL_INLINE void combat_defeat(World *world, Living *victim, Living *killer)
{
    if (world->combat->sparring) {
        announce(world, victim, killer);
        end_all_combat(world, victim);
    } else {
        see_to_aftermath(world, victim, killer);
    }
}
