"""`fray import circle`, on a small world that has each quirk of the real ones."""

import json
import shutil
from pathlib import Path

from harness import FrayTest, run_fray

SOURCE = Path(__file__).parent / "circle"


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.lua")}


class ImportTest(FrayTest):
    def setUp(self):
        self.folder = self.temporary_folder()
        self.source = Path(shutil.copytree(SOURCE, self.folder / "old mud" / "lib" / "world"))
        self.world = self.folder / "new world"

    def run_import(self, *flags, status=0, source=None):
        result = run_fray("import", "circle", source or self.source, self.world, *flags,
                          status=status)
        if status == 0:
            self.assertIn(" 0 faults", run_fray("check", self.world).stdout)
        return (result.stdout + result.stderr).replace(f"{self.source}/", "")

    def report(self):
        return (self.world / "import-report.txt").read_text().replace(f"{self.source}/", "")

    def change(self, name, old, new):
        path = self.source / name
        self.assertIn(old, path.read_bytes())
        path.write_bytes(path.read_bytes().replace(old, new, 1))

    def play(self):
        self.server = self.serve(self.world)
        return self.server.create("Ann")


class Playing(ImportTest):
    def setUp(self):
        super().setUp()
        self.printed = self.run_import()

    def test_text_is_shown_as_it_was_meant(self):
        ann = self.play()
        self.assertEqual(ann.ask("look").splitlines()[:5], [
            "The Quay",
            "Gulls squabble over the nets. The tide runs ~ they say ~ twice a day. Write to",
            "harbour@example.", "", "A sign reads: #1 for herring"])
        self.assertEqual(ann.ask("look chart"), "+----+    N\n|    |    |\n+----+\n")
        self.assertIn("Open sea", ann.ask("look south"))
        self.assertIn("You cannot go south", ann.ask("south"))
        self.server.ctl("teleport", "Ann", "10_salt_harbour/store_room_1001")
        self.assertIn('The "Store" \\ Room\n]] os.exit() --[[ ]=] and {red}%s\n', ann.ask("look"))

    def test_a_player_fights_for_the_key_and_spends_the_treasure(self):
        ann = self.play()
        self.assertIn("peaceful", ann.ask("kill watchman"))
        self.assertIn("The hatch is locked", ann.ask("open north"))
        self.server.ctl("set", "Ann", "maxhp", 500)
        self.server.ctl("set", "Ann", "hp", 500)
        self.server.ctl("eval", 'fray.player("Ann").room:monsters()[1]:walk("east")')
        ann.send("east", "kill 2.guard")
        ann.expect("You have killed the watchman")
        self.assertRegex(ann.ask("loot"), r"(?s)(?=.*a cutlass)(?=.*a tarred key).*12 gold")
        self.assertRegex(ann.ask("look cutlass"), r"(?s)It is nicked.*1 to 17 damage")
        for line in "west", "open hatch", "north", "open chest", "get all chest":
            ann.ask(line)
        self.assertIn("2 armour (head)", ann.ask("look helmet"))
        ann.ask("south")
        self.assertIn("for 25 gold", ann.ask("sell cutlass"))
        self.assertIn("for 12 gold", ann.ask("buy tonic"))
        self.assertEqual(self.server.ctl("show", "Ann")["gold"], 12 + 25 + 25 - 12)
        self.assertIn("You can `use` it", ann.ask("look tonic"))

    def test_resets_follow_their_limits_and_each_other(self):
        self.play()
        placed = self.server.ctl_text("eval", """
            for _, room in ipairs(fray.rooms("10_salt_harbour")) do
              for _, monster in ipairs(room:monsters()) do print(monster.id, #monster:items()) end
            end""")
        self.assertEqual(placed.replace("10_salt_harbour/", "").splitlines(),
                         ["watchman_1000 2", "fishwife_1001 0", "watchman_1000_v2 0"])

    def test_monsters_are_rescaled_and_keep_their_rank_within_a_level(self):
        def fight(monster):
            return json.loads(run_fray("sim", "--rooms", self.world, "--json", "warrior", "level=5",
                                       "vs", monster).stdout)

        gull, shark = fight("gull_1101"), fight("shark_1102")
        self.assertGreater(gull["win_rate"][0], 0.9)
        self.assertAlmostEqual(shark["hp"][1] / gull["hp"][1], 2, delta=0.1)
        self.assertRegex((self.world / "11_reef" / "monsters.lua").read_text(),
                         r"aggressive = true, wanders = true, asleep = true, wimpy = \d+, "
                         r"respawn = 0")

    def test_what_is_lost_is_counted_and_placed(self):
        for count in ("2  zones", "4  rooms", "5  monsters", "6  items", "1  shops", "1  triggers",
                      "3  places where a trigger", "1  monsters marked as having a special",
                      "1  exits that lead nowhere", "2  resets that a limit", "1  death traps"):
            self.assertIn(f"  {count}", self.printed)
        for place in ("trg/10.trg:1: trigger 1000: Greeting",
                      "mob/10.mob:16: mobile 1001: the fishwife",
                      "wld/10.wld:1: room 1000: south, to room -1",
                      "zon/10.zon:11: zone 10: it depends on the one before",
                      "zon/10.zon:20: zone 10: there is no object 1098",
                      "obj/10.obj:1: object 1000: 2 to apply type 18",
                      "object 1004: a tonic: spell 3", "room 1001: dark, indoors"):
            self.assertIn(place, self.report())


