item "spear" {
  name = "a spear",
  description = "Seven feet of ash with a leaf-shaped head.",
  weight = 4, value = 12,
  weapon = { class = "polearm", damage = "1d8" },
}

item "hatchet" {
  name = "a hatchet",
  description = "Meant for kindling, and light enough for either hand.",
  weight = 2, value = 6,
  weapon = { class = "melee", damage = "1d5" },
}

item "sword" {
  name = "a soldier's sword",
  description = "The badge has been filed off its pommel.",
  weight = 3, value = 40,
  weapon = { class = "melee", damage = "1d8+1" },
}

item "buckler" {
  name = "a buckler",
  description = "A small round shield, much dented.",
  weight = 3, value = 10, slot = "off_hand", armour = 1,
}

item "cap" {
  name = "an iron cap",
  description = "Plain, heavy and a little too large.",
  weight = 2, value = 8, slot = "head", armour = 1,
}

item "jerkin" {
  name = "a studded jerkin",
  description = "Thick hide, set with rivets.",
  weight = 8, value = 30, slot = "body", armour = 2,
}

item "sack" {
  name = "a sack",
  description = "It still smells of oats.",
  weight = 1, value = 2, capacity = 40,
}
