-- What a monster leaves out, such as its damage, skills and exp, is the usual for its level.

monster "stag" {
  name = "a red stag",
  description = "Twelve points, and he knows the use of each.",
  level = 4, hp = 47, verb = "gore", size = "large", wanders = true, carries = { "antlers" },
}

monster "boar" {
  name = "a wild boar",
  description = "Mud has baked on to it like armour.",
  level = 4, hp = 40, verb = "gore", armour = 1, carries = { "tusk" },
}

monster "wolf" {
  name = "a grey wolf",
  description = "Lean and patient. Once it has your scent, running will not be enough.",
  level = 4, hp = 43, verb = "bite", hunts = true, carries = { "pelt" },
}

monster "she_wolf" {
  name = "a white she-wolf",
  description = "She goes for the legs, so that the rest can be done at leisure.",
  level = 5, hp = 42, verb = "bite", aggressive = true, hunts = true,
  specials = { "hamstring" }, carries = { "pelt" },
}

monster "spider" {
  name = "a thicket spider",
  description = "It would just fit under a cartwheel. Bring an antidote.",
  level = 5, hp = 40, damage = "1d6", verb = "bite", aggressive = true, carries = { "silk" },
  on_hit = function(spider, target) target:addEffect("poisoned", 3, spider) end,
}

monster "bear" {
  name = "a brown bear",
  description = "You will get one free blow. Make it a good one.",
  level = 6, hp = 85, damage = "2d5", verb = "maul", size = "large", exp = 480,
  asleep = true, carries = { "bearskin" }, respawn = 240,
}

monster "burner" {
  name = "Coll the charcoal burner",
  description = "Only his eyes are a different colour from his trade. He takes hides to town.",
  level = 4,
  shop = { sells = { "bandage", "antidote", "firebomb" }, buys = { "other" }, sell_percent = 125 },
}

monster "footpad" {
  description = "He would like the toll, and does not mind how he gets it.",
  level = 4, hp = 41, gold = 35, carries = { "keep/sword", "tunic" },
}

monster "archer" {
  name = "an outlaw archer",
  description = "She will back away and shoot for as long as there is room to.",
  level = 5, hp = 36, gold = 40, stats = { str = 6 }, skills = { ranged = 30 },
  carries = { "shortbow", "hood" },
}

monster "cutthroat" {
  description = "He has a dirk in each hand, and closes them like shears.",
  level = 5, hp = 34, gold = 45, aggressive = true,
  carries = { "keep/dirk", "keep/dirk" }, specials = { "scissor" },
}

monster "pikeman" {
  name = "an outlaw pikeman",
  description = "The gate key hangs from his belt, at the far end of twelve feet of pike.",
  level = 6, hp = 48, gold = 50, stats = { str = 7 },
  carries = { "pike", "keep/cap", "gate_key" },
}

monster "maud" {
  name = "Red Maud",
  description = "She was the Warden's tax clerk, and regards this as the same job with fresh air.",
  level = 7, hp = 66, exp = 800, gold = 120, respawn = 300, stats = { str = 8 },
  carries = { "adder_fang", "dagger", "brigandine", "coffer_key" }, specials = { "feint", "stab" },
  on_fight_start = function(maud) maud:say("That will be everything you have, plus interest.") end,
}
