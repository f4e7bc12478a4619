"""A small world that many tests share."""

YARD = """
room "yard" { title = "The Yard", description = "Mud.", start = true,
  exits = { north = "gate", east = "pit" }, monsters = { "ox", "goat" }, items = { "spear" } }
room "gate" { title = "The Gate", description = "Iron.", exits = { south = "yard" } }
room "pit" { title = "The Pit", description = "Sand.", pvp = true, exits = { west = "yard" } }
monster "ox" { name = "an ox", hp = 5000, passive = true, exp = 100, gold = 7,
  carries = { "bell" } }
monster "goat" { name = "a goat", hp = 5000, passive = true }
monster "gnat" { name = "a gnat", hp = 1, damage = "1d1" }
item "spear" { name = "a spear", weight = 4, weapon = { class = "polearm", damage = "1d8" } }
item "bell" { name = "a brass bell" }
"""
