item "pike" {
  description = "Awkward in doorways, and everywhere else a great comfort.",
  weight = 6, value = 70,
  weapon = { class = "polearm", damage = "1d12", two_handed = true },
}

item "adder_fang" {
  name = "an adder's-fang knife",
  description = "A groove runs down the blade from a hollow in the hilt. One cut in three poisons.",
  value = 300,
  weapon = {
    damage = "1d8+1", verb = "cut",
    on_hit = function(attacker, target)
      if math.random(3) == 1 then target:addEffect("poisoned", 3, attacker) end
    end,
  },
}

item "brigandine" {
  name = "a red brigandine",
  description = "Steel plates riveted inside velvet: as good as mail, at half the weight.",
  weight = 7, value = 340, armour = 3,
}

item "hood" {
  name = "a green hood",
  description = "It is lined with horn, and goes with everything in a wood.",
  value = 30, slot = "head", armour = 1,
}

item "bearskin" {
  name = "a pair of bearskin sleeves",
  keywords = "bearskin sleeves pair",
  description = "The claws have been left on, for emphasis.",
  weight = 3, value = 130, slot = "arms", armour = 2,
}

item "satchel" {
  name = "a forester's satchel",
  description = "The strap has been chewed through.",
  capacity = 20, gold = 30, fixed = true,
}

item "coffer" {
  name = "an oak coffer",
  description = "It is labelled RECEIPTS.",
  capacity = 40, gold = 150, fixed = true,
  lid = { state = "locked", key = "coffer_key" },
}

item "gate_key" {
  name = "a new iron key",
  description = "It is tagged GATE, in a clerk's neat hand.",
  weight = 0,
}

item "coffer_key" {
  name = "a key on a red ribbon",
  description = "Small, and worn bright with counting.",
  weight = 0,
}

-- These are for selling.

item "antlers" {
  name = "a pair of antlers",
  description = "They would look well over somebody's fire.",
  weight = 5, value = 50,
}

item "tusk" {
  name = "a boar's tusk",
  description = "Yellow, curved and sharp as a chisel.",
  value = 50,
}

item "pelt" {
  name = "a wolf pelt",
  description = "Thick enough to lose your fingers in.",
  weight = 3, value = 60,
}

item "silk" {
  name = "a hank of spider silk",
  description = "Bowyers pay well for it, and do not ask to see the spider.",
  weight = 0, value = 90,
}

item "candlestick" {
  name = "a bishop's candlestick",
  description = "Silver gilt, with cherubs.",
  weight = 3, value = 160,
}
