-- These are weaker than is usual for their level, so that a first fight is a win. They come back
-- quickly, because every new player wants them.

monster "rat" {
  description = "Fat on stolen oats, and in no mood to share.",
  hp = 9, damage = "1d3", verb = "bite", size = "small",
  skills = { melee = 15, parry = 0, dodge = 0, block = 0 },
  exp = 40, gold = 3, respawn = 20,
}

monster "crow" {
  name = "a carrion crow",
  description = "It has learnt that the safest place in the keep is on top of the targets.",
  hp = 12, damage = "1d4", verb = "peck", size = "small",
  skills = { melee = 15, parry = 0, dodge = 10, block = 0 },
  exp = 40, respawn = 30,
}

monster "dummy" {
  name = "a training dummy",
  description = "Straw and sacking on a post. It will never hit back; `flee` when you are done.",
  hp = 60, exp = 0, passive = true, respawn = 10,
}

monster "goblin" {
  name = "a floury goblin",
  description = "White to the elbows, and furious at being found.",
  hp = 16, damage = "1d4", verb = "claw", size = "small",
  skills = { melee = 20, parry = 0, dodge = 10, block = 0 },
  exp = 100, gold = 10, carries = { "bandage", "spice_key" }, aggressive = true, respawn = 30,
}

-- A sleeper is surprised by the first blow, which makes him the place to learn `stab`.
monster "deserter" {
  description = "He ran from one war and is too tired for another. He would never see it coming.",
  level = 2, hp = 20, gold = 12, stats = { str = 8, dex = 8 },
  carries = { "dagger", "jerkin" }, asleep = true, respawn = 90,
}
