"""The loader, through `fray check` and what a player then sees."""

import os
import unicodedata

from harness import FrayTest, run_fray, write_files

CAFE = '''-- A zone with accents.
room "café" {
  title = "Café Zoë", start = true,
  description = [[
    A small room
    with one table.

    | +--+
    | |  | crème
  ]],
  monsters = { "garçon" },
}
monster "garçon" { name = "the garçon" }
'''
SEEN = """Café Zoë
A small room with one table.

+--+
|  | crème
Exits: none.
The garçon is here.
"""


class CheckTest(FrayTest):
    def check(self, files, status=1):
        """The lines that `fray check` prints, without the folder or the summary."""
        folder = write_files(self.temporary_folder() / "my world", files)
        printed = run_fray("check", folder, status=status).stdout
        return printed.replace(f"{folder}/", "").splitlines()[:-1]

    def fault(self, text):
        (line,) = self.check({"z/a.lua": f'room "start" {{}}\n{text}'})
        return line


class Faults(CheckTest):
    def test_every_fault_comes_in_one_run_with_its_line(self):
        self.assertEqual(self.check({
            "keep/a.lua": 'room "yard" {\n'
                          '  titel = "Yard",\n'
                          '  exits = {\n'
                          '    north = "pitt",\n'
                          '    suoth = "pit",\n'
                          '    down = "pit",\n'
                          '  },\n'
                          '  monsters = { "rat",\n'
                          '    "bat" },\n'
                          '}\n'
                          'room "pit" { pvp = "yes" }\n',
            "keep/b.lua": 'monster "rat" {\n'
                          '  hp = 0,\n'
                          '  damage = "lots",\n'
                          '}\n'
                          'room "pit" {}\n',
            "sea/a.lua": 'item "oar" {\n  weight = 3\n  value = 1 }\n',
            "wood/a.lua": 'monster "bat" {}\nitem "box" { lid = {} }\nrom "x" {}\n',
        }), [
            'keep/a.lua:2: room "yard", titel: unknown key "titel"; did you mean "title"?',
            'keep/a.lua:4: room "yard", exits.north: unknown room "pitt"; did you mean "pit"?',
            'keep/a.lua:5: room "yard", exits.suoth: unknown name "suoth"; did you mean "south"?',
            'keep/a.lua:9: room "yard", monsters[2]: unknown monster "bat"; '
            'did you mean "wood/bat"?',
            'keep/a.lua:11: room "pit", pvp: should be true or false, not a string',
            'keep/b.lua:2: monster "rat", hp: should be a whole number from 1 to 1000000000, not 0',
            'keep/b.lua:3: monster "rat", damage: should be dice, such as "2d6+1", not "lots"',
            'keep/b.lua:5: room "pit": is already defined at keep/a.lua:11',
            "sea/a.lua:3: '}' expected (to close '{' at line 1) near 'value'",
            'wood/a.lua:2: item "box": has a lid, so it needs a "capacity"',
            "wood/a.lua:3: attempt to call a nil value (global 'rom'); did you mean \"room\"?",
        ])

    def test_each_kind_of_mistake_is_named(self):
        for text, wanted in {
            'item "x" { weight = 1.5 }': "should be a whole number",
            'item "x" { slot = "shoulder" }': "is not one of: none, main_hand",
            'item "x" { lid = {} }': 'needs a "capacity"',
            'item "x" { use = "zap" }': 'unknown special "zap"',
            'item "x"': "needs a table in braces",
            'item { name = "x" }': 'write this as: item "name"',
            'item "a/b/c" {}': "should be a name",
            'item "x" { "loose" }': "needs a key",
            'item "x" { name = "a\\27[2J" }': "control character",
            'monster "x" { carries = "dagger" }': "should be a list in braces",
            'monster "x" { carries = { "dagger", nil, "staff" } }': "no nil",
            'monster "x" { on_death = "boom" }': "should be a function",
            'room "start" {}': "is already defined at z/a.lua:1",
            'special "zap" {}': 'needs a function as "perform"',
            'tuning { flee = { percnt = 5 } }': 'did you mean "percent"',
            'tuning { flee = { percent = 500 } }': "from 0 to 100",
            'wording { ["flee.failz"] = "x" }': 'did you mean "flee.fails"',
            'wording { ["flee.fails"] = "{actr} trips." }': "actr",
            'local box = { item = "dagger" } box.contents = { box } '
            'monster "x" { carries = { box } }': "nested",
            'item "x" { name = “a” }': "curly quotes",
            'error("stop")': "stop",
        }.items():
            with self.subTest(text):
                line = self.fault(text)
                self.assertRegex(line, r"^z/a\.lua:2: ")
                self.assertIn(wanted, line)

    def test_a_door_needs_a_room_behind_it(self):
        self.assertIn('needs the key "to"', self.check(
            {"z/a.lua": 'room "a" { exits = { up = { description = "Sky.", door = {} } } }'})[0])

    def test_a_broken_file_is_not_blamed_on_those_that_refer_to_it(self):
        (line,) = self.check({"a/a.lua": 'room "a" { exits = { up = "b/b" } }',
                              "b/b.lua": 'room "b" {'})
        self.assertRegex(line, r"^b/b\.lua:1: ")

    def test_a_folder_that_is_no_world(self):
        folder = self.temporary_folder()
        self.assertIn("no rooms", run_fray("check", folder, status=1).stdout)
        self.assertIn("No such file", run_fray("check", folder / "gone", status=1).stdout)

    def test_a_pipe_is_refused_and_a_loop_of_links_is_not_followed(self):
        folder = write_files(self.temporary_folder(), {"z/a.lua": 'room "a" {}'})
        os.symlink(folder, folder / "z" / "loop")
        run_fray("check", folder)
        os.mkfifo(folder / "z" / "pipe.lua")
        self.assertIn("not a regular file", run_fray("check", folder, status=1).stdout)


