-- Wend Keep, where new characters begin. Level 1. The sergeant and her hints are in guide.lua.
--
--             hall - kitchen        up from the hall: tower
--              |                    down from the kitchen: cellar - undercroft
--     lists - yard - armoury
--       |      |
--     butts   gate                  up from the gate: (trials)
--              |
--            (town)

room "gate" {
  title = "The Gatehouse",
  description = [[
    A vaulted passage, cool and dim, where no blade may be drawn. A notice is nailed to the wall.
    The yard of Wend Keep lies north, and Castle Street drops away south to the town.
    A stair climbs to the Hall of Trials.
  ]],
  start = true,
  peaceful = true,
  exits = { north = "yard", south = "town/castle_street", up = "trials/hall" },
  monsters = { "sergeant" },
  details = {
    {
      keywords = "notice wall",
      description = [[
        BY ORDER OF THE WARDEN. The bell of the drowned abbey has been heard again, and everything
        with teeth is on the move. Any person who can hold a weapon may try their luck. The Warden
        pays for no funerals.

        Underneath, in chalk: "Lost? Type `help places`."
      ]],
    },
  },
}

room "yard" {
  title = "The Yard",
  description = [[
    Trampled mud between high walls. A sack of oats has split beside the mounting block, and its
    new owners are quarrelling over it. The hall is north, the armoury east and the lists west.
  ]],
  exits = { north = "hall", east = "armoury", south = "gate", west = "lists" },
  monsters = { "rat", "rat", "rat", "rat" },
}

room "armoury" {
  title = "The Armoury",
  description = [[
    The garrison marched south in spring and took the best with it. What is left on the racks is
    free to whoever will use it.
  ]],
  exits = { west = "yard" },
  items = { "spear", "hatchet", "cap", "sack" },
  reset = 30, -- so that the next recruit finds the racks full
}

room "lists" {
  title = "The Lists",
  description = [[
    A strip of raked gravel, where a special move can be tried on something that will not mind.
    The archery butts are south, a good bowshot from the mark painted here.
  ]],
  exits = { east = "yard", south = "butts" },
  monsters = { "dummy" },
  items = { "shortbow" },
  reset = 30,
  details = {
    {
      keywords = "mark paint",
      description = "It reads: `wield bow`, then `shoot crow south`. It will complain in person.",
    },
  },
}

room "butts" {
  title = "The Butts",
  description = [[
    Three straw targets sag against a bank of turf. The grass around them holds far more arrows
    than they do.
  ]],
  exits = { north = "lists" },
  monsters = { "crow" },
}

room "hall" {
  title = "The Great Hall",
  description = [[
    Rain drips through the rafters on to a table laid for nobody. A stair winds up the tower, and
    small white footprints lead east.
  ]],
  exits = { east = "kitchen", south = "yard", up = "tower" },
  details = {
    { keywords = "footprints prints", description = "Four toes each, and made of flour." },
  },
}

room "tower" {
  title = "The Watchtower",
  description = [[
    The whole valley lies below: pale downs to the west, dark wood to the east, and southward,
    past the town, a fen with a belfry standing in it. Someone has made a bed of the signal flags.
  ]],
  exits = { down = "hall" },
  monsters = { "deserter" },
}

room "kitchen" {
  title = "The Kitchen",
  description = [[
    Every crock is on its side and the flour bin has been used as a bath. The footprints end at a
    trapdoor, from under which comes the sound of chewing.
  ]],
  exits = { west = "hall", down = { to = "cellar", door = { name = "the trapdoor" } } },
}

room "cellar" {
  title = "The Cellar",
  description = [[
    Burst casks and gnawed hams lie in an inch of black water. A low arch has been dug through the
    north wall, from the other side.
  ]],
  exits = { up = "kitchen", north = "undercroft" },
  monsters = { "goblin" },
}

room "undercroft" {
  title = "The Undercroft",
  description = [[
    Older than the keep, and forgotten by it. The goblin has furnished it with a heap of
    tablecloths and everything shiny that the cook has missed since spring.
  ]],
  exits = { south = "cellar" },
  items = { { item = "spice_box", contents = { "potion", "spoon" } } },
  reset = 120,
}
