-- What the Combat Daemon has to say, under any controller.
wording {
  ["attack.begins"] = "{bold}{actor} {actor:attack|attacks} {target}!{/}",
  ["attack.resumes"] = "{bold}{actor} {actor:take|takes} up the fight with {target} again!{/}",
  ["attack.aids"] = "{bold}{actor} {actor:join|joins} the fight against {target}!{/}",
  ["attack.switches"] = "You turn on {target}.",
  ["attack.already"] = "You are already fighting {target}.",
  ["attack.gone"] = "Your target is not here.",
  ["attack.self"] = "You cannot attack yourself.",
  ["attack.peaceful"] = "This is a peaceful place. Nobody can attack here.",
  ["attack.ally"] = "{target} is on your side.",
  ["attack.no_pvp"] = "You cannot attack other players or their pets here.",
  ["attack.other_rules"] = "{target} is in a fight under other rules than yours.",
  ["attack.cannot_begin"] = "You cannot begin a fight with {target} now.",

  ["fight.over"] = "The fight that you were watching is over.",
  ["fight.summary"] = "{dim}Your fight lasted {amount} {amount:round|rounds}: you dealt {tally.given} damage and took {tally.taken}.{/}",
  ["fight.splits"] = "Your fight drifts apart from the rest.",
  ["fight.crowd"] = "{dim}In the press of the fight, blows landed: {amount}, for {total} damage.{/}",
  ["fight.peters_out"] = "Nobody presses the attack, and the fight peters out.",
  ["fight.halted"] = "A sudden calm falls on {target}, and {target:you stop|they stop} fighting.",
  ["fight.all_halted"] = "A sudden calm falls, and the fighting stops.",

  ["queue.added"] = "Queued: {detail}.",
  ["queue.cancelled"] = "Cancelled: {detail}.",
  ["queue.full"] = "Your queue is full at {amount} commands. `queue clear` empties it.",

  ["flee.succeeds"] = "{yellow}{actor} {actor:flee|flees} {detail}!{/}",
  ["flee.fails"] = "{yellow}{actor} {actor:try|tries} to flee, but cannot get away!{/}",
  ["flee.waits"] = "You will try to flee as soon as you can.",
  ["flee.wimpy"] = "{yellow}You are badly hurt, and look for a way out.{/}",
  ["flee.no_exit"] = "There is no way out!",
  ["flee.not_fighting"] = "You are not fighting anyone.",

  ["move.leaves"] = "{actor} leaves {detail}.",
  ["move.charges"] = "{actor} charges {detail}!",
  ["move.vanishes"] = "{actor} vanishes.",
  ["move.arrives"] = "{actor} arrives from the {detail}.",
  ["move.arrives_from_above"] = "{actor} arrives from above.",
  ["move.arrives_from_below"] = "{actor} arrives from below.",
  ["move.appears"] = "{actor} appears.",
  ["reload.room_gone"] = "The world shifts, and the place where you stood is no more.",

  ["damage.dealt"] = "{actor} {actor:hurt|hurts} {target} for {red}{amount}{/}.",
  ["damage.suffered"] = "{target} {target:take|takes} {red}{amount}{/} damage.",
  ["recovery.complete"] = "{green}You are back to full health.{/}",

  ["effect.begins"] = "{magenta}{target} {target:are|is} {detail}!{/}",
  ["effect.ends"] = "{target} {target:are|is} no longer {detail}.",
  ["effect.hurts"] = "{target} {target:are|is} {detail}, and {target:lose|loses} {red}{amount}{/} health.",
  ["effect.heals"] = "{target} {target:regain|regains} {green}{amount}{/} health.",
  ["effect.loses_turn"] = "{actor} {actor:reel|reels}, and cannot act.",

  ["death.killed"] = "{bold}{actor} {actor:have|has} killed {target}!{/}",
  ["death.dies"] = "{bold}{target} {target:die|dies}!{/}",
  ["death.wake"] = "You wake, weak but alive, with all that you had.",
  ["death.wake_without_gold"] = "You wake, weak but alive. Your gold is on your corpse at {text}, "
    .. "where only you can take it.",
  ["death.wake_without_gear"] = "You wake, weak but alive. Your belongings are on your corpse at {text}, "
    .. "where only you can take them.",

  ["payout.exp"] = "{green}You gain {amount} exp{/}.",
  ["payout.share"] = "{green}You gain {amount} exp{/} for {total} of the kill's 100 points.",
  ["level.gained"] = "{bold}{green}You reach level {amount}, and gain {total} health!{/}",
  ["corpse.yours"] = "{item} is yours to loot.",
  ["corpse.decays"] = "{item} crumbles to dust.",
}
