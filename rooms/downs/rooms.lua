-- The downs, west of the town. Levels 2 to 3. Only the goblins attack first.
--
--            barrow_mouth - ridge                down from barrow_mouth: barrow
--                             |                  up from the mill: mill_loft
--                   fold - pasture
--                             |
--     mill - mill_track - crossroads - lane - (town)
--                             |
--                  hives - orchard
--                             |
--                            pond

room "lane" {
  title = "The Chalk Lane",
  description = [[
    The lane runs white between banks of scabious and thyme. Larks go up on both sides. It is hard
    to believe that anything is wrong with the world, until you notice that nobody is working.
  ]],
  exits = { east = "town/west_gate", west = "crossroads" },
  monsters = { "hare" },
}

room "crossroads" {
  title = "Hanging Post",
  description = [[
    Nothing worse than a lantern has ever hung here. Sheep tracks go north, an orchard wall runs
    south, and a trail of spilt flour leads west to the mill.
  ]],
  exits = { north = "pasture", east = "lane", south = "orchard", west = "mill_track" },
}

room "pasture" {
  title = "The High Pasture",
  description = [[
    Short turf, bitten close and sprung like a mattress. The flock has been driven off, all but one
    member whom nobody could drive anywhere.
  ]],
  exits = { north = "ridge", south = "crossroads", west = "fold" },
  monsters = { "ram" },
}

room "fold" {
  title = "The Empty Fold",
  description = [[
    A ring of flint wall, with its hurdle kicked flat. The shepherd left in a hurry, and his dogs
    have had to think for themselves.
  ]],
  exits = { east = "pasture" },
  monsters = { "stray", "stray" },
  items = { "bandage" },
}

room "ridge" {
  title = "The Ridgeway",
  description = [[
    The wind comes over the top with nothing to stop it. One thin field of barley has been sown up
    here, and it is very well guarded. A long green mound lies to the west.
  ]],
  exits = { south = "pasture", west = "barrow_mouth" },
  monsters = { "scarecrow" },
}

room "barrow_mouth" {
  title = "The Long Barrow",
  description = [[
    Three grey stones make a doorway for a king whom nobody remembers. Fresh chalk has been kicked
    out of a hole beneath them, and something down there is snoring.
  ]],
  exits = { east = "ridge", down = "barrow" },
}

room "barrow" {
  title = "Inside the Barrow",
  description = [[
    You cannot stand upright. The king has been pushed into a corner to make room for a bed of
    bracken, and his treasure along with him.
  ]],
  exits = { up = "barrow_mouth" },
  monsters = { "badger" },
  items = { { item = "urn", contents = { "torc" } } },
}

room "orchard" {
  title = "The Orchard",
  description = [[
    The apples have been left to fall, and the grass smells of cider. There is an angry hum to the
    west, and an angrier honking to the south.
  ]],
  exits = { north = "crossroads", south = "pond", west = "hives" },
  monsters = { "scrumper" },
}

room "hives" {
  title = "The Bee Garth",
  description = [[
    A dozen straw skeps stand in niches in the wall, all robbed. What robbed them has built a paper
    nest the size of a haycock.
  ]],
  exits = { east = "orchard" },
  monsters = { "hornet", "hornet" },
  items = { "antidote" },
}

room "pond" {
  title = "The Dew Pond",
  description = [[
    A perfect circle of sky, let into the hill. The mud around it is printed all over with webbed
    feet, and here and there with boots, running.
  ]],
  exits = { north = "orchard" },
  monsters = { "gander" },
}

room "mill_track" {
  title = "The Mill Track",
  description = [[
    The windmill stands to the west with its sails turning backwards. Someone has drawn a face with
    fangs on the door, and spelt KEEP OWT underneath.
  ]],
  exits = { east = "crossroads", west = { to = "mill", door = { name = "the mill door" } } },
  monsters = { "slinger" },
}

room "mill" {
  title = "The Grinding Floor",
  description = [[
    The stones are grinding spoons, a boot and whatever else has been dropped in to see what would
    happen. A ladder goes up to the loft, where something heavy is giving orders.
  ]],
  exits = { east = "mill_track", up = "mill_loft" },
  monsters = { "raider", "raider" },
}

room "mill_loft" {
  title = "The Sack Loft",
  description = [[
    Flour hangs in the air like fog. A throne has been built of meal sacks, with the miller's
    strongbox for a footstool.
  ]],
  exits = { down = "mill" },
  monsters = { "chief" },
  items = { { item = "strongbox", contents = { "potion", "firebomb" } } },
}
