item "crypt_key" {
  name = "a rusty crypt key",
  description = "It is for the grate in the choir.",
  weight = 0,
}

item "bell_key" {
  name = "a bronze key",
  description = "It hums, a moment before each stroke of the bell.",
  weight = 0,
}

item "treasury_key" {
  name = "a gilded key",
  description = "It is the only thing that he kept dry.",
  weight = 0,
}

item "press" {
  name = "a vestment press",
  description = "A cedar chest, caulked like a boat.",
  capacity = 60, fixed = true, lid = {},
}

item "tithe_chest" {
  description = "A tenth of everything, for four hundred years.",
  capacity = 100, gold = 900, fixed = true, lid = {},
}

item "mallet" {
  name = "a cooper's mallet",
  description = "It has started a great many casks, and once an abbot.",
  weight = 8, value = 300,
  weapon = { damage = "2d8+1", verb = "pound", two_handed = true },
}

item "snuffer" {
  name = "a long candle snuffer",
  description = "Nine feet of brass, for putting things out.",
  weight = 4, value = 240,
  weapon = { class = "polearm", damage = "2d6+1", verb = "strike", two_handed = true },
}

item "stone_shield" {
  name = "a gargoyle's wing",
  description = "There is a ridge on the inside that makes a fair handle.",
  weight = 9, value = 360, slot = "off_hand", armour = 3,
}

item "cope" {
  name = "a cloth-of-gold cope",
  description = "So stiff with wire that it stands up by itself.",
  weight = 5, value = 500, armour = 3,
}

item "chalice" {
  name = "a jewelled chalice",
  description = "However often it is emptied, there is a little water in the bottom.",
  weight = 2, value = 400,
}

item "pearl" {
  name = "a black pearl",
  description = "The size of a hen's egg. You would rather not know what it formed around.",
  weight = 0, value = 500,
}

-- The Abbot's treasures: one for each class.

wording { ["script.crozier"] = "{cyan}Lightning leaps from {actor's} crozier!{/}" }

item "crozier" {
  name = "the Abbot's crozier",
  description = "It remembers the storm. One blow in five brings down 2d6 of lightning as well.",
  weight = 4, value = 1200,
  weapon = {
    class = "polearm", damage = "2d8+1", verb = "smite", two_handed = true,
    on_hit = function(attacker, target, damage)
      if math.random(5) > 1 then return end
      attacker:act("script.crozier", target)
      return damage + roll("2d6")
    end,
  },
}

item "vigil" {
  name = "the sword Vigil",
  description = "The founder laid it on the altar when he took his vows. It has kept its edge.",
  weight = 4, value = 1200,
  weapon = { damage = "2d6+2", verb = "slash" },
}

item "mercy" {
  name = "the dagger Mercy",
  description = "It does half as much again to anyone who has lost two thirds of their health.",
  value = 1200,
  weapon = {
    damage = "1d10+2", verb = "pierce",
    on_hit = function(attacker, target, damage)
      if target.hp * 3 <= target.maxhp then return damage * 3 // 2 end
    end,
  },
}
