-- The d20 controller.
wording {
  ["d20.miss"] = "{actor} {actor:roll|rolls} {total} against AC {amount}, and {actor:miss|misses} {target}.",
  ["d20.hit"] = "{actor} {actor:roll|rolls} {total}, and {verb} {target} for {red}{amount}{/}.",
  ["d20.critical"] = "{actor} {actor:roll|rolls} 20, and {verb} {target} for {red}{amount}{/}. {bold}Critical hit!{/}",
  ["d20.run_roll"] = "You need more than {total} to get away, and roll {amount}.",
  ["d20.run_where"] = "`{text}` is no direction. `run` alone takes any way out.",
  ["d20.stands_ground"] = "You stand your ground after all.",
  ["d20.beaten"] = "{bold}{actor} {actor:have|has} beaten {target}!{/}",
  ["d20.falls"] = "{bold}{target} {target:are|is} beaten!{/}",
  ["d20.wakes"] = "You wake where you fell, with 1 HP and all that you had. `rest`, and try again.",
  ["d20.cleared"] = "{bold}{green}Congratulations! You have defeated every enemy here.{/}",

  ["d20.rested"] = "{target} {target:rise|rises} from a short rest, having healed {green}{amount}{/} HP.",
  ["d20.nothing_to_heal"] = "You are already at full health, so there is nothing to heal.",
  ["d20.health"] = "Health: {actor.colour}{actor.hp}/{actor.maxhp}{/} HP.",
  ["d20.own_sheet"] = "{bold}You{/}: AC {total}, HP {target.colour}{target.hp}/{target.maxhp}{/}\n   {text}",
  ["d20.sheet"] = "{amount}. {bold}{target}{/}: AC {total}, HP {target.colour}{target.hp}/{target.maxhp}{/}\n   {text}",

  ["d20.blank"] = "You typed nothing. Try fight, run, health, rest or look.",
  ["d20.nobody"] = "There is nobody here to fight.",
  ["d20.fight_whom"] = "Fight whom? Type `fight` and a number from the list.",
  ["d20.not_a_number"] = "`{text}` is not a number. `look` gives everyone's number.",
  ["d20.no_such_number"] = "You charge at number {text}, and trip over nobody. The list runs from 1 to {amount}.",
}
