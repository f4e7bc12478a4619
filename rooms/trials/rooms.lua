-- The trials: rooms that fight by rules of their own.

local function prefers(controller)
  return function() return controller end
end

room "hall" {
  title = "The Hall of Trials",
  description = [[
    Four ways open off a round hall, and each has its own law of combat. West is the Dicing Den,
    where a d20 decides. East is the Story Room, where nothing is left to chance. North is a
    ruined keep, fought over hex by hex. Upstairs, duels end at first blood. The stair in the
    middle leads back down to the gatehouse.
  ]],
  peaceful = true,
  no_wandering = true,
  exits = { west = "den", east = "story", north = "ruin", up = "gallery", down = "keep/gate" },
}

room "den" {
  title = "The Dicing Den",
  description = [[
    Three rogues look up from a table. The d20 rules apply here: you strike first, a roll above
    armour class hits, and if you are beaten you wake on the spot with all that you had. `look`
    numbers them, `fight 1` picks one, and then there are `run`, `health` and `rest`. See `help
    d20`.
  ]],
  no_wandering = true,
  exits = { east = "hall" },
  monsters = { "pickpocket", "sharper", "doorman" },
  queryPreferredCombatController = prefers "d20",
}

room "story" {
  title = "The Story Room",
  description = [[
    A great book lies open at a blank page. The journey rules apply here: there are no dice, and
    your real health is never at stake. Write your tale with `journey hero`, two of `journey
    monster zombie` (or skeleton, or holem), `journey begin`, `journey fight` and `journey
    finish`. See `help journey`.
  ]],
  no_wandering = true,
  exits = { west = "hall" },
  queryPreferredCombatController = prefers "journey",
}

room "ruin" {
  title = "The Ruined Keep",
  description = [[
    Deserters hold a roofless keep with three gaps in its walls. Attack one and you fight them
    all, so bring a friend. The hex rules apply here: you take turns on a map, with 3 points to
    `move` and `attack`. `map` shows the ground, and `flee` gets you out. See `help hex`.
  ]],
  no_wandering = true,
  exits = { south = "hall" },
  monsters = { "corporal", "bowman", "halberdier" },
  map = "keep.json",
  queryPreferredCombatController = prefers "hex",

  -- The garrison stands together.
  on_fight_start = function(ruin, fight)
    local intruder = fight.starter
    if not (intruder and intruder.is_player) then return end
    for _, monster in ipairs(ruin:monsters()) do
      if not monster.fight and not monster.owner then monster:startCombat(intruder) end
    end
  end,
}

room "gallery" {
  title = "The Duelling Gallery",
  description = [[
    A long room with a chalk line down its floor. The first blood rule applies here: whoever is
    wounded first has lost, and nobody dies. Attack the fencing master, or a friend.
  ]],
  pvp = true,
  no_wandering = true,
  exits = { down = "hall" },
  monsters = { "fencer" },
  queryPreferredCombatController = prefers "first_blood",
}
