-- The numbers of the d20, journey and hex controllers; docs/controllers.md has the rules.
tuning {
  d20 = {
    armour_class = 10, -- plus the defender's DEX modifier
    run_target = 10, -- plus the quickest pursuer's
    damage_die = 8, -- for whoever has no weapon and no damage of their own
    rest_die = 8,
    monster_hp = 8, -- plus its CON modifier, for a monster whose file gives no hp
  },

  journey = {
    warrior = { life = 30, damage = 4 },
    rogue = { life = 25, damage = 3 },
    sorcerer = { life = 20, damage = 5 },
    zombie = { life = 8, damage = 4 },
    skeleton = { life = 10, damage = 6 },
    holem = { life = 15, damage = 6 },
  },

  hex = {
    points = { turn = 3, laden = 2, disengage = 1, attack = 1 },
    laden_per_str = 4, -- a load of more than this for each point of STR
    turn_rounds = 10, -- round times that a player has for a turn
    idle_turn_rounds = 1, -- the same, from a missed turn until their next order
    reach = { melee = 1, polearm = 2, ranged = 8 }, -- in hexes
    archers_keep = 4, -- hexes between themselves and the nearest enemy
    cover_to_hit = 20,
    flank_attack = 4,
    -- With this much INT a monster flanks, and walks further for an enemy of higher level.
    clever = { intelligence = 12, hexes_per_level = 1 },
    -- What a hex is worth to whoever might move there.
    score = {
      distance = 10, -- less for each point of the way from it to the target
      point = 2, -- less for each point that it takes to get there
      in_reach = 20, -- the target can be struck from it
      attack = 50, -- and there are points left for that
      spacing = 6, -- for each hex from the nearest enemy, up to what the weapon likes
      flank = 12,
      cover = 3,
    },
  },
}
