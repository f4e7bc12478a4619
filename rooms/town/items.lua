-- What the smith sells: a step up from the keep's gear, for levels 3 to 6.

item "broadsword" {
  keywords = "broadsword sword",
  description = "No ornament at all. The money went on the steel.",
  weight = 4, value = 140,
  weapon = { damage = "1d10", verb = "slash" },
}

item "stiletto" {
  description = "No use at all for cutting bread.",
  value = 110,
  weapon = { damage = "1d8+1", verb = "pierce" },
}

item "halberd" {
  description = "An axe, a spike and a hook, all at a safe distance from their owner.",
  weight = 5, value = 140,
  weapon = { class = "polearm", damage = "2d6+1", verb = "hew", two_handed = true },
}

item "greataxe" {
  name = "a great axe",
  description = "It tires the arm and leaves no hand for a shield, but it ends arguments.",
  weight = 9, value = 160,
  weapon = { damage = "2d8", verb = "hew", two_handed = true },
}

item "longbow" {
  keywords = "longbow bow",
  description = "It will reach into the next room, if you `shoot` that way.",
  weight = 3, value = 140,
  weapon = { class = "ranged", damage = "1d10", two_handed = true },
}

item "kite_shield" {
  description = "It covers you from chin to shin. Try `defend block`.",
  weight = 6, value = 120, slot = "off_hand", armour = 2,
}

item "mail" {
  name = "a mail shirt",
  description = "Twenty thousand rings. It turns a blade, and spoils a dodge.",
  weight = 14, value = 260, armour = 3,
}

item "helm" {
  name = "a steel helm",
  description = "With a bar for the nose, and padding for the rest.",
  weight = 3, value = 70, slot = "head", armour = 2,
}

item "bracers" {
  name = "a pair of bracers",
  description = "Boiled leather, laced from wrist to elbow.",
  value = 25, slot = "arms", armour = 1,
}

item "leggings" {
  name = "a pair of hide leggings",
  description = "Proof against brambles and small dogs.",
  weight = 2, value = 25, slot = "legs", armour = 1,
}

item "boots" {
  name = "a pair of nailed boots",
  description = "They reach the knee, and can be heard coming.",
  weight = 2, value = 60, slot = "feet", armour = 1,
}

item "pack" {
  name = "a pedlar's pack",
  description = "Oiled canvas, with more pockets than you will ever find.",
  weight = 2, value = 15, capacity = 80, lid = { name = "the flap", state = "open" },
}

-- An item that can be used names a special, which says what happens.

wording {
  ["special.ale"] = "{actor} {actor:drain|drains} a mug of ale.",
  ["special.eel_pie"] = "{actor} {actor:eat|eats} an eel pie, without looking inside.",
}

special "ale" {
  help = "Restores 8 health, and leaves you drunk for 10 rounds.",
  aim = "self",
  perform = function(user)
    user:act("special.ale")
    user:heal(8)
    user:addEffect("drunk", 10)
  end,
}

special "eel_pie" {
  help = "Restores 1d3 health a round for 8 rounds.",
  aim = "self",
  perform = function(user)
    user:act("special.eel_pie")
    user:addEffect("mending", 8)
  end,
}

item "ale" {
  name = "a mug of ale",
  description = "Dark, flat and stronger than it looks.",
  value = 2, use = "ale",
}

item "eel_pie" {
  description = "Still warm. One end of the filling is looking at you.",
  value = 12, use = "eel_pie",
}
