-- The keep, where new characters begin.

room "gate" {
  title = "The Gatehouse",
  description = "A vaulted passage, cool and dim, where no blade may be drawn. "
    .. "The yard lies to the north, and the road runs away south.",
  start = true,
  peaceful = true,
  exits = { north = "yard", south = "road" },
}

room "yard" {
  title = "The Yard",
  description = "Trampled mud between high walls. Rats quarrel over a split sack of oats.",
  exits = { north = "hall", east = "armoury", south = "gate", west = "lists" },
  monsters = { "rat", "rat", "rat", "rat" },
}

room "armoury" {
  title = "The Armoury",
  description = "Most of the racks are bare. What is left is free to whoever will use it.",
  exits = { west = "yard" },
  items = { "spear", "hatchet", "buckler", "cap", "sack" },
}

room "lists" {
  title = "The Lists",
  description = "A strip of raked gravel for practice. Steps lead down to the pit, "
    .. "where players may fight each other.",
  exits = { east = "yard", down = "pit" },
  monsters = { "dummy" },
}

room "pit" {
  title = "The Pit",
  description = "A ring of stained sand. Anyone who stands here is fair game.",
  pvp = true,
  exits = { up = "lists" },
}

room "hall" {
  title = "The Great Hall",
  description = "Rain drips through the rafters on to a table laid for nobody.",
  exits = { east = "kitchen", south = "yard", up = "tower" },
}

room "tower" {
  title = "The Watchtower",
  description = "Arrow slits look out over the road and the woods. The brazier has gone cold.",
  exits = { down = "hall" },
  monsters = { "deserter" },
}

room "kitchen" {
  title = "The Kitchen",
  description = "Something has been at the flour. Its tracks lead down the cellar steps.",
  exits = { west = "hall", down = "cellar" },
  monsters = { "rat" },
}

room "cellar" {
  title = "The Cellar",
  description = "Burst casks and gnawed bones lie in an inch of black water.",
  exits = { up = "kitchen" },
  monsters = { "goblin" },
}

room "road" {
  title = "The Old Road",
  description = "Grass grows between the cobbles. The gate is north, and the trees begin south.",
  exits = { north = "gate", south = "wood" },
}

room "wood" {
  title = "The Edge of the Wood",
  description = "Birches give way to oaks. A path to the east smells strongly of wolf.",
  exits = { north = "road", east = "den" },
  monsters = { "hare" },
}

room "den" {
  title = "The Den",
  description = "A hollow under the roots of a fallen oak, lined with grey hair.",
  exits = { west = "wood" },
  monsters = { "wolf" },
}
