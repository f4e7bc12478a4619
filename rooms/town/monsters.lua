-- The traders stand in peaceful rooms, so nobody can attack them.

monster "smith" {
  name = "Brannoch the smith",
  description = "He has no eyebrows, and has stopped expecting them back.",
  level = 10,
  shop = {
    sells = {
      "broadsword", "stiletto", "halberd", "greataxe", "longbow",
      "kite_shield", "keep/jerkin", "mail", "helm", "bracers", "leggings", "boots",
    },
    buys = { "weapon", "armour" },
  },
}

monster "chandler" {
  name = "Mother Tibb the chandler",
  description = "She knows where everything is, and what you would pay for it in a hurry.",
  level = 5,
  shop = {
    sells = { "bandage", "potion", "antidote", "firebomb", "pack", "dagger", "shortbow", "shield" },
    buy_percent = 45,
  },
}

monster "healer" {
  name = "Sister Avice the healer",
  description = "Her sleeves are rolled up, and she has seen worse than you since breakfast.",
  level = 8,
  healer = { price = 2 },
}

monster "trainer" {
  name = "Captain Rusk the trainer",
  description = "One arm, one eye and no patience. He can tell you just how he lost each.",
  level = 12,
  trainer = {
    teaches = {
      melee = 70, polearm = 70, ranged = 70, two_weapons = 60, parry = 60, dodge = 60, block = 60,
    },
    price = 5,
  },
}

monster "landlord" {
  name = "Hob the landlord",
  description = "He polishes the same mug all day, for something to do with his hands.",
  level = 5,
  shop = { sells = { "ale", "eel_pie" }, buys = {} },
}

monster "kennelman" {
  name = "Old Wat the kennelman",
  description = "He prefers dogs to people, and is civil to you as someone a dog might like.",
  level = 5,
  shop = { pets = { "terrier", "hawk", "mastiff" }, buys = {} },
}

-- A pet's `value` is its price.

monster "terrier" {
  keywords = "terrier dog",
  description = "A small dog with a large opinion of itself.",
  hp = 20, damage = "1d4", verb = "bite", size = "small", value = 40,
}

monster "hawk" {
  name = "a goshawk",
  keywords = "goshawk hawk",
  description = "Hard to hit, and not built to be hit.",
  level = 3, hp = 22, damage = "1d6", verb = "rake", size = "tiny", stats = { dex = 16 },
  value = 150,
}

monster "mastiff" {
  keywords = "mastiff dog",
  description = "It leans on you, and you take a step sideways.",
  level = 5, hp = 50, damage = "1d6", verb = "maul", value = 400,
}

local NEWS = {
  "Goblins at the mill, west over the downs! The miller's strongbox feared lost!",
  "Red Maud holds the forest road! Travellers advised to be poor!",
  "A troll under the fen bridge! Said to dislike fire!",
  "The abbey bell heard again! Nobody there to ring it these sixty years!",
}

monster "crier" {
  name = "the town crier",
  description = "He has one volume. `say news` if you can bear it.",
  level = 3,
  on_say = function(crier, speaker, text)
    if text:lower():find("news", 1, true) then crier:say(NEWS[math.random(#NEWS)]) end
  end,
}

monster "cat" {
  name = "a one-eared cat",
  description = "It is making its rounds, and you are not on them.",
  hp = 8, damage = "1d3", verb = "scratch", size = "tiny", exp = 5, wanders = true, wimpy = 7,
}

monster "cutpurse" {
  description = "A thin youth with a knife in each hand, who will run once it stops being easy.",
  level = 2, hp = 30, gold = 25, carries = { "dagger", "dagger" }, specials = { "feint" },
  wimpy = 8,
}
