-- The arena under the quay, where players may fight each other. It is small enough for one file.
--
--     gallery - tunnel           up from the tunnel: (town)
--                 |
--       cells -  sand - pillars

room "tunnel" {
  title = "The Fighters' Tunnel",
  description = [[
    A brick culvert, lit by one torch. The rules are painted over the arch to the south, where the
    sand begins. Spectators go west.
  ]],
  peaceful = true,
  exits = { up = "town/quay", south = "sand", west = "gallery" },
  details = {
    {
      keywords = "rules arch",
      description = [[
        PAST THIS ARCH ANYONE MAY STRIKE ANYONE. A player is worth no exp. Nobody can rob your
        corpse, but you will have to come back for it.
      ]],
    },
  },
}

room "gallery" {
  title = "The Gallery",
  description = [[
    Planks on barrels, behind a stout grille. The results come up from the sand as they happen, and
    money changes hands before the echo has died.
  ]],
  peaceful = true,
  exits = { east = "tunnel" },
}

local function announce(room, victim, killer)
  if victim.is_player and killer then
    local result = ("A roar goes up: %s has beaten %s!"):format(killer.name, victim.name)
    fray.room("gallery"):tell(result)
  end
end

room "sand" {
  title = "The Sand",
  description = [[
    An old cistern, floored with river sand and ringed with faces. A forest of pillars stands to
    the east, within bowshot. The champion's door is west.
  ]],
  pvp = true,
  exits = {
    north = "tunnel",
    east = "pillars",
    west = { to = "cells", door = { name = "the barred door" } },
  },
  on_death = announce,
}

room "pillars" {
  title = "Among the Pillars",
  description = [[
    Squat columns hold up the wharf, and every one has a shadow big enough to `hide` in. There is a
    clear shot west, to the middle of the sand.
  ]],
  pvp = true,
  exits = { west = "sand" },
  on_death = announce,
}

room "cells" {
  title = "The Champion's Cell",
  description = [[
    A cot, a whetstone and a wall of tally marks. The door has never been locked; she just likes to
    hear it open.
  ]],
  exits = { east = "sand" },
  monsters = { "champion" },
}

monster "champion" {
  name = "Ysolt the champion",
  description = "She looks at your feet, then your hands, and seems a little disappointed.",
  level = 9, hp = 74, exp = 900, gold = 150, respawn = 300,
  carries = { "trident", "town/helm", "keep/jerkin" },
  specials = { "feint", "hamstring", "stab" },
}

item "trident" {
  name = "the champion's trident",
  description = "Made for eels, and promoted. It is light enough to use with a shield.",
  weight = 4, value = 420,
  weapon = { class = "polearm", damage = "2d6" },
}
