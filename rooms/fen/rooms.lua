-- The fen, south of the town. Levels 6 to 8.
--
--                         (town)
--                           |
--                        causeway
--                           |
--     eel_traps - reeds - posts - pool - hummock
--                   |       |               |
--                  peat - chapel           hut
--                   |       |
--                  mere   gibbet - troll_bridge        down from troll_bridge: arch
--                                      |
--                                   (abbey)

room "causeway" {
  title = "The Causeway",
  description = [[
    The monks laid this road on bundles of alder, and it gives a little at each step. Behind you the
    lamps of the town have already shrunk to smudges.
  ]],
  exits = { north = "town/bridge", south = "posts" },
}

room "posts" {
  title = "The Marker Posts",
  description = [[
    Here the road goes under. A line of white posts shows where it used to be, heading south towards
    a stump of wall. To the east, a small friendly light suggests a short cut.
  ]],
  exits = { north = "causeway", east = "pool", south = "chapel", west = "reeds" },
  monsters = { "leech" },
}

room "reeds" {
  title = "The Reed Beds",
  description = [[
    The reeds are twice your height and never stop whispering. Every so often a few of them stop
    whispering and move aside for something.
  ]],
  exits = { east = "posts", south = "peat", west = "eel_traps" },
  monsters = { "heron" },
}

room "eel_traps" {
  title = "The Eel Traps",
  description = [[
    Wicker traps are staked across a black channel. All of them have been burst, from the inside.
  ]],
  exits = { east = "reeds" },
  monsters = { "eel", "eel" },
}

room "pool" {
  title = "The Short Cut",
  description = [[
    The bright green lawn turns out to be duckweed, and you are in it to the waist. There is firmer
    ground to the east, with smoke rising from it.
  ]],
  exits = { east = "hummock", west = "posts" },
  monsters = { "wisp" },
}

room "hummock" {
  title = "The Hummock",
  description = [[
    An island the size of a threshing floor, planted in neat rows with hemlock and henbane. A hut
    stands on stilts at its south end.
  ]],
  exits = { south = { to = "hut", door = { name = "the wicker door" } }, west = "pool" },
  monsters = { "toad" },
}

room "hut" {
  title = "The Hut on Stilts",
  description = [[
    Jars line the walls, and some of their contents turn to watch you. The fire burns blue, with no
    fuel, under a pot that you decide not to look into.
  ]],
  exits = { north = "hummock" },
  monsters = { "witch" },
  items = { "potion", "antidote" },
}

room "chapel" {
  title = "The Wayside Chapel",
  description = [[
    Three walls and a dry floor, which in the fen amounts to a palace. Nothing that the bell has
    woken will cross the threshold. The posts go on to the south.
  ]],
  peaceful = true, no_wandering = true,
  exits = { north = "posts", south = "gibbet", west = "peat" },
  monsters = { "hermit" },
}

room "peat" {
  title = "The Peat Cuttings",
  description = [[
    Trenches run ruler-straight into the mist. The spades lie where they were dropped, beside a hole
    in the cut face that is exactly the shape of a man.
  ]],
  exits = { north = "reeds", east = "chapel", south = "mere" },
  monsters = { "bog_man" },
}

room "mere" {
  title = "The Still Mere",
  description = [[
    The water is so flat that you hesitate to breathe on it. A knight of the garrison rode in here
    last spring, following a light, and has lately walked out again.
  ]],
  exits = { north = "peat" },
  monsters = { "knight" },
}

room "gibbet" {
  title = "The Gibbet",
  description = [[
    An iron cage creaks on its chain, with the door open. To the east a humped bridge crosses the
    last channel before the abbey.
  ]],
  exits = { north = "chapel", east = "troll_bridge" },
  monsters = { "hanged_man" },
}

room "troll_bridge" {
  title = "The Monks' Bridge",
  description = [[
    The belfry stands over you now, to the south, leaning a little. A muddy slide goes down beside
    the bridge, and a smell comes up it that you could lean on too.
  ]],
  exits = { south = "abbey/porch", west = "gibbet", down = "arch" },
}

room "arch" {
  title = "Under the Bridge",
  description = [[
    Helmets are stacked along the ledge like pots in a pantry. Nothing has ever been cooked here:
    there is no hearth, no candle, not so much as a flint.
  ]],
  exits = { up = "troll_bridge" },
  monsters = { "troll" },
  items = { { item = "hoard", contents = { "sallet" } } },
}
