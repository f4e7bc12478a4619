-- The numbers that every controller shares. A world overrides any of them with its own `tuning`.
tuning {
  fight = {
    starter_initiative = 8,
    quiet_rounds = 10,
    crowd = 12,
    queue_length = 3,
    grudge_seconds = 300,
    truce_seconds = 60,
  },
  flee = {
    percent = 70,
    percent_per_dex = 5,
    min_percent = 5,
    max_percent = 100,
    quit_delay_rounds = 15,
  },
  aggression = { min_ms = 2000, max_ms = 4000 },
  death = { wake_hp_percent = 25, keep_gear_level = 3, killing_blow_points = 20 },
  corpse = { claim_seconds = 60, decay_seconds = 300 },
  recovery = { seconds = 15, percent = 5, resting_percent = 6, sleeping_percent = 10 },
  level = { exp_step = 300, max = 30 },
  -- What a monster has at level 1 unless its file says otherwise, and what each level adds.
  monster = {
    hp = 30, hp_per_level = 7,
    exp = 60, exp_per_level = 60,
    skill = 30, skill_per_level = 4,
    damage_die = 8, damage_die_per_level = 0,
  },
}
