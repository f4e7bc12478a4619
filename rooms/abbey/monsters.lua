monster "monk" {
  name = "a drowned monk",
  description = "His habit streams upward, as if he were still under water.",
  level = 8, hp = 73, damage = "1d10", verb = "batter", gold = 60, wanders = true,
}

monster "sleeper" {
  name = "a sodden lay brother",
  description = "He lies with his hands crossed and his eyes open.",
  level = 8, hp = 74, damage = "1d10", verb = "batter", gold = 60, asleep = true,
}

monster "pike" {
  name = "a monstrous pike",
  description = "It was put in the stew pond as a fingerling, and has since eaten the pond.",
  level = 8, hp = 69, damage = "2d6", verb = "bite", size = "large", aggressive = true,
}

monster "cantor" {
  name = "the drowned cantor",
  description = "He holds one low note, and frost forms on whatever he turns it towards.",
  level = 9, hp = 66, damage = "1d6", verb = "batter", gold = 90, specials = { "frost", "bless" },
}

monster "cellarer" {
  name = "the bloated cellarer",
  description = "He was a big man even before. He still has the mallet that he used for the casks.",
  level = 9, hp = 70, size = "large", stats = { str = 6, dex = 8 }, gold = 110,
  carries = { "mallet" }, specials = { "bash", "roundswing" },
}

monster "gargoyle" {
  description = "Solid stone. Light blows only sharpen it, but `stab` and `lightning` go through.",
  level = 9, hp = 48, damage = "1d10", verb = "rake", armour = 4, exp = 750,
  carries = { "stone_shield" }, respawn = 240,
}

monster "sacristan" {
  name = "the sacristan",
  description = "He counts his keys over and over. There is only the one.",
  level = 9, hp = 60, gold = 100, exp = 700, stats = { str = 6 },
  carries = { "snuffer", "crypt_key" },
}

monster "bones" {
  name = "a muddle of bones",
  description = "It has put itself together from the shelves, and chosen mostly arms.",
  level = 9, hp = 74, damage = "1d10", verb = "claw", gold = 80, aggressive = true,
  specials = { "whirlwind" },
}

monster "lamprey" {
  name = "the thing in the well",
  keywords = "thing well lamprey",
  description = "A mouth, chiefly. The rest of it is still down there.",
  level = 10, hp = 105, damage = "2d6", reach = "polearm", verb = "rasp", size = "huge",
  exp = 1000, carries = { "pearl" }, respawn = 240,
}

monster "prior" {
  name = "the prior",
  description = "He knew that the Abbot was wrong, and obeyed. The bronze key is round his neck.",
  level = 10, damage = "1d10", verb = "smite", gold = 140, exp = 900,
  carries = { "cope", "bell_key" }, specials = { "cure", "firebolt" },
}
