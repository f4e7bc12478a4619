-- A weapon's hook may return the damage to do instead.

local DROWNED = {
  ["fen/bog_man"] = true, ["fen/hanged_man"] = true, ["fen/knight"] = true,
}

local function silver(attacker, target, damage)
  if DROWNED[target.id] or target.id:find("^abbey/") then return damage + 3 end
end

item "silver_sword" {
  name = "a silvered sword",
  description = "It does 3 more damage to the walking dead, and to everything in the abbey.",
  weight = 4, value = 380,
  weapon = { damage = "1d10", verb = "slash", on_hit = silver },
}

item "silver_knife" {
  name = "a silver altar knife",
  description = "It does 3 more damage to the walking dead, and to everything in the abbey.",
  value = 260,
  weapon = { damage = "1d8+1", verb = "cut", on_hit = silver },
}

item "ember_staff" {
  description = "Bog oak, tipped with a live coal. One blow in three sets its target burning.",
  weight = 3, value = 400,
  weapon = {
    class = "polearm", damage = "2d6+1", verb = "strike", two_handed = true,
    on_hit = function(attacker, target)
      if math.random(3) == 1 then target:addEffect("burning", 3, attacker) end
    end,
  },
}

item "greaves" {
  name = "a pair of steel greaves",
  description = "They will be handsome, once the snails are out.",
  weight = 4, value = 180, slot = "legs", armour = 2,
}

item "sallet" {
  name = "a captain's sallet",
  description = "The best in the troll's collection, with only the one tooth mark.",
  weight = 3, value = 220, slot = "head", armour = 3,
}

item "hoard" {
  name = "a heap of saddlebags",
  keywords = "heap saddlebags bags",
  description = "The troll had no use for anything that it could not chew.",
  capacity = 60, gold = 200, fixed = true,
}

-- These are for selling.

item "plume" {
  name = "a heron's plume",
  description = "Some hat is waiting for it.",
  weight = 0, value = 110,
}

item "eel_skin" {
  description = "Enough for a dozen sword grips.",
  weight = 2, value = 100,
}

item "armlet" {
  name = "a gold armlet",
  description = "It was given to the bog along with its wearer.",
  value = 170,
}
