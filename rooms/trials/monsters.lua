-- With no `hp` or `damage`, a monster under d20 rules has 8 + CON and deals 1d8 + STR.
monster "pickpocket" {
  description = "Thin, quick, and losing at dice.",
  stats = { str = 9, dex = 14, con = 9, int = 12, wis = 10, cha = 13 },
  verb = "stab", exp = 20, gold = 2,
}

monster "sharper" {
  name = "a card sharper",
  description = "Both of her sleeves are suspiciously stiff.",
  stats = { str = 11, dex = 12, con = 12, int = 15, wis = 11, cha = 16 },
  verb = "cut", exp = 25, gold = 4,
}

monster "doorman" {
  description = "He is easy to hit, and has never minded.",
  stats = { str = 16, dex = 8, con = 16, int = 8, wis = 12, cha = 9 },
  verb = "club", exp = 30, gold = 3,
}

-- The garrison of the ruined keep. With INT 12 or more, a monster on a hex map looks for flanks.
monster "corporal" {
  name = "a deserter corporal",
  description = "He watches your feet, and your friend's back.",
  hp = 13, damage = "1d3", verb = "slash", stats = { int = 14 }, exp = 50, gold = 8,
}

monster "bowman" {
  name = "a deserter bowman",
  description = "He likes a clear view and a long way between you.",
  hp = 6, damage = "1d2", reach = "ranged", verb = "shoot", exp = 30, gold = 3,
}

monster "halberdier" {
  name = "a deserter halberdier",
  description = "His halberd reaches across two hexes, and over a comrade's shoulder.",
  hp = 9, damage = "1d2", reach = "polearm", verb = "jab", exp = 30, gold = 3,
}

monster "fencer" {
  name = "the fencing master",
  description = "She has no scars at all.",
  level = 3, damage = "1d4", verb = "prick", stats = { dex = 14 }, exp = 0, respawn = 10,
}
