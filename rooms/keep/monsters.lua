monster "rat" {
  name = "a rat",
  description = "Fat on stolen oats, and in no mood to share.",
  level = 1, hp = 10, damage = "1d3", exp = 60, gold = 3, respawn = 30,
}

monster "dummy" {
  name = "a training dummy",
  description = "Straw and sacking on a post. It will never hit back.",
  level = 1, hp = 200, exp = 0, passive = true, respawn = 10,
}

monster "hare" {
  name = "a brown hare",
  description = "All ears and hind legs.",
  level = 1, hp = 6, damage = "1d2", exp = 30, wanders = true, respawn = 60,
}

monster "deserter" {
  name = "a deserter",
  description = "He ran from one war and looks too tired for another.",
  level = 2, hp = 22, exp = 200, gold = 12, asleep = true, respawn = 120,
  carries = { "sword", "jerkin" },
}

monster "goblin" {
  name = "a floury goblin",
  description = "White to the elbows, and furious at being found.",
  level = 2, hp = 16, damage = "1d4", exp = 150, gold = 8, aggressive = true, respawn = 90,
}

monster "wolf" {
  name = "a grey wolf",
  description = "Lean and patient. Once it has your scent, running will not be enough.",
  level = 3, hp = 28, damage = "1d6", exp = 300, hunts = true, respawn = 120,
}
