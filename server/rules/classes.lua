-- The classes that a new character chooses from. `fray sim` shows what a change does to balance.
class "warrior" {
  description = "Tough, well armed and at home in the thick of it.",
  hp = 29, hp_per_level = 5,
  skills = { melee = 25, polearm = 20, ranged = 10, parry = 20, block = 10, dodge = 10 },
  gear = { "shortsword", "shield", "tunic" },
  specials = { "stab", "bash", "cleave", "roundswing", "brace", "whirlwind" },
}

class "rogue" {
  description = "Quick, hard to hit and deadly from hiding.",
  hp = 29, hp_per_level = 4, stealth = 5,
  skills = { melee = 30, ranged = 20, two_weapons = 35, parry = 10, dodge = 20 },
  gear = { "dagger", "dagger", "tunic" },
  specials = { "stab", "feint", "scissor", "envenom", "hamstring" },
}

class "sorcerer" {
  description = "Keeps enemies at staff's length, burns them, and mends friends.",
  hp = 25, hp_per_level = 5,
  skills = { melee = 10, polearm = 25, ranged = 25, parry = 10, dodge = 20 },
  gear = { "staff" },
  specials = { "stab", "firebolt", "frost", "cure", "bless", "lightning", "calm" },
}
