"""Between equals nothing dominates, a fight lasts 5 to 12 rounds, and every fight ends."""

import itertools
import json

from harness import FrayTest, run_fray, write_files

WORLD = """
room "yard" { start = true }
for _, class in ipairs { "melee", "polearm", "ranged" } do
  item(class) { weight = 3, weapon = { class = class, damage = "1d6" } }
end
"""
ALL_ROUNDER = "warrior melee=30 polearm=30 ranged=30 parry=20 dodge=20 block=20"


class Balance(FrayTest):
    def setUp(self):
        self.rooms = write_files(self.temporary_folder(), {"test/world.lua": WORLD})

    def sim(self, a, b, *flags):
        words = f"{a} vs {b} --fights 1000 --threads 1 --json".split()
        return json.loads(run_fray("sim", "--rooms", self.rooms, *words, *flags).stdout)

    def assert_even(self, contenders):
        """Each starts half of the fights, at three levels."""
        sweep = ("--sweep", "both.level=1,5,10")
        for a, b in itertools.combinations(contenders, 2):
            for there, back in zip(self.sim(a, b, *sweep)["results"],
                                   self.sim(b, a, *sweep)["results"]):
                with self.subTest(there["sides"]):
                    rate = (there["win_rate"][0] + back["win_rate"][1]) / 2
                    self.assertAlmostEqual(rate, 0.5, delta=0.18)
                    self.assertTrue(5 <= (there["rounds"] + back["rounds"]) / 2 <= 12)
                    self.assertLessEqual(there["draws"], 2)  # both may bleed to death at once

    def test_no_class_dominates(self):
        self.assert_even(["warrior", "rogue", "sorcerer"])

    def test_no_weapon_class_dominates(self):
        self.assert_even([f"{ALL_ROUNDER} gear=tunic,{weapon}"
                          for weapon in ("melee", "polearm", "ranged")])

    def test_no_defence_dominates(self):
        self.assert_even([f"{ALL_ROUNDER} gear=tunic,melee {style}" for style in (
            "off_hand=dagger defend=parry", "off_hand=dagger defend=dodge",
            "off_hand=shield defend=block")])

    def test_each_combo_beats_its_parts_and_plain_attacks(self):
        for name, combo in (("warrior", "bash,cleave"), ("warrior", "brace,whirlwind"),
                            ("rogue", "feint,stab"), ("rogue", "scissor,envenom"),
                            ("sorcerer", "frost,lightning")):
            rates = {specials: self.sim(f"{name} level=5 specials={specials}",
                                        "monster level=6")["win_rate"][0]
                     for specials in (combo, *combo.split(","), "none")}
            self.assertEqual(max(rates, key=rates.get), combo, rates)
