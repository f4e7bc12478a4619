-- The items that the game itself makes. A corpse's name is followed by whose it is.
item "corpse" {
  name = "the corpse of",
  keywords = "corpse",
  description = "It lies where it fell.",
  weight = 100,
  fixed = true,
}

item "coins" {
  name = "a heap of coins",
  keywords = "coins gold heap money",
  description = "Gold, worn smooth by many hands.",
  weight = 0,
}
