"""Rooms with rules of their own: played over sockets, checked, and simulated."""

import json
import re

from harness import PROJECT, FrayTest, run_fray, wait_until, write_files

FIELD = """
room "field" {
  start = true, map = "field.json", monsters = { "ox" },
  queryPreferredCombatController = function() return "hex" end,
}
monster "ox" { hp = 5000, passive = true }
"""


def field(**changes):
    layout = {"columns": 5, "rows": 5, "starts": {"blue": ["A1"], "red": ["E5"]}, "hexes": {}}
    return {"zone/rooms.lua": FIELD, "zone/field.json": json.dumps(layout | changes, indent=1)}


def simulate(controller, sides, *flags):
    result = run_fray("sim", "--json", "--controller", controller, *flags, *sides.split())
    return json.loads(result.stdout)


class BundledRooms(FrayTest):
    def visit(self, room, round_ms=50):
        server = self.serve(None, "--seed", 1, round_ms=round_ms)
        ann = server.create("Ann")
        server.ctl("teleport", "Ann", "trials/hall")
        ann.send(room)
        return server, ann

    def test_the_den_fights_by_d20(self):
        server, ann = self.visit("west")
        ann.expect("The d20 rules apply here")
        server.ctl("set", "Ann", "maxhp", 500)
        server.ctl("set", "Ann", "hp", 500)
        for _ in range(3):
            ann.send("fight 1")
            ann.expect(re.compile(r"You roll \d+"))
            ann.expect("You have killed")
        ann.expect("Congratulations")

    def test_the_den_takes_names_and_short_forms(self):
        _, ann = self.visit("west", round_ms=2000)
        self.assertIn("3. a doorman: AC 9, HP 11/11", ann.ask("consider doorman"))
        self.assertIn("is not a number", ann.ask("fight nobody"))
        self.assertIn("You attack a doorman", ann.ask("f 3"))
        self.assertIn("card sharper", ann.ask("fight sharper"))
        ann.send("f")
        ann.expect("to get away")

    def test_words_learnt_in_the_trials_mislead_nobody_elsewhere(self):
        _, ann = self.visit("down", round_ms=2000)
        self.assertIn("the journey rules", ann.ask("journey status"))
        ann.send("north", "fight crow", "fight rat")
        ann.expect("You see no `crow`")
        ann.expect("You attack a rat")
        self.assertNotIn("Unknown", ann.ask("run"))

    def test_a_journey_lasts_through_a_restart(self):
        server, ann = self.visit("east")
        ann.expect("The journey rules apply here")
        ann.send("journey hero", "journey monster zombie", "journey monster holem", "journey begin")
        ann.expect("Your journey has started")
        health = server.ctl("show", "Ann")["hp"]
        server.restart()
        ann = server.login("Ann")
        self.assertIn("Hero wins", ann.ask("journey fight"))
        self.assertIn("Warrior, life 8,", ann.ask("journey status"))
        self.assertEqual(server.ctl("show", "Ann")["hp"], health)

    def test_the_garrison_of_the_ruin_fights_as_one(self):
        server, ann = self.visit("north", round_ms=2000)
        ann.expect("The hex rules apply here")
        ann.send("kill bowman")
        drawing = ann.expect("move HEX")
        self.assertLessEqual(max(len(line) for line in drawing.splitlines()), 80)
        [fight] = server.ctl("fights")
        self.assertEqual((fight["controller"], len(fight["combatants"])), ("hex", 4))
        self.assertIn("You move to F9.", ann.ask("move f9"))

    def test_first_blood_ends_a_duel_between_players(self):
        server, ann = self.visit("up")
        bob = server.create("Bob")
        server.ctl("teleport", "Bob", "trials/gallery")
        ann.send("kill bob")
        bob.expect("The duel is to first blood.")
        bob.expect(re.compile("You yield to Ann|Ann yields to you"))
        self.assertEqual(server.ctl("fights"), [])


