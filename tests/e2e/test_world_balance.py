"""The bundled world is fair, by `fray sim`, to players with the gear that they have by then."""

import json
import unittest

from harness import run_fray

LIGHT = "keep/cap,bracers,leggings"
HEAVY = "mail,helm,bracers,leggings,boots"

# From which level a class is expected to have what.
GEAR = {
    "warrior": {1: "shortsword,shield,tunic", 2: "keep/sword,shield,tunic,keep/cap",
                4: f"keep/sword,shield,jerkin,{LIGHT}", 6: f"broadsword,shield,jerkin,{LIGHT}",
                8: f"broadsword,kite_shield,{HEAVY}"},
    "rogue": {1: "dagger,dagger,tunic", 2: "dirk,dagger,tunic,keep/cap",
              4: f"dirk,dagger,jerkin,{LIGHT}", 6: f"stiletto,dirk,jerkin,{LIGHT}",
              8: f"stiletto,stiletto,{HEAVY}"},
    "sorcerer": {1: "staff", 2: "rowan_staff,keep/cap",
                 4: f"rowan_staff,jerkin,{LIGHT}", 6: f"halberd,jerkin,{LIGHT}",
                 8: f"halberd,{HEAVY}"},
}
SPECIALS = {"warrior": "bash,cleave", "rogue": "feint,stab", "sorcerer": "frost,lightning"}

# Those that are meant to need a plan, a potion or a friend.
ELITES = {"downs/chief", "wood/bear", "wood/maud", "fen/knight", "fen/witch", "fen/troll",
          "abbey/gargoyle", "abbey/lamprey", "abbey/prior", "arena/champion"}
NOT_FOR_FIGHTING = {"keep/sergeant", "wood/burner", "fen/hermit", "abbey/novice", "abbey/abbot"}


def sim(*words):
    result = run_fray("sim", "--json", *words)
    assert not result.stderr, f"a hook failed:\n{result.stderr}"
    return json.loads(result.stdout)


def fighter(role, level, specials=False):
    gear = GEAR[role][max(tier for tier in GEAR[role] if tier <= level)]
    moves = [f"specials={SPECIALS[role]}"] if specials else []
    return [role, f"level={level}", f"gear={gear}", *moves]


def win_rate(side, monster, fights=200):
    return sim("--fights", fights, *side, "vs", monster)["win_rate"][0]


def levels_of_monsters(zone):
    return {row["monster"]: row["level"] for row in sim("--matrix", zone, "--fights", 1)["results"]}


class Balance(unittest.TestCase):
    def test_each_class_can_beat_the_monsters_of_its_level(self):
        for zone in ("keep", "downs", "wood", "fen", "abbey", "arena"):
            for monster, level in levels_of_monsters(zone).items():
                if monster in NOT_FOR_FIGHTING:
                    continue
                with self.subTest(monster):
                    rates = [win_rate(fighter(role, level), monster) for role in GEAR]
                    self.assertGreater(min(rates), 0.45 if monster in ELITES else 0.8)
                    if monster in ELITES:
                        self.assertLess(min(rates), 0.8)

    def test_a_weak_new_character_still_wins_the_guided_fights(self):
        for role in GEAR:
            weakling = [role, "str=8", "dex=8", "con=8"]
            self.assertGreater(win_rate(weakling, "keep/rat"), 0.95, role)
            self.assertGreater(win_rate(weakling, "keep/goblin"), 0.8, role)

    def test_the_abbot_needs_a_party(self):
        warrior, rogue, sorcerer = (fighter(role, 10, specials=True) for role in GEAR)
        for alone in warrior, rogue, sorcerer:
            self.assertLess(win_rate(alone, "abbot"), 0.02)
        self.assertLess(win_rate(warrior + sorcerer, "abbot"), 0.25)
        self.assertGreater(win_rate(warrior + rogue + sorcerer, "abbot"), 0.75)

    def test_each_class_can_spoil_the_abbots_pull(self):
        for role, special in {"warrior": "bash", "rogue": "feint", "sorcerer": "frost"}.items():
            # Four stabs first, so that it comes in the round of the toll.
            side = [role, "level=10", "hp=2000", f"specials={'stab,' * 4}{special}", "vs", "abbot"]
            fights = (run_fray("sim", "--show", "--fights", 1, "--seed", seed, *side).stdout
                      for seed in range(20))
            self.assertTrue(any("The rope slips" in fight for fight in fights), role)

    def test_the_special_weapons_do_what_they_say(self):
        def rounds(weapon, monster):
            return sim("warrior", "level=9", "hp=500", f"weapon={weapon}", "vs", monster)["rounds"]

        self.assertLess(rounds("silver_sword", "monk"), 0.9 * rounds("broadsword", "monk"))
        self.assertEqual(rounds("silver_sword", "toad"), rounds("broadsword", "toad"))
        self.assertLess(rounds("ember_staff", "troll"), 0.9 * rounds("halberd", "troll"))
        self.assertLess(rounds("mercy", "toad"), rounds("broadsword", "toad"))
