-- Harrow Wood, east of the town. Levels 4 to 6.
--
--                        den                        tent
--                         |                          |
--                      birches - webs               camp        up from the oak: lookout
--                         |                          |
--     (town) - eaves -  ride  -  oak - cutting - stockade
--                         |
--                      burners - brook
--                         |        |
--                       wallow    cave

room "eaves" {
  title = "The Eaves of Harrow Wood",
  description = [[
    Hazel and hawthorn close over the road, and the noise of the town stops as if a door had shut.
    A timber cart stands where it was left, with ivy through its wheels.
  ]],
  exits = { east = "ride", west = "town/east_gate" },
}

room "ride" {
  title = "The Green Ride",
  description = [[
    A broad aisle of grass runs east between the beeches. Woodsmoke drifts up from the south. The
    path to the north has a strong smell of wolf.
  ]],
  exits = { north = "birches", east = "oak", south = "burners", west = "eaves" },
  monsters = { "stag" },
}

room "birches" {
  title = "The Birches",
  description = [[
    White trunks stand so close that something always seems to be moving behind them. Northward the
    ground is littered with bones. Eastward the trees are grey, and joined together.
  ]],
  exits = { north = "den", east = "webs", south = "ride" },
  monsters = { "wolf" },
}

room "den" {
  title = "The Den",
  description = [[
    A hollow under the roots of a fallen elm, lined with grey hair. Among the bones is a forester's
    satchel, and among the satchel is some of the forester.
  ]],
  exits = { south = "birches" },
  monsters = { "she_wolf" },
  items = { { item = "satchel", contents = { "potion", "bandage" } } },
}

room "webs" {
  title = "The Grey Thicket",
  description = [[
    Sheets of web hang from every branch, and the light comes through them like light through
    cheesecloth. Several bundles turn slowly overhead. One has antlers.
  ]],
  exits = { west = "birches" },
  monsters = { "spider" },
}

room "burners" {
  title = "The Charcoal Hearth",
  description = [[
    A dome of turf leaks smoke in a black clearing. No beast will come near it, so this is a safe
    place to `rest`. Paths go south into the mud and east towards running water.
  ]],
  peaceful = true, no_wandering = true,
  exits = { north = "ride", east = "brook", south = "wallow" },
  monsters = { "burner" },
}

room "wallow" {
  title = "The Wallow",
  description = [[
    The ground has been ploughed, by no plough, into a bowl of warm mud. The trees around it are
    gashed at the height of your thigh.
  ]],
  exits = { north = "burners" },
  monsters = { "boar", "boar" },
}

room "brook" {
  title = "Harrow Brook",
  description = [[
    Clear water chatters over brown stones. Half a salmon lies on the bank, beside a paw print that
    would hold a dinner plate. The prints lead south, to a crack in the rocks.
  ]],
  exits = { south = "cave", west = "burners" },
}

room "cave" {
  title = "The Bear's Cave",
  description = [[
    It is dry, dark and surprisingly warm. What you took for the back wall rises and falls.
  ]],
  exits = { north = "brook" },
  monsters = { "bear" },
}

room "oak" {
  title = "The Toll Oak",
  description = [[
    An oak as wide as a cottage stands in the middle of the road. A bucket hangs from it, marked
    TOLL, and pegs have been driven into the trunk to make a way up.
  ]],
  exits = { east = "cutting", west = "ride", up = "lookout" },
  monsters = { "footpad" },
}

room "lookout" {
  title = "The Lookout",
  description = [[
    A platform of stolen doors, high in the oak. Eastward you can see over a stockade, and count
    the spears around one red tent.
  ]],
  exits = { down = "oak" },
  monsters = { "archer" },
}

room "cutting" {
  title = "The Cutting",
  description = [[
    The road sinks between banks of fern, with a blind bend at each end. If you were going to rob
    somebody, you would do it here.
  ]],
  exits = { east = "stockade", west = "oak" },
  monsters = { "cutthroat" },
}

room "stockade" {
  title = "Before the Stockade",
  description = [[
    The town's missing timber has been found: it is standing in a ring, with the tops sharpened. A
    gate in the north side has a large new lock.
  ]],
  exits = {
    north = { to = "camp", door = { name = "the log gate", state = "locked", key = "gate_key" } },
    west = "cutting",
  },
  monsters = { "pikeman" },
}

room "camp" {
  title = "The Outlaws' Camp",
  description = [[
    A deer turns on a spit, among bales of wool and casks with other people's names on them. The red
    tent to the north has a carpet outside it.
  ]],
  exits = { north = "tent", south = "stockade" },
  monsters = { "footpad", "archer" },
}

room "tent" {
  title = "The Red Tent",
  description = [[
    Silk cushions, a bishop's candlesticks and a very exact set of accounts. The takings are in a
    coffer at the foot of the bed.
  ]],
  exits = { south = "camp" },
  monsters = { "maud" },
  items = { { item = "coffer", contents = { "candlestick", "potion" } } },
}
