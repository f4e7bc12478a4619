-- Wendbridge: the shops, and the roads to everywhere else.
--
--                                    (keep)
--                                      |
--               alley     smithy - castle_street - drill_hall
--                 |                    |
--   (downs) - west_gate - west_street - market - east_street - east_gate - (wood)
--                             |        |            |
--                        chandlery  bridge_street  infirmary
--                                      |
--                               inn - quay - kennels      up from the inn: loft
--                                      |                  down from the quay: (arena)
--                                    bridge
--                                      |
--                                    (fen)

room "castle_street" {
  title = "Castle Street",
  description = [[
    Steep cobbles run from the keep down to the market. A hammer rings in the smithy to the west,
    and in the drill hall to the east someone is being told, again, to keep their guard up.
  ]],
  exits = { north = "keep/gate", east = "drill_hall", south = "market", west = "smithy" },
}

room "smithy" {
  title = "The Smithy",
  description = [[
    The heat meets you at the door. Ploughshares wait in a rusty heap while the smith gets on with
    what sells: blades on the left wall, armour on the right.
  ]],
  peaceful = true, no_wandering = true,
  exits = { east = "castle_street" },
  monsters = { "smith" },
}

room "drill_hall" {
  title = "The Drill Hall",
  description = [[
    A tithe barn with a sanded floor. Chalk circles mark the reach of a knife, a sword and a pike,
    and there is a dent in the plaster just outside the largest.
  ]],
  peaceful = true, no_wandering = true,
  exits = { west = "castle_street" },
  monsters = { "trainer" },
}

room "market" {
  title = "The Market Cross",
  description = [[
    Four streets meet at a stone cross worn smooth by sitting. Half the stalls are shuttered, and
    the other half are selling lucky charms. A signpost leans beside the pump.
  ]],
  peaceful = true,
  exits = {
    north = "castle_street", east = "east_street", south = "bridge_street", west = "west_street",
  },
  monsters = { "crier" },
  details = {
    {
      keywords = "signpost sign post",
      description = [[
        North: the smith, who sells arms, and the drill hall.

        West: the chandler, who buys anything, then the downs (levels 2 to 3).

        East: the healer, then the wood (levels 4 to 6).

        South: the inn, the kennels and the arena, then the fen (levels 6 to 8).
      ]],
    },
  },
}

room "west_street" {
  title = "Wool Street",
  description = [[
    The houses lean together overhead, each with a hoist under its gable. A smell of tar and
    candles comes from the chandlery on the south side.
  ]],
  exits = { east = "market", south = "chandlery", west = "west_gate" },
  monsters = { "cat" },
}

room "chandlery" {
  title = "The Chandlery",
  description = [[
    Rope, lamp oil, bandages and cheese, stacked to the ceiling in no order. A card on the counter
    says ANYTHING BOUGHT, and under that, smaller, NO QUESTIONS.
  ]],
  peaceful = true, no_wandering = true,
  exits = { north = "west_street" },
  monsters = { "chandler" },
}

room "west_gate" {
  title = "The Sheep Gate",
  description = [[
    The posts are polished to knee height by centuries of fleeces. A white lane climbs west to the
    downs, and an alley slinks off north along the wall.
  ]],
  exits = { north = "alley", east = "west_street", west = "downs/lane" },
}

room "alley" {
  title = "Pinch Alley",
  description = [[
    It is just wide enough for one person to be robbed in. Empty purses lie about like the husks
    under a squirrel's tree.
  ]],
  exits = { south = "west_gate" },
  monsters = { "cutpurse" },
}

room "east_street" {
  title = "Sawyers' Row",
  description = [[
    The timber yards are empty, since no carter will go into the wood. On the south side a green
    lamp burns over the door of the infirmary.
  ]],
  exits = { east = "east_gate", south = "infirmary", west = "market" },
}

room "infirmary" {
  title = "The Infirmary",
  description = [[
    Six clean beds, and bunches of comfrey drying from the beams. The step has been scrubbed so
    often that it dips in the middle.
  ]],
  peaceful = true, no_wandering = true,
  exits = { north = "east_street" },
  monsters = { "healer" },
}

room "east_gate" {
  title = "The Timber Gate",
  description = [[
    The trees begin a stone's throw to the east. A poster is pinned to the gate with an arrow,
    which does not seem to have been the billsticker's idea.
  ]],
  exits = { east = "wood/eaves", west = "east_street" },
  details = {
    {
      keywords = "poster arrow",
      description = [[
        WANTED: Red Maud, for tolls unlawfully taken on the forest road. Her band keeps a stockade
        at the east end of it. Persons below the fifth level are asked to leave a next of kin.
      ]],
    },
  },
}

room "bridge_street" {
  title = "Bridge Street",
  description = [[
    The street slopes south to the river. Every house has its flood marks cut by the door, with the
    year beside each, and the highest are the newest.
  ]],
  exits = { north = "market", south = "quay" },
}

room "quay" {
  title = "The Quay",
  description = [[
    Barges knock together in the brown water. There is singing from the inn to the west and barking
    from the kennels to the east. Steps lead down, under the wharf, towards a sound of cheering.
  ]],
  exits = {
    north = "bridge_street", east = "kennels", south = "bridge", west = "inn",
    down = "arena/tunnel",
  },
}

room "inn" {
  title = "The Eel and Lantern",
  description = [[
    Low beams, a peat fire and long tables, where those who mean to try the abbey look each other
    over. A slate by the hearth is covered with advice.
  ]],
  peaceful = true, no_wandering = true,
  exits = { east = "quay", up = "loft" },
  monsters = { "landlord" },
  details = {
    {
      keywords = "slate advice",
      description = [[
        Many hands have written here. "Ask on `chat` for company, and `invite` them." "Three at
        least for the Abbot, and one who can cure." "Silver bites the drowned." "When he reaches for
        the rope, SPOIL HIS PULL." The last is underlined twice.
      ]],
    },
  },
}

room "loft" {
  title = "The Inn Loft",
  description = [[
    Straw pallets lie in a row against the warm chimney. It is the one place in the valley where
    you can `sleep` with both eyes shut.
  ]],
  peaceful = true, no_wandering = true,
  exits = { down = "inn" },
}

room "kennels" {
  title = "The Kennels",
  description = [[
    Wet noses push through every gap in the palings. The Warden's hunt has been given up, and its
    staff are looking for other work.
  ]],
  peaceful = true, no_wandering = true,
  exits = { west = "quay" },
  monsters = { "kennelman" },
}

room "bridge" {
  title = "Wend Bridge",
  description = [[
    Five arches cross the river. The town has put a chain across the far end, and hung a board on
    it: THE FEN. NOT BEFORE LEVEL 6. Beyond it, to the south, the road dissolves into mist.
  ]],
  no_wandering = true,
  exits = { north = "quay", south = "fen/causeway" },
}
