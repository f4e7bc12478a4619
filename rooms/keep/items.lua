item "spear" {
  description = "Seven feet of ash with a leaf-shaped head. It strikes before a sword can.",
  weight = 4, value = 4,
  weapon = { class = "polearm", damage = "1d7", two_handed = true },
}

item "hatchet" {
  description = "Meant for kindling, and light enough for either hand.",
  weight = 2, value = 3,
  weapon = { damage = "1d5", verb = "chop" },
}

item "cap" {
  name = "an iron cap",
  description = "Plain, heavy and a little too large.",
  weight = 2, value = 3, slot = "head", armour = 1,
}

item "sack" {
  description = "It still smells of oats.",
  capacity = 40,
}

item "jerkin" {
  name = "a studded jerkin",
  description = "Thick hide, set with rivets. The badge has been picked off.",
  weight = 6, value = 30, armour = 2,
}

item "spice_box" {
  description = "The cook kept it locked. Whoever carried it down here must have the key.",
  capacity = 10, gold = 15, fixed = true,
  lid = { state = "locked", key = "spice_key" },
}

item "spice_key" {
  name = "a tiny brass key",
  description = "It smells of nutmeg.",
  weight = 0,
}

item "spoon" {
  name = "a silver spoon",
  description = "Only slightly chewed. The chandler in town buys such things.",
  weight = 0, value = 24,
}

-- The sergeant's rewards, one for each class.

item "sword" {
  name = "a garrison sword",
  description = "A hand longer than a recruit's, and it has been sharpened by someone who cared.",
  weight = 3, value = 30,
  weapon = { damage = "1d8", verb = "slash" },
}

item "dirk" {
  name = "a scout's dirk",
  description = "Blackened with soot, so that it catches no light.",
  value = 30,
  weapon = { damage = "1d6+1", verb = "cut" },
}

item "rowan_staff" {
  description = "The chaplain left it behind. It is faintly warm, whatever the weather.",
  weight = 3, value = 30,
  weapon = { class = "polearm", damage = "1d10+1", verb = "strike", two_handed = true },
}
