monster "hare" {
  name = "a brown hare",
  description = "All ears and hind legs. The trouble is not beating it but keeping it here.",
  hp = 12, damage = "1d3", verb = "kick", size = "small", exp = 40,
  wanders = true, wimpy = 5, carries = { "hare_skin" }, respawn = 60,
}

monster "ram" {
  name = "an old ram",
  description = "His horns go round twice. He lowers them and takes a few steps back.",
  level = 2, hp = 30, damage = "1d6", verb = "butt", specials = { "bash" },
  carries = { "fleece" }, respawn = 60,
}

monster "stray" {
  name = "a stray sheepdog",
  keywords = "stray sheepdog dog",
  description = "Its ribs show. It is trying to work round behind you.",
  level = 2, hp = 24, damage = "1d6", verb = "bite", exp = 90, respawn = 60,
}

monster "gander" {
  name = "a furious gander",
  keywords = "furious gander goose",
  description = "It has never lost a fight, chiefly because nobody has stayed for one.",
  level = 2, hp = 26, damage = "1d6", verb = "buffet", size = "small", exp = 100,
  carries = { "quills" }, respawn = 60,
}

-- A natural weapon has a hook like any other.
monster "hornet" {
  name = "a giant hornet",
  description = "As long as your hand, and hard to hit. Its sting is poisoned.",
  level = 2, hp = 16, damage = "1d4", verb = "sting", size = "tiny", exp = 100, respawn = 60,
  on_hit = function(hornet, target)
    if math.random(3) == 1 then target:addEffect("poisoned", 3, hornet) end
  end,
}

monster "scrumper" {
  name = "a goblin scrumper",
  description = "It has eaten a great many green apples, and is in a mood to match.",
  level = 2, hp = 28, size = "small", gold = 18, carries = { "cudgel" }, respawn = 60,
}

monster "scarecrow" {
  name = "a walking scarecrow",
  description = "It got down from its pole when the bell rang. The pitchfork outreaches a sword.",
  level = 3, hp = 28, gold = 20, carries = { "pitchfork" },
}

monster "badger" {
  name = "a barrow badger",
  description = "Grey, broad and fast asleep. Its hide is as thick as a door.",
  level = 3, hp = 38, damage = "1d6", verb = "claw", armour = 1, asleep = true,
}

monster "slinger" {
  name = "a goblin slinger",
  description = "It is dangerous from across the track and helpless up close, so `advance`.",
  level = 3, hp = 22, size = "small", exp = 150, gold = 20, carries = { "sling" },
}

monster "raider" {
  name = "a goblin raider",
  description = "It wears a colander, with some pride.",
  level = 2, hp = 18, damage = "1d4", verb = "claw", size = "small", exp = 90, gold = 14,
  aggressive = true,
}

monster "chief" {
  name = "Gristle the goblin chief",
  description = "The biggest goblin in the mill, having eaten the previous biggest.",
  level = 4, hp = 56, exp = 400, gold = 40, respawn = 180,
  carries = { "cleaver", "town/bracers", "mill_key" }, specials = { "cleave" },
  on_fight_start = function(chief) chief:say("MY mill! MY flour! MY box!") end,
}
