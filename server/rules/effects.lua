-- Timed effects. `general` is out of 100; `attack` and `defence` are on the d20. An effect's id
-- completes the sentence "You are ...".

-- A critical hit gives one of these four, by where it lands.
effect "stunned" { stuns = true }
effect "bleeding" { damage = "1d2" }
effect "disarmed" { disarms = true }
effect "lame" { lames = true, defence = -2 }

effect "poisoned" { damage = "1d3", general = -5 }
effect "burning" { damage = "1d3" }
effect "chilled" { lames = true, attack = -3 }
effect "drunk" { harmful = true, general = -25 }
effect "staggered" { harmful = true, defence = -3 }
effect "distracted" { harmful = true, defence = -2 }
effect "exposed" { harmful = true, defence = -4 }

effect "blessed" { general = 15 }
effect "braced" { defence = 4, absorb = 1 }
effect "mending" { healing = "1d3" }