class Hex(FrayTest):
    def test_a_dropped_link_stalls_nobody(self):
        server = self.serve(field())
        ann, bob = server.create("Ann"), server.create("Bob")
        ann.send("kill ox")
        ann.expect("move HEX")
        bob.send("kill ox")
        ann.close()
        bob.expect("Ann moves to")
        bob.expect("It is your turn.")

    def test_a_watcher_s_map_has_the_fighters_on_it(self):
        server = self.serve(field(), round_ms=2000)
        ann, bob = server.create("Ann"), server.create("Bob")
        ann.ask("kill ox")
        bob.ask("watch ann")
        self.assertIn("at E5", bob.ask("map"))

    def test_a_fight_goes_on_when_a_reload_shrinks_its_map(self):
        server = self.serve(field(), round_ms=2000)
        ann = server.create("Ann")
        ann.send("kill ox")
        ann.expect("at E5")
        write_files(server.rooms, field(columns=2, starts={"blue": ["A1"], "red": ["B3"]}))
        server.ctl("reload")
        self.assertIn("at B3", ann.ask("map"))


class Maps(FrayTest):
    def check(self, files, status):
        result = run_fray("check", write_files(self.temporary_folder(), files), status=status)
        return result.stdout + result.stderr

    def test_every_fault_names_its_hex_and_line(self):
        files = field(starts={"blue": ["A1", "C3"], "red": ["E5", "Z9"]}, hexes={
            "B2": {"blocked": ["east"]}, "B3": {"cost": 0}, "B4": {"cots": 2}, "B5": 7,
            "b3": {}, "F1": {}, "middle": {}, "C3": {"blocked": "all"}, "D1": {"blocked": "n"},
            "E5": {"blocked": ["n", "nw", "sw"]}})
        report = self.check(files, 1)
        line = files["zone/field.json"].splitlines().index('  "B2": {') + 1
        for fault in [f'field.json:{line}: hex B2: "east" is no side', 'hex B3: "cost" should be',
                      'hex B4: unknown key "cots"; did you mean "cost"?', "hex B5: should be an",
                      "hex b3: given twice", "hex F1: off the map, which ends at E5",
                      '"middle" is not the name of a hex', 'hex D1: "blocked" should be',
                      "hex C3: a start, but blocked", "hex E5: a start, but walled off",
                      "hex Z9: off the map"]:
            self.assertIn(fault, report)

    def test_a_map_that_is_no_map_is_refused(self):
        for text, fault in [("", "field.json:1: "), ('{\n"columns": 5,\n}', "field.json:3: "),
                            ("[]", "should be an object"), ("[" * 5000, "depth"),
                            ('{"columns": 101, "rows": 1.5}', '"rows" should be a whole number'),
                            ('{"columns": 1, "rows": 1}', '"starts" needs "red"')]:
            self.assertIn(fault, self.check(field() | {"zone/field.json": text}, 1))
        self.assertIn("No such file", self.check({"zone/rooms.lua": FIELD}, 1))

    def test_a_map_lies_in_its_own_folder(self):
        for name in ["../field.json", "/field.json", "maps/../../field.json", "rooms.lua"]:
            files = field() | {"zone/rooms.lua": FIELD.replace("field.json", name)}
            self.assertIn("in this file's folder", self.check(files, 1))

    def test_a_map_saved_on_windows_loads(self):
        files = field(note="Zamek w Łęczycy")
        text = json.dumps(json.loads(files["zone/field.json"]), indent=1, ensure_ascii=False)
        self.check(files | {"zone/field.json": "\ufeff" + text.replace("\n", "\r\n")}, 0)


