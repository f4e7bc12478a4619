-- The drowned abbey, beyond the fen. Levels 8 to 10. The sacristan's key opens the crypt, and the
-- prior's opens the bell chamber, where abbot.lua takes over.
--
--            (fen)                                 The crypt, down from the choir:
--              |
--            porch   scriptorium                              stair
--              |         |                                      |
--     font - nave -  cloister - refectory         cistern - ossuary - reliquary
--              |         |          |                           |
--            choir     garth      dorter                    vestibule
--                        |                                      |
--                     sacristy                             bell_chamber
--                                                               |
--     up from the font: belfry                               treasury

room "porch" {
  title = "The Abbey Porch",
  description = [[
    Stone saints stand on either hand, bearded with weed to a line well above your head. The great
    door is swollen in its frame. Water runs out from under it, steadily, uphill.
  ]],
  no_wandering = true,
  exits = {
    north = "fen/troll_bridge",
    south = { to = "nave", door = { name = "the great door" } },
  },
}

room "nave" {
  title = "The Nave",
  description = [[
    Pillars go up into green dusk, and their reflections go down as far. The pews have drifted into
    a heap against the choir screen to the south. An arch leads east to the cloister.
  ]],
  exits = { north = "porch", east = "cloister", south = "choir", west = "font" },
  monsters = { "monk" },
}

room "font" {
  title = "The Baptistry",
  description = [[
    The font is the only thing in the abbey that is dry. Behind it a stair climbs into the belfry,
    scored on both sides by something with wings of stone.
  ]],
  exits = { east = "nave", up = "belfry" },
}

room "belfry" {
  title = "The Belfry",
  description = [[
    There is no bell. There is a broken beam, and a bell-shaped hole in each floor below it, all the
    way down into the dark. The sound that the valley hears comes up through them.
  ]],
  exits = { down = "font" },
  monsters = { "gargoyle" },
}

room "choir" {
  title = "The Choir",
  description = [[
    The stalls face each other across a channel of black water, and a psalm is going on, very
    slowly, in bubbles. Before the altar an iron grate covers the way down to the crypt.
  ]],
  exits = {
    north = "nave",
    down = {
      to = "stair",
      door = { name = "the iron grate", state = "locked", key = "crypt_key" },
    },
  },
  monsters = { "cantor" },
}

room "cloister" {
  title = "The Cloister",
  description = [[
    Sixty years of pacing have worn a groove in the flagstones, under the water. Doorways open north
    and east, and the arcade looks south on to what was a garden.
  ]],
  exits = { north = "scriptorium", east = "refectory", south = "garth", west = "nave" },
  monsters = { "monk" },
}

room "scriptorium" {
  title = "The Scriptorium",
  description = [[
    The books have swollen until they burst their shelves. On the highest desk, just clear of the
    flood line, the abbey's chronicle lies open at its last page.
  ]],
  no_wandering = true,
  exits = { south = "cloister" },
  items = { "potion" },
  details = {
    {
      keywords = "chronicle page book",
      description = [[
        "Third day of rain. Father Abbot has locked the doors, and says that the bell will turn the
        water back. Fourth day. Brother Cellarer knocked him down, and while he lay dazed the
        water fell a hand's breadth. Fifth day. He has got up."
      ]],
    },
  },
}

room "refectory" {
  title = "The Refectory",
  description = [[
    The tables float at their old places, each with its bowls set out. The brothers' beds are to the
    south.
  ]],
  exits = { south = "dorter", west = "cloister" },
  monsters = { "cellarer" },
}

room "dorter" {
  title = "The Dorter",
  description = [[
    Two rows of cots lie under a foot of clear water. Some of the brothers have not been called yet.
  ]],
  exits = { north = "refectory" },
  monsters = { "sleeper", "sleeper" },
}

room "garth" {
  title = "The Garth",
  description = [[
    The herb garden is a square pond now, open to the sky, with a sundial for an island. Long shapes
    circle it. The sacristy door is on the south side.
  ]],
  exits = { north = "cloister", south = { to = "sacristy", door = { name = "the cedar door" } } },
  monsters = { "pike" },
}

room "sacristy" {
  title = "The Sacristy",
  description = [[
    Copes and chasubles sway on their pegs in a current that you cannot feel. Everything has been
    counted this morning, as on every morning.
  ]],
  exits = { north = "garth" },
  monsters = { "sacristan" },
  items = { { item = "press", contents = { "chalice", "potion" } } },
}

room "stair" {
  title = "The Crypt Stair",
  description = [[
    The water stands back from these steps like a wall of green glass, trembling. Each time the bell
    sounds, it leans a little closer.
  ]],
  no_wandering = true,
  exits = { south = "ossuary", up = "choir" },
}

room "ossuary" {
  title = "The Ossuary",
  description = [[
    Four centuries of monks are shelved here by kind: skulls to the left, long bones to the right.
    There are gaps on both sides. A candle burns to the east.
  ]],
  exits = { north = "stair", east = "reliquary", south = "vestibule", west = "cistern" },
  monsters = { "bones" },
}

room "cistern" {
  title = "The Cistern",
  description = [[
    This is where the flood came in. The well in the floor has no bottom that your light can find,
    and its rim is polished by something that comes and goes.
  ]],
  exits = { east = "ossuary" },
  monsters = { "lamprey" },
}

room "reliquary" {
  title = "The Chapel of Relics",
  description = [[
    Little crystal windows show a tooth, a thorn and a thread of somebody's hem. One candle has been
    burning before them, under water, for sixty years.
  ]],
  exits = { west = "ossuary" },
  monsters = { "prior" },
}

room "vestibule" {
  title = "Before the Bronze Door",
  description = [[
    A dry step, and a stone bench on which to `rest` and count your friends. Those who came before
    have scratched a warning on the door to the south.
  ]],
  peaceful = true, no_wandering = true,
  exits = {
    north = "ossuary",
    south = {
      to = "bell_chamber",
      door = { name = "the bronze door", state = "locked", key = "bell_key" },
    },
  },
  details = {
    {
      keywords = "warning scratches",
      description = [[
        NOT ALONE. WHEN HE TAKES THE ROPE: BASH, FEINT OR FROST. FAILING THAT, BRACE. IF YOU ALL RUN
        HE MENDS.
      ]],
    },
  },
}

room "bell_chamber" {
  title = "The Bell Chamber",
  description = [[
    The great bell hangs where it fell, wedged in the broken vault, with its rope trailing to the
    floor. All the water in the fen is turning slowly around this room.
  ]],
  no_wandering = true,
  exits = {
    north = "vestibule",
    south = {
      to = "treasury",
      door = { name = "the gilded gate", state = "locked", key = "treasury_key" },
    },
  },
  monsters = { "abbot" },
}

room "treasury" {
  title = "The Treasury",
  description = [[
    So this is what he would not leave. It is a small room, and you had expected more of it to be
    worth drowning for. Still, it will divide nicely by three.
  ]],
  peaceful = true,
  exits = { north = "bell_chamber" },
  items = { { item = "tithe_chest", contents = { "vigil", "mercy", "chalice" } } },
}
