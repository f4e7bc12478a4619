-- The journey controller.
wording {
  ["journey.usage"] = "Usage: journey hero [CLASS] | monster CLASS | begin | fight | finish | status | new",
  ["journey.bad_class"] = "Incorrect character class provided.\n"
    .. "Heroes: Warrior, Rogue, Sorcerer. Monsters: Zombie, Skeleton, Holem.",
  ["journey.one_hero"] = "Only one hero can exist.",
  ["journey.not_a_hero"] = "Only hero instance can be hero.",
  ["journey.hero_created"] = "Hero created, welcome {text}.",
  ["journey.two_monsters"] = "Only {amount} monsters can exist.",
  ["journey.not_a_monster"] = "Only monster instances can become monsters.",
  ["journey.monster_created"] = "Monster Created, {detail} appeared in the world.",

  ["journey.not_ready"] = "Cannot start journey, populate the world with hero and monsters first.",
  ["journey.begun_already"] = "Cannot start journey, it has begun already. `journey new` clears it away.",
  ["journey.begins"] = "Your journey has started, fight monsters.",
  ["journey.not_begun"] = "Your journey has not started. Type `journey begin` first.",
  ["journey.fought_already"] = "The fighting is over. `journey finish` ends the journey, and `journey new` clears it.",

  ["journey.hero_hits"] = "Hero attacked, done {red}{amount}{/} damage to {detail}.",
  ["journey.hero_kills"] = "Hero attacked, {detail} killed.",
  ["journey.monster_hits"] = "Monster attacked, done {red}{amount}{/} damage to {detail}.",
  ["journey.monster_kills"] = "Monster attacked, {detail} killed.",
  ["journey.hero_wins"] = "{bold}{green}Hero wins.{/}",
  ["journey.monster_wins"] = "{bold}{red}Monster wins.{/}",

  ["journey.not_over"] = "Don't stop. Some monsters are still alive. Kill 'em all.",
  ["journey.won"] = "The Game is finished. Monsters are dead. Congratulations!",
  ["journey.lost"] = "The Game is finished. Hero is dead :(",
  ["journey.again"] = "{dim}`journey new` starts another.{/}",
  ["journey.new"] = "The world is empty again, and waits for a hero and two monsters.",

  ["journey.idle"] = "Status: Idle",
  ["journey.in_progress"] = "Status: In progress",
  ["journey.finished"] = "Status: Finished",
  ["journey.hero"] = "Hero: {text} the {detail}, life {amount}, damage {total}",
  ["journey.monster"] = "Monster: {detail}, life {amount}, damage {total}",
}
