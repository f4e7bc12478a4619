-- The classes that a new character chooses from, and what each starts with.
item "shortsword" {
  name = "a short sword",
  description = "Plain steel with a leather grip.",
  weight = 3, value = 10,
  weapon = { class = "melee", damage = "1d6", verb = "slash" },
}

item "dagger" {
  description = "Narrow enough to find the gap in a mail shirt.",
  weight = 1, value = 6,
  weapon = { class = "melee", damage = "1d5", verb = "cut" },
}

item "staff" {
  name = "an ash staff",
  description = "As tall as its owner, and shod with iron.",
  weight = 3, value = 6,
  weapon = { class = "polearm", damage = "1d5", verb = "strike", two_handed = true },
}

item "tunic" {
  name = "a leather tunic",
  description = "Stiff, scuffed and better than nothing.",
  weight = 4, value = 8, armour = 1,
}

class "warrior" {
  description = "Tough, well armed and at home in the thick of it.",
  hp = 30, hp_per_level = 8,
  skills = { melee = 25, polearm = 20, ranged = 10, parry = 20, block = 20, dodge = 10 },
  gear = { "shortsword", "tunic" },
}

class "rogue" {
  description = "Quick, hard to hit and deadly from hiding.",
  hp = 25, hp_per_level = 7, stealth = 5,
  skills = { melee = 25, ranged = 20, two_weapons = 20, parry = 10, dodge = 25 },
  gear = { "dagger", "tunic" },
}

class "sorcerer" {
  description = "Frail, but burns enemies and mends friends.",
  hp = 20, hp_per_level = 6,
  skills = { melee = 10, polearm = 20, ranged = 10, parry = 10, dodge = 15 },
  gear = { "staff" },
}
