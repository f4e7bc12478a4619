"""`fray sim`, as a builder uses it."""

import csv
import io
import json
import os
import pty
import re
import subprocess
from html.parser import HTMLParser

from harness import FRAY, TIMEOUT, FrayTest, run_fray, write_files

WORLD = """
room "yard" { start = true }
monster "gnat" { hp = 1 }
monster "thug" { specials = { "stab" } }
monster "giant" { level = 2, hp = 500 }
monster "post" { passive = true }
monster "imp" { name = "<script>alert(1)</script>", hp = 20 }
item "spear" { weapon = { class = "polearm", damage = "1d8" } }
"""


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data):
        self.text += data


class Sim(FrayTest):
    def setUp(self):
        self.rooms = write_files(self.temporary_folder(), {"test/world.lua": WORLD})

    def run_sim(self, words, *more, status=0):
        return run_fray("sim", "--rooms", self.rooms, *words.split(), *more, status=status)

    def sim(self, words):
        result = json.loads(self.run_sim(words, "--json").stdout)
        del result["seconds"]
        return result

    def test_a_seed_gives_one_result_at_any_thread_count(self):
        for sides in ("rogue vs thug", "sorcerer level=4 specials=frost,lightning vs thug x2"):
            results = [self.sim(f"{sides} --fights 500 --seed 7 --threads {n}") for n in (1, 2, 7)]
            self.assertEqual(results, [results[0]] * 3)
            self.assertNotEqual(self.sim(f"{sides} --fights 500 --seed 8")["swings"],
                                results[0]["swings"])

    def test_the_figures_agree_with_each_other(self):
        result = self.sim("thug x 3 vs warrior level=6 gear=spear,tunic")
        self.assertEqual(result["sides"][0], "test/thug x3")
        self.assertEqual(sum(result["wins"]) + result["draws"], 1000)
        for side in (0, 1):
            self.assertAlmostEqual(result["hp"][side] - result["hp_left"][side],
                                   result["damage"][1 - side], places=4)
            low, high = result["win_rate_95"][side]
            self.assertTrue(low < result["wins"][side] / 1000 < high)

    def test_the_interval_is_wilsons(self):
        result = self.sim("warrior vs post hp=1 --fights 100")
        self.assertEqual(result["wins"], [100, 0])
        self.assertAlmostEqual(result["win_rate_95"][0][0], 100 / (100 + 1.96 ** 2), places=4)

    def test_a_fight_that_cannot_end_is_a_draw(self):
        self.assertEqual(self.sim("post vs post --fights 3")["draws"], 3)

    def test_a_monsters_hooks_run(self):
        write_files(self.rooms, {"lair/troll.lua": """
            monster "troll" { on_round = function(troll) troll:heal(100) end }"""})
        self.assertEqual(self.sim("warrior vs troll --fights 50")["wins"], [0, 50])

    def test_a_fallen_monsters_hooks_do_not(self):
        write_files(self.rooms, {"lair/troll.lua": """
            monster "troll" { hp = 2, on_fight_end = function(troll) troll:setHp(2) end }"""})
        result = self.sim("warrior level=10 vs troll --fights 50")
        self.assertEqual((result["wins"], result["hp_left"][1]), ([50, 0], 0))

    def test_a_slow_hook_gives_the_same_results_as_a_quick_one(self):
        write_files(self.rooms, {"lair/trolls.lua": """
            monster "quick" { on_round = function(troll) troll:heal(100) end }
            monster "slow" { on_round = function(troll)
              for _ = 1, 50000 do end
              troll:heal(100)
            end }"""})
        quick, slow = (self.sim(f"warrior vs {troll} --fights 150 --threads 1")["hp_left"]
                       for troll in ("quick", "slow"))
        self.assertEqual(slow, quick)

    def test_a_script_that_fails_gives_an_error_and_no_results(self):
        write_files(self.rooms, {"lair/bad.lua": """local function fail() error("oops") end
            controller "broken" { nextRound = fail }
            special "fumble" { perform = fail }
            monster "hooked" { on_round = fail }
            monster "clumsy" { specials = { "fumble" } }
            item "cursed" { weapon = { damage = "1d4", on_hit = fail } }
            room "unsure" { queryPreferredCombatController = fail }"""})
        for words in ("warrior vs thug --controller broken", "warrior vs hooked",
                      "warrior vs clumsy --json", "warrior weapon=cursed vs thug --show",
                      "warrior vs thug --room unsure", "--matrix lair --threads 3"):
            with self.subTest(words):
                result = self.run_sim(words, status=1)
                self.assertRegex(result.stderr, r"fray: a script failed: \S*bad.lua:1: oops")
                self.assertEqual(result.stdout, "")
        self.assertEqual(self.sim("warrior vs thug --controller d20")["draws"], 0)

    def test_the_spread_of_long_fights_is_around_their_mean(self):
        result = self.sim("warrior vs post hp=3000 --fights 20")
        self.assertTrue(200 < result["rounds_p10"] < result["rounds"] < result["rounds_p90"])

    def test_each_mistake_is_named(self):
        for words, message in {
            "warior vs gnat": "did you mean 'warrior'?",
            "warrior vs gnta": "did you mean 'gnat'?",
            "warrior weapon=sper vs gnat": "did you mean 'spear'?",
            "warrior levle=2 vs gnat": "did you mean 'level'?",
            "warrior vs gnat --controller standrd": "did you mean 'standard'?",
            "--matrix tset": "did you mean 'test'?",
            "warrior specials=frost vs gnat": "the class warrior has no frost",
            "warrior vs gnat x400 gnat x400": "at most 500 fighters",
            "warrior vs gnat --sweep hp=1..999999999": "at most 1000 values",
            "warrior gnat": "name two sides",
            "warrior vs gnat --report /": "cannot write /",
        }.items():
            with self.subTest(words):
                self.assertIn(message, self.run_sim(words, status=1).stderr)

    def test_a_sweep_changes_the_side_that_it_names(self):
        for sweep, sign in (("level=1..5/2", 1), ("str=4,12,20", 1), ("b.level=1..3", -1)):
            rows = self.sim(f"warrior vs monster --fights 300 --sweep {sweep}")["results"]
            rates = [sign * row["win_rate"][0] for row in rows]
            self.assertTrue(rates[0] < rates[1] < rates[2], (sweep, rates))

    def test_csv_has_what_json_has(self):
        words = "warrior vs monster --fights 200 --sweep weapon=dagger,spear"
        rows = list(csv.DictReader(io.StringIO(self.run_sim(words, "--csv").stdout)))
        self.assertEqual([(row["value"], int(row["wins_a"])) for row in rows],
                         [(row["value"], row["wins"][0]) for row in self.sim(words)["results"]])
        self.assertEqual(len(rows), 2)

    def test_a_matrix_flags_the_easy_and_the_hard(self):
        rows = self.sim("--matrix test --fights 200")["results"]
        verdicts = {(row["monster"], row["class"]): row["verdict"] for row in rows}
        self.assertEqual(len(verdicts), 4 * 3)
        for name in ("warrior", "rogue", "sorcerer"):
            self.assertEqual([verdicts[f"test/{each}", name] for each in ("gnat", "thug", "giant")],
                             ["too easy", "fair", "too hard"])
        self.assertRegex(self.run_sim("--matrix test --fights 20").stdout, "giant .* too hard")

    def test_each_report_is_one_page_with_three_charts(self):
        report = self.temporary_folder() / "a report.html"
        for words in ("rogue vs imp", "rogue vs imp --sweep level=1..3", "--matrix test",
                      "rogue vs imp --sweep weapon=dagger,spear"):
            self.run_sim(words, "--fights", 20, "--report", report)
            page = Page(report.read_text())
            self.assertEqual(page.tags.count("figure"), 3)
            self.assertRegex(page.text, "(?s)Win rate.*Fight length.*Damage")
            self.assertFalse({"src", "href"} & page.attributes)
            self.assertNotRegex(report.read_text(), r"url\(|@import|\bnan\b|\binf\b")

    def test_a_zones_name_stays_text_in_a_page_and_a_spreadsheet(self):
        write_files(self.rooms, {"-x/world.lua": 'monster "bat" {}'})
        report = self.temporary_folder() / "report.html"
        table = self.run_sim("--matrix=-x --fights 5 --csv").stdout
        self.assertEqual(next(csv.DictReader(io.StringIO(table)))["monster"], "'-x/bat")
        self.run_sim("imp vs imp --fights 5 --report", report)
        self.assertNotIn("script", Page(report.read_text()).tags)

    def test_show_prints_the_first_fight(self):
        text = self.run_sim("warrior vs thug --show --fights 1").stdout
        result = self.sim("warrior vs thug --fights 1")
        self.assertEqual(len(re.findall(r"^Round \d+$", text, re.MULTILINE)), result["rounds"])
        self.assertIn("has killed " + ("a thug" if result["wins"][0] else "the warrior"), text)

    def test_only_a_terminal_gets_a_progress_bar(self):
        self.assertEqual(self.run_sim("warrior vs gnat").stderr, "")
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        subprocess.run([FRAY, "sim", "--rooms", self.rooms, "--fights", "10", "--threads", "1",
                        "warrior", "vs", "gnat"],
                       stdout=subprocess.DEVNULL, stderr=terminal, check=True, timeout=TIMEOUT)
        self.assertRegex(os.read(screen, 4096).decode(), r"\[#* *\] +\d+%")
