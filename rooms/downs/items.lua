item "cudgel" {
  description = "A length of apple wood with the knots left on.",
  weight = 3, value = 10,
  weapon = { damage = "1d6", verb = "club" },
}

item "pitchfork" {
  keywords = "pitchfork fork",
  description = "Two tines, both bright with use.",
  weight = 4, value = 24,
  weapon = { class = "polearm", damage = "1d8", two_handed = true },
}

item "sling" {
  description = "A strip of somebody's apron. The downs are made of ammunition.",
  value = 14,
  weapon = { class = "ranged", damage = "1d4", verb = "pelt" },
}

item "cleaver" {
  name = "a notched cleaver",
  description = "Its ragged edge sometimes leaves a wound bleeding.",
  weight = 3, value = 80,
  weapon = {
    damage = "1d8", verb = "hack",
    on_hit = function(attacker, target)
      if math.random(4) == 1 then target:addEffect("bleeding", 3, attacker) end
    end,
  },
}

item "strongbox" {
  name = "the miller's strongbox",
  keywords = "miller's strongbox box",
  description = "The lock has been hit, bitten and shouted at, by someone who had the key.",
  capacity = 30, gold = 60, fixed = true,
  lid = { state = "locked", key = "mill_key" },
}

item "mill_key" {
  name = "a floury key",
  description = "It has been worn as an earring.",
  weight = 0,
}

item "urn" {
  name = "a clay urn",
  description = "Patterned with a twisted cord, four thousand years ago.",
  capacity = 10, fixed = true,
}

-- These are for selling.

item "torc" {
  name = "a bronze torc",
  description = "A king's collar, green with age.",
  value = 70, slot = "neck",
}

item "fleece" {
  description = "Greasy, heavy and worth money in town.",
  weight = 4, value = 30,
}

item "quills" {
  name = "a bundle of quills",
  description = "Any clerk would be glad of them.",
  weight = 0, value = 20,
}

item "hare_skin" {
  description = "Enough for one mitten.",
  value = 10,
}
