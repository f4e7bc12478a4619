-- The numbers of the standard attack phase; docs/combat.md has the formulas. A name that ends in
-- `per_point` says how much of something it takes to make one point of modifier.
tuning {
  standard = {
    skill = {
      rank = { untrained = 0, low = 10, medium = 35, high = 60, master = 90 },
      per_point = 10,
      cap = 40, -- what practice reaches at level 1
      cap_per_level = 6,
      growth_percent = 30, -- of the way still to go: the chance that one use adds a point
      typical_per_level = 4, -- what the simulator gives a class for each level after the first
    },

    -- To-hit penalties, by rank in the two weapons skill.
    two_weapons = {
      main_hand = { untrained = 15, low = 10, medium = 5, high = 0, master = 0 },
      off_hand = { untrained = 40, low = 30, medium = 15, high = 5, master = 2 },
      parrying_percent = 40, -- of the main hand's, while the off hand only parries
    },

    reach = {
      -- To-hit penalties, by my weapon and then by the distance.
      penalty = {
        melee = { melee = 0, polearm = 20 },
        polearm = { melee = 20, polearm = 0 },
        ranged = { melee = 40, polearm = 20, ranged = 0 },
      },
      -- The chance that a step gives a free attack, by the opponent's weapon.
      threat_closing = { melee = 40, polearm = 30, ranged = 5 },
      threat_backing = { melee = 5, polearm = 0, ranged = 0 },
      room_depth = 5, -- steps back before the wall
      next_room_penalty = 20,
    },

    to_hit = {
      threshold = 50,
      range = { melee = 48, polearm = 40, ranged = 15 },
      spell = 40,
      per_size = 5,
      surprise_factor = 3,
      lucky_percent = 5, -- land whatever the odds and the defence
    },

    fatigue = {
      limit = 100,
      limit_per_con = 5,
      per_attack = 4,
      per_swing = 5,
      weight_per_point = 8,
      concealing = 1, -- more for each effort
      -- Each round takes off a fixed amount and a share.
      recovery = 2,
      recovery_percent = 10,
      idle_percent = 25,
      -- These are shares of the limit.
      free_percent = 50,
      tired_percent = 75,
      exhausted_percent = 125,
      penalty_percent = 25, -- of the share that is beyond the free one
      -- Effort spent raises the limit, and each idle round in play undoes a little of it.
      training_per_point = 200,
      training_max = 50,
      training_decay = 1,
    },

    attack = {
      base = 3,
      weight_per_point = 30,
      undefended = 12, -- stands in for the defence when the margin is worked out
    },

    defence = {
      parry = 1,
      spare_weapon = 2,
      dodge = 1,
      dodge_weight_per_point = 8,
      block = 1,
      shield = 3,
      armour_per_point = 3,
      clean_block = 3, -- a block that wins by less lets damage through
      through_percent = 25,
      wrong_style = 3, -- off the dodge of someone whose chosen style is no use
    },

    location = { head = 10, body = 45, arms = 25, legs = 20 },

    critical = {
      percent = 3,
      margin_per_point = 3,
      fatigue_per_point = 6,
      -- Of a stun, bleeding, a disarm and lameness.
      rounds = { head = 1, body = 3, arms = 2, legs = 3 },
    },

    damage = {
      level_percent = 100, -- of each level after the first, added to the base
      off_hand_percent = 38, -- of the base and the dice
      -- Weapons that hit less often hit harder, so equal dice are worth the same in each class.
      class_percent = { melee = 100, polearm = 108, ranged = 185 },
      margin_per_point = 8,
    },

    monster_special_percent = 25,
  },
}
