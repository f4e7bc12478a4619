-- Prompts, rooms, lists and the small words that placeholders turn into.
-- A key that begins with "spoken." is what a screen reader gets in place of the rest of that key.
wording {
  ["word.you"] = "you",
  ["word.your"] = "your",
  ["word.yourself"] = "yourself",
  ["word.themselves"] = "themselves",
  ["word.itself"] = "itself",
  ["word.someone"] = "someone",
  ["word.possessive"] = "'s",
  ["word.comma"] = ", ",
  ["word.and"] = " and ",

  ["prompt.calm"] = "{actor.colour}{actor.hp}/{actor.maxhp}{/} hp> ",
  ["prompt.fight"] = "{actor.colour}{actor.hp}/{actor.maxhp}{/} hp | {target} {target.colour}{target.hp}/{target.maxhp}{/}> ",
  ["spoken.prompt.calm"] = "{actor.hp} health> ",
  ["spoken.prompt.fight"] = "{actor.hp} health, {target} {target.hp}> ",

  ["brief.blow"] = "{actor} {actor:hit|hits} {target}: {red}{amount}{/}",
  ["brief.harm"] = "{target} {target:lose|loses} {red}{amount}{/}",

  ["room.title"] = "{bold}{cyan}{text}{/}",
  ["room.pvp"] = "{red}Players can attack each other here.{/}",
  ["room.exits"] = "{green}Exits: {text}.{/}",
  ["room.no_exits"] = "{green}Exits: none.{/}",
  ["room.exit"] = "{detail}",
  ["room.exit_closed"] = "{detail} (closed)",
  ["room.items"] = "You see {item}.",
  ["room.standing"] = "{yellow}{detail} {amount:is|are} here.{text}{/}",
  ["room.resting"] = "{yellow}{detail} {amount:is|are} resting here.{text}{/}",
  ["room.sleeping"] = "{yellow}{detail} {amount:is|are} asleep here.{text}{/}",
  ["room.hiding"] = "{yellow}{detail} {amount:is|are} hiding here.{text}{/}",
  ["room.link_dead"] = "{yellow}{detail} {amount:is|are} here, but not connected.{/}",
  ["room.pet"] = "{yellow}{detail} is here, at heel.{text}{/}",
  ["room.fighting"] = "{orange}{detail} {amount:is|are} here, fighting {target}.{text}{/}",
  ["room.one_alike"] = " So is another.",
  ["room.more_alike"] = " So are {amount} more.",

  ["list.item"] = "  {item}",
  ["list.several"] = "{item} (x{amount})",
  ["spoken.list.several"] = "{item} times {amount}",
  ["list.gold"] = "  {yellow}{amount} gold{/}",
  ["list.others"] = " and {amount} {amount:other|others}",
  ["list.more"] = "There {amount:is|are} {amount} more.",

  ["watch.row"] = "  {actor} {actor.colour}{actor.hp}/{actor.maxhp}{/}, against {target}",
  ["watch.idle_row"] = "  {actor} {actor.colour}{actor.hp}/{actor.maxhp}{/}",

  ["map.title"] = "{bold}Around {text}{/}",
  ["map.key"] = "{dim}@ you  + closed door  ^ up  v down  % both{/}",
  ["map.one_step"] = "{detail}: {text}.",
  ["map.two_steps"] = "{detail}, then {item}: {text}.",
  ["map.closed"] = "{detail}: closed.",
}
