-- Starting gear and common supplies. Every zone may use these by their short names.
item "shortsword" {
  name = "a short sword",
  description = "Plain steel with a leather grip.",
  weight = 3, value = 10,
  weapon = { class = "melee", damage = "1d6", verb = "slash" },
}

item "dagger" {
  description = "Narrow enough to find the gap in a mail shirt.",
  weight = 1, value = 6,
  weapon = { class = "melee", damage = "1d4", verb = "cut" },
}

item "staff" {
  name = "an ash staff",
  description = "As tall as its owner, and shod with iron.",
  weight = 3, value = 6,
  weapon = { class = "polearm", damage = "1d8", verb = "strike", two_handed = true },
}

item "tunic" {
  name = "a leather tunic",
  description = "Stiff, scuffed and better than nothing.",
  weight = 4, value = 8, armour = 1,
}

item "shortbow" {
  name = "a short bow",
  description = "Yew and gut, with a quiver that never seems to empty.",
  weight = 2, value = 12,
  weapon = { class = "ranged", damage = "1d6", two_handed = true },
}

item "shield" {
  name = "a wooden shield",
  description = "Lime boards, rimmed with rawhide.",
  weight = 4, value = 8, slot = "off_hand", armour = 1,
}

item "potion" {
  name = "a healing potion",
  description = "Red, thick and bitter. Use it on yourself or on a friend.",
  value = 20, use = "healing_potion",
}

item "antidote" {
  name = "a vial of antidote",
  description = "Charcoal in vinegar. Use it against poison.",
  value = 10, use = "antidote",
}

item "bandage" {
  description = "Clean linen. Use it to stop bleeding and help a wound close.",
  value = 6, use = "bandage",
}

item "firebomb" {
  description = "A clay pot of pitch with a rag in its neck. Use it on an enemy.",
  value = 25, use = "firebomb",
}
