-- Shops, healers and trainers.
wording {
  ["trade.not_trader"] = "{target} cannot help you with that.",
  ["trade.busy"] = "{target} is in no state to do business.",
  ["trade.grudge"] = "{target} has not forgotten your fight, and will not deal with you.",
  ["trade.too_dear"] = "That costs {amount} gold, and you have {total}.",

  ["shop.bought"] = "{actor} {actor:buy|buys} {item} for {yellow}{amount} gold{/}.",
  ["shop.sold"] = "{actor} {actor:sell|sells} {item} for {yellow}{amount} gold{/}.",
  ["shop.offer"] = "{target} would give you {yellow}{amount} gold{/} for {item}.",
  ["shop.not_sold"] = "{target} does not sell that. 'list' shows what is for sale.",
  ["shop.not_wanted"] = "{target} has no interest in {item}.",
  ["shop.in_use"] = "You are using {item}. Remove it first.",
  ["shop.not_empty"] = "You must empty {item} first.",

  ["healer.done"] = "{target} tends your hurts for {yellow}{amount} gold{/}.",
  ["healer.done_free"] = "{target} tends your hurts, and asks for nothing.",
  ["healer.not_needed"] = "{target} looks you over and finds nothing to mend.",

  ["trainer.done"] = "{target} drills you for {yellow}{amount} gold{/}. "
    .. "{green}Your {detail} skill rises to {total}.{/}",
  ["trainer.nothing_to_teach"] = "{target} can teach you nothing more about {detail}.",
}