class Warnings(CheckTest):
    def test_an_unreachable_room_is_a_warning(self):
        (line,) = self.check({"z/a.lua": 'room "a" {}\nroom "b" { exits = { up = "a" } }'}, 0)
        self.assertRegex(line, r'^z/a\.lua:2: warning: room "b": unreachable')

    def test_a_whole_zone_is_one_warning(self):
        (line,) = self.check({"a/a.lua": 'room "a" {}',
                              "b/b.lua": 'for n = 1, 40 do room("r" .. n) {} end'}, 0)
        self.assertIn("all 40 rooms of its zone", line)


class FilesAsPeopleSaveThem(CheckTest):
    def test_each_form_plays_the_same(self):
        for form, files in {
            "clean": {"z/a.lua": CAFE},
            "Notepad": {"z/a.lua": "\ufeff" + CAFE.replace("\n", "\r\n")},
            "old Mac": {"z/a.lua": CAFE.replace("\n", "\r"), "z/help/a.txt": "One\rTwo\r"},
            "tabs and trailing spaces": {
                "z/a.lua": CAFE.replace("    ", "\t").replace("\n", "  \n").rstrip()},
            "split accents": {"z/a.lua": CAFE.replace(
                '{ "garçon" }', unicodedata.normalize("NFD", '{ "garçon" }'))},
            "paths": {"Le Café/my rooms.LUA": CAFE},
            "backups": {"z/a.lua": CAFE, "z/a.lua~": CAFE, "z/a.lua.bak": CAFE, "z/#a.lua#": CAFE,
                        "z/.#a.lua": "x", "z/._a.lua": b"\0\5", "z/.a.lua.swp": b"\0",
                        "z/a.lua.orig": CAFE, ".git/a.lua": "x", "z/notes.txt": "x"},
        }.items():
            with self.subTest(form):
                self.assertEqual(self.check(files, 0), [])
                self.assertEqual(self.serve(files).create("Ann").ask("look"), SEEN)

    def test_lines_are_counted_alike_in_each(self):
        for ending in "\n", "\r\n", "\r":
            text = '\ufeff--[[ {\n]]\nroom "a" {\n  title = [[\n}]],\n  pvp = 1,\n}'
            self.assertRegex(self.check({"z/a.lua": text.replace("\n", ending)})[0], r"lua:6: ")

    def test_another_encoding_is_refused_with_the_cure(self):
        for encoding in "utf-16", "latin-1":
            self.assertIn("as UTF-8", self.check({"z/a.lua": CAFE.encode(encoding)})[0])


class Defaults(FrayTest):
    def test_what_is_left_out_comes_from_the_id_and_the_level(self):
        ann = self.serve("""room "old_barn" { monsters = { "owl" }, items = { "hay_fork" } }
            monster "owl" { level = 3 } item "hay_fork" { weapon = {} }""").create("Ann")
        self.assertRegex(ann.ask("look"), r"(?s)^Old barn\n.*a hay fork.*An owl is here")
        self.assertIn("level 3, with 44 of 44", ann.ask("consider owl"))
        self.assertIn("1 to 8 damage", ann.ask("look fork"))

    def test_a_world_replaces_what_the_rules_define(self):
        server = self.serve('room "a" {} class "warrior" { hp = 500 }'
                            'wording { ["walk.no_exit"] = "Not {detail}!" }')
        self.assertEqual(server.create("Ann").ask("up"), "Not up!\n")
        self.assertGreater(server.ctl("show", "Ann")["maxhp"], 490)