class Scripted(FrayTest):
    def test_rules_that_run_for_ever_end_their_fight_and_are_logged(self):
        server = self.serve("""
            room "ring" { monsters = { "ox" },
                          queryPreferredCombatController = function() return "stuck" end }
            monster "ox" {}
            controller "stuck" { nextRound = function() while true do end end }""")
        ann = server.create("Ann")
        self.assertIn("the fighting stops", ann.ask("kill ox"))
        self.assertEqual(server.ctl("fights"), [])
        wait_until(lambda: re.search(r'world.lua:5: .*too long.*"stuck"', server.log), "the log")

    def test_the_simulator_soon_gives_up_on_rules_that_run_for_ever(self):
        rooms = write_files(self.temporary_folder(), {"zone/stuck.lua": """room "ring" {}
            controller "stuck" { nextRound = function() while true do end end }"""})
        result = run_fray("sim", "--rooms", rooms, "--controller", "stuck", "--threads", 1,
                          "--fights", 1000000, "warrior", "vs", "rogue", status=1)
        self.assertRegex(result.stderr, r"fray: a script failed: .*stuck.lua:2: .*too long")

    def test_a_round_may_go_on_asking_about_those_that_it_has_killed(self):
        server = self.serve("""
            room "ring" { monsters = { "ox" },
                          queryPreferredCombatController = function() return "mine" end }
            monster "ox" { hp = 5 }
            controller "mine" { nextRound = function(fight)
              local ann, ox = table.unpack(fight:combatants())
              ox:damage(9, ann)
              assert(#ox:foes() == 0 and not ox.fight and not ox.target and not ox:beginTurn())
              assert(not (ann:attack(ox) or ox:strike(ann) or ox:addEffect("lame", 1, ann)))
              assert(not ann:startCombat(ox) and ox:damage(1, ann) == 0)
              ox:yield(ann) ox:halt() ox:kill()
              ann:tell(("%s has %d of %d."):format(ox.name, ox.hp, ox.maxhp))
            end }""")
        self.assertIn("n ox has 0 of 5.", server.create("Ann").ask("kill ox"))

    def test_a_reload_changes_the_rules_of_a_running_fight_or_halts_it(self):
        ring = """room "ring" { monsters = { "ox" },
                                queryPreferredCombatController = function() return "mine" end }
                  monster "ox" {} """
        rules = """controller "mine" { nextRound = function(fight)
                     fight:tell("%s") fight.starter:damage(0, fight.starter.target) end }"""
        server = self.serve(ring + rules % "Old rules.")
        ann = server.create("Ann")
        ann.send("kill ox")
        ann.expect("Old rules.")
        write_files(server.rooms, {"test/world.lua": ring + rules % "New rules."})
        server.ctl("reload")
        ann.expect("New rules.")
        write_files(server.rooms, {"test/world.lua": ring})
        server.ctl("reload")
        ann.expect("the fighting stops")


class Simulator(FrayTest):
    def test_single_journey_duels_are_exact(self):
        for hero, outcomes in {"warrior": [(26, 2), (18, 3), (12, 4)],
                               "rogue": [(17, 3), (7, 4), (1, 5)],
                               "sorcerer": [(16, 2), (14, 2), (8, 3)]}.items():
            for monster, (life, attacks) in zip(["zombie", "skeleton", "holem"], outcomes):
                result = simulate("journey", f"{hero} vs {monster}", "--fights", 2)
                self.assertEqual((result["wins"], result["hp_left"], result["swings"]),
                                 ([2, 0], [life, 0], 2 * (2 * attacks - 1)))

    def test_a_journey_knows_only_its_own_monsters(self):
        result = run_fray("sim", "--controller", "journey", "warrior", "vs", "rat", status=None)
        self.assertNotEqual(result.returncode, 0)
        self.assertIn("incorrect character class 'rat'", result.stderr)

    def test_the_starter_wins_a_plain_d20_duel_as_often_as_it_should(self):
        fights, chance = 100_000, 0.564809
        result = simulate("d20", "monster vs monster", "--fights", fights)
        deviation = (fights * chance * (1 - chance)) ** 0.5
        self.assertAlmostEqual(result["wins"][0], fights * chance, delta=4.5 * deviation)

    def test_every_fight_is_decided_and_the_same_on_any_number_of_threads(self):
        for controller, sides in [("hex", "warrior sorcerer vs corporal bowman halberdier"),
                                  ("first_blood", "rogue vs fencer")]:
            one, two = [simulate(controller, sides, "--rooms", PROJECT / "rooms", "--fights", 600,
                                 "--threads", threads) | {"seconds": 0} for threads in (1, 2)]
            self.assertEqual(one, two)
            self.assertEqual((one["draws"], sum(one["wins"])), (0, 600))
