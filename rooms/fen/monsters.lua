monster "leech" {
  name = "a bloated leech",
  description = "As long as a bolster. Whatever it takes from you, it keeps.",
  level = 6, hp = 50, verb = "bite",
  on_hit = function(leech, target, damage) leech:heal(damage // 3) end,
}

monster "heron" {
  name = "a gaunt heron",
  description = "It stands eight feet tall, and its beak has the reach of a spear.",
  level = 6, hp = 47, reach = "polearm", verb = "spear", wanders = true, carries = { "plume" },
}

monster "eel" {
  name = "a great eel",
  description = "Thick as a mooring post, and a good deal harder to get hold of.",
  level = 6, hp = 45, verb = "bite", stats = { dex = 14 }, carries = { "eel_skin" },
}

monster "toad" {
  name = "a watch-toad",
  description = "It is the size of a calf, and wears a collar.",
  level = 7, hp = 64, damage = "1d10", verb = "lash", size = "large", gold = 60,
}

monster "wisp" {
  name = "a will-o'-the-wisp",
  description = "Close to, the light is not friendly at all, and it is bitterly cold.",
  level = 7, hp = 50, damage = "1d6", verb = "chill", size = "tiny",
  gold = 70, aggressive = true, specials = { "frost" },
}

monster "bog_man" {
  description = "Long ages in the peat have tanned him like a boot. `stab` ignores armour.",
  level = 7, hp = 58, verb = "throttle", armour = 2, carries = { "armlet" },
}

monster "hanged_man" {
  description = "He carries his head on one side, like someone listening for a bell.",
  level = 7, hp = 68, verb = "claw", gold = 70, aggressive = true, hunts = true,
}

monster "knight" {
  name = "a mired knight",
  description = "Water runs from his visor. He has not forgotten how to use a shield.",
  level = 8, gold = 90, exp = 650, respawn = 240,
  carries = { "silver_sword", "shield", "greaves" }, specials = { "bash" },
}

monster "witch" {
  name = "the fen witch",
  description = "She came here for the quiet, and you are the third this week.",
  level = 8, hp = 74, exp = 700, gold = 110, respawn = 240,
  carries = { "ember_staff" }, specials = { "frost", "lightning", "cure" },
}

wording { ["script.troll_mends"] = "{actor's} wounds crawl shut." }

monster "troll" {
  name = "the bridge troll",
  description = "It fills the arch. Its wounds close as you watch, unless it is burning.",
  level = 9, hp = 110, damage = "2d6", verb = "pound", size = "huge", exp = 1100, respawn = 300,
  skills = { parry = 20, dodge = 20 },
  on_round = function(troll)
    if troll.hp < troll.maxhp and not troll:hasEffect("burning") then
      troll:act("script.troll_mends")
      troll:heal(3)
    end
  end,
}

monster "hermit" {
  name = "Brother Edric the hermit",
  description = "The last of the monks: he was out fishing that night. `say abbey` to hear more.",
  level = 8,
  healer = { price = 3 },
  shop = { sells = { "potion", "bandage", "silver_knife" }, sell_percent = 125, buy_percent = 40 },
  on_say = function(hermit, speaker, text)
    if not text:lower():find("abb", 1, true) then return end
    hermit:say("The Abbot would not let us leave when the water rose. He is ringing for matins "
      .. "still. The sacristan had the key to the crypt, and the prior the key to the bell. Take "
      .. "silver, take friends, and never let him finish a pull on that rope.")
  end,
}
