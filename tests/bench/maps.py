"""Worlds of any size, for the benchmarks."""

import json
from string import ascii_uppercase as LETTERS

DESCRIPTION = ("Packed sand stretches between high stone walls, scarred by years of drill. "
               "Racks of blunted weapons stand under a faded awning.")
THINGS = """
monster "dummy" { name = "a straw dummy", hp = 1000000, passive = true }
monster "brute" { name = "a brute", hp = 1000000, damage = "1d1" }
monster "mite" { name = "a mite", hp = 1, passive = true, respawn = 1 }
for i = 1, 500 do item("thing" .. i) { name = "thing number " .. i, weight = 0 } end
"""


def yards(count: int, monster: str = "dummy", monsters: int = 1, items: int = 0,
          controller: str = "standard", extra: str = "") -> dict[str, str]:
    """A ring of start rooms, over which new characters are dealt in turn."""
    return {"bench/world.lua": THINGS + f"""
        local monsters, items = {{}}, {{}}
        for i = 1, {monsters} do monsters[i] = "{monster}" end
        for i = 1, {items} do items[i] = "thing" .. i % 500 + 1 end
        local function prefer() return "{controller}" end
        for i = 1, {count} do
          local beyond = "yard" .. i % {count} + 1
          room("yard" .. i) {{
            title = "The Practice Yard", description = "{DESCRIPTION}", start = true,
            exits = {{ north = beyond, east = beyond, south = beyond }},
            monsters = monsters, items = items, {extra}
            queryPreferredCombatController = {"nil" if controller == "standard" else "prefer"},
          }}
        end"""}


def battlefields(count: int, side: int) -> dict[str, str]:
    """Hex rooms on a square map that is strewn with pillars."""
    columns = [*LETTERS, *(first + second for first in LETTERS for second in LETTERS)][:side]
    pillars = {f"{column}{row}": {"blocked": "all"}
               for column in columns[1::3] for row in range(2, side, 3)}
    field = {"columns": side, "rows": side, "hexes": pillars,
             "starts": {"blue": ["A1"], "red": [f"{columns[-1]}{side}"]}}
    world = yards(count, "brute", controller="hex", extra='map = "field.json",')
    return {**world, "bench/field.json": json.dumps(field)}


def continent(rooms: int) -> dict[str, str]:
    """Zones of a thousand rooms, written out as a builder would, beside 100 yards."""
    def zone() -> str:
        return "\n".join(
            f'room "r{i}" {{ title = "Field {i}", description = "{DESCRIPTION} {i}", '
            f'exits = {{ east = "r{(i + 1) % 1000}", west = "r{(i - 1) % 1000}" }} }}'
            for i in range(1000))

    return {**yards(100), **{f"zone{number}/rooms.lua": zone() for number in range(rooms // 1000)}}


def circle_world(rooms: int) -> dict[str, str]:
    """In CircleMUD's format, a hundred rooms to a zone."""
    def room(number: int) -> str:
        return (f"#{number}\nField {number}~\n{DESCRIPTION}\n~\n{number // 100} 0 0\n"
                f"D1\n~\n~\n0 0 {(number + 1) % rooms}\nS\n")

    files = {}
    for first in range(0, rooms, 100):
        zone = first // 100
        files[f"wld/{zone}.wld"] = "".join(map(room, range(first, first + 100))) + "$\n"
        files[f"zon/{zone}.zon"] = f"#{zone}\nZone {zone}~\n{first} {first + 99} 5 0\nS\n$\n"
    return files