class Sources(ImportTest):
    def test_each_way_of_saving_and_laying_out_the_files_gives_one_result(self):
        self.run_import()
        clean = contents(self.world)

        def assert_same(source):
            shutil.rmtree(self.world)
            self.run_import(source=source)
            self.assertEqual(contents(self.world), clean)

        assert_same(self.folder / "old mud")
        files = [path for path in self.source.rglob("*") if path.is_file()]
        originals = {path: path.read_bytes() for path in files}
        for ending in b" \r\n", b"\n\r", b"\r":
            for path, text in originals.items():
                path.write_bytes(b"\xef\xbb\xbf" + text.replace(b"\n", ending).rstrip())
            assert_same(self.source)
        flat = self.temporary_folder()
        for path in files:
            shutil.copy(path, flat)
            shutil.copy(path, flat / f"{path.name}~")
        assert_same(flat)

    def test_circlemud_30s_zones_and_shops(self):
        self.change("zon/11.zon", b"1100 1199 5 0", b"1199 5 0")
        (self.source / "shp" / "10.shp").write_text(
            "#1000~\n1004\n" + "-1\n" * 4 + "2.0\n0.5\n5\n" + "-1\n" * 4 + "No.~\n" * 7
            + "0\n0\n1001\n0\n1000\n0\n28\n0\n0\n$~\n")
        self.run_import()
        self.assertTrue((self.world / "11_reef" / "rooms.lua").exists())
        self.assertRegex(self.play().ask("list"), "a tonic +20 gold")

    def test_latin_1_and_terminal_codes(self):
        self.change("wld/10.wld", b"Gulls", b"\x1b[1;31mM\xf6wen\x1b[0m\x07")
        self.assertIn("1  records that were not UTF-8", self.run_import())
        self.assertIn("\nMöwen squabble", self.play().ask("look"))

    def test_the_index_says_which_files_count(self):
        self.change("mob/index", b"11.mob\n", b"")
        self.assertIn("2  monsters\n", self.run_import())
        self.assertIn("mob/11.mob: not in the index", self.report())

    def test_records_with_no_zone_and_a_number_used_twice(self):
        self.change("zon/index", b"11.zon\n", b"")
        self.change("mob/11.mob", b"#1102", b"#1101")
        self.run_import("--start", 1100)
        self.assertIn("mobile 1101: already at mob/11.mob:10", self.report())
        self.play()
        self.assertEqual(self.server.ctl("show", "Ann")["room"], "unzoned_11/reef_1100")


class Refusals(ImportTest):
    def test_all_damage_is_named_and_nothing_is_written_unless_asked(self):
        self.change("mob/10.mob", b"1d1+9", b"ten")
        self.change("obj/10.obj", b"100 5 -1 0", b"100 5")
        self.change("wld/11.wld", b"S\n$\n", b"")
        self.change("trg/index", b"10.trg", b"10.trg\n12.trg\n../wld/10.wld")
        printed = self.run_import(status=1)
        for fault in ('mob/10.mob:9: mobile 1000: "ten" should be dice',
                      "obj/10.obj:29: object 1002: the object's values should have 4 fields",
                      "wld/11.wld:9: room 1100: expected D, E or the S",
                      "trg/12.trg: No such file", "trg/index: it names a file in another folder"):
            self.assertIn(fault, printed)
        self.assertFalse(self.world.exists())
        self.assertIn("4  monsters\n", self.run_import("--skip-damaged"))
        self.assertIn('"ten" should be dice', self.report())

    def test_a_file_that_is_empty_or_cut_between_records(self):
        self.change("mob/11.mob", b"$\n", b"")
        (self.source / "zon" / "11.zon").write_text("")
        self.assertEqual(self.run_import(status=1).count("cut short"), 2)

    def test_a_folder_with_something_in_it_is_left_alone(self):
        self.world.mkdir()
        (self.world / "mine.lua").write_text("mine")
        self.assertIn("not empty", self.run_import(status=1))
        self.assertEqual([path.name for path in self.world.iterdir()], ["mine.lua"])

    def test_mistaken_arguments(self):
        self.assertIn("no .wld files", self.run_import(status=1, source=self.temporary_folder()))
        self.assertIn("no room with the number", self.run_import("--start", 7, status=1))
        self.assertIn("unknown format", run_fray("import", "smaug", "a", "b", status=2).stderr)
        self.assertFalse(self.world.exists())
