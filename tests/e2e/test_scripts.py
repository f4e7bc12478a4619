"""Server scripts: their API, their limits, and those that ship."""

import re

from harness import FrayTest, run_fray, wait_until, write_files
from worlds import YARD

ESCAPES = [
    "while true do end",
    "while true do pcall(function() while true do end end) end",
    "xpcall(error, function() while true do end end)",
    "setmetatable({}, { __gc = function() while true do end end })",
    'string.rep("", 1e15)',
    "table.move({}, 1, 1e15, 2)",
    'local _ = ("a"):rep(40):find(("a*"):rep(20) .. "b")',
    'load("\\27Lua")',
    'local t = {} while true do t[#t + 1] = ("x"):rep(1e6) .. #t end',
    'local s = "x" while true do s = s .. s end',
    "local function f() return 1 + f() end f()",
    "coroutine.wrap(function() while true do end end)()",
    'io.open("x")',
    'os.execute("true")',
]


class Scripts(FrayTest):
    def setUp(self):
        self.server = self.serve(YARD)
        self.ann = self.server.create("Ann")

    def run_script(self, text, *arguments, status=0):
        path = write_files(self.server.folder, {"mine.lua": text}) / "mine.lua"
        return self.server.ctl_text("run", path, *arguments, status=status)

    def test_arguments_objects_and_timers(self):
        said = self.run_script("""
            local ann = fray.player(...)
            ann:give("test/bell")
            fray.after(0.05, function() ann:tell("Ding, " .. ann.room.title) end)
            print(#ann.room:monsters(), ann:findItem("test/bell").name)""", "Ann")
        self.assertEqual(said.split(None, 1), ["2", "a brass bell\n"])
        self.ann.expect("Ding, The Yard")

    def test_globals_are_shared_but_the_built_in_ones_stay_as_they_are(self):
        self.assertEqual(self.run_script("roll, table, mine = 1, 2, 3 print(roll)"), "1\n")
        said = self.server.ctl_text("eval", 'roll("1d1"), type(table), mine')
        self.assertEqual(said.split(), ["1", "table", "3"])

    def test_each_hook_is_called(self):
        self.run_script("""
            heard = {}
            for _, hook in ipairs { "enter", "say", "fight_start", "fight_end", "death", "login" }
            do fray.on(hook, function() heard[hook] = true end) end""")
        self.server.ctl("spawn", "gnat", "gate")
        self.server.create("Bob").send("say hello", "north", "kill gnat")
        count = "local n = 0 for _ in pairs(heard) do n = n + 1 end return n"
        wait_until(lambda: self.server.ctl_text("eval", count) == "6\n")

    def test_an_error_names_its_file_and_line(self):
        self.assertRegex(self.run_script("\n\nlocal _ = fray.player('Ann').helth", status=1),
                         r"mine.lua:3: .*helth")
        self.run_script("\nfray.on('say', function() error('oops') end)")
        self.assertIn("hello", self.ann.ask("say hello"))
        wait_until(lambda: "mine.lua:2: oops" in self.server.log)

    def test_a_living_that_is_gone_is_an_error(self):
        said = self.run_script("local gnat = fray.room('test/gate'):spawn('test/gnat')\n"
                               "gnat:kill()\ngnat:say('boo')", status=1)
        self.assertIn("mine.lua:3:", said)

    def test_no_escape_works_in_a_script_or_a_world_file(self):
        for escape in ESCAPES:
            with self.subTest(escape):
                self.assertIn("mine.lua:2:", self.run_script("\n" + escape, status=1))
                rooms = write_files(self.temporary_folder(), {"a/b.lua": "\n" + escape})
                self.assertIn("b.lua:2:", run_fray("check", rooms, status=1).stdout)
        self.assertIn("The Yard", self.ann.ask("look"))

    def test_a_slow_command_answers_through_its_callback_and_its_failure_is_the_scripts(self):
        self.ann.send("quit")
        self.ann.expect_closed()
        said = self.run_script('admin("show", "Ann", function(ann) print(ann.room) end)')
        self.assertEqual(said, "test/yard\n")
        self.assertIn("Zed", self.run_script('admin("show", "Zed")', status=1))

    def test_a_script_that_never_stops_asking_does_not_hold_up_the_game(self):
        self.run_script("""
            local function ask() admin("status", ask) end
            local function wake() fray.after(0, wake) end
            fray.after(0, function() ask() wake() fray.broadcast("It has begun") end)""")
        self.ann.expect("It has begun")
        self.assertIn("You say", self.ann.ask("say still here"))

    def test_the_nightly_backup_rotates_by_weekday(self):
        self.assertIn("03:00", self.server.ctl_text("run", "nightly_backup.lua"))
        self.server.ctl("run", "nightly_backup.lua", "now")
        backup, = (self.server.data / "backups").iterdir()
        self.assertRegex(backup.name, r"^nightly-(mon|tue|wed|thu|fri|sat|sun)\.db$")
        run_fray("restore", "--data", self.temporary_folder(), backup)

    def test_the_leaderboard(self):
        self.server.create("Bob")
        self.server.ctl("set", "Bob", "gold", 900)
        board = self.server.ctl_text("run", "leaderboard.lua", "gold", 5, "announce")
        self.assertRegex(board, r"1\. Bob .* 900\n +2\. Ann")
        self.ann.expect("1. Bob")

    def test_the_report_of_idle_players_and_stuck_fights(self):
        self.assertIn("Nobody is idle", self.server.ctl_text("run", "stuck.lua"))
        self.ann.ask("kill ox")
        self.assertRegex(self.server.ctl_text("run", "stuck.lua", 0, 0),
                         r"Ann has been idle.*\nFight \d+ in test/yard")

    def test_the_invasion(self):
        self.server.ctl("set", "Ann", "maxhp", 900)
        self.server.ctl("set", "Ann", "hp", 900)
        self.server.ctl("run", "invasion.lua", "test/gnat", "test/yard", 2)
        self.ann.expect("Wave 2 of 2")
        self.ann.expect("beaten off")
        self.assertEqual(self.server.ctl("show", "Ann")["lifetime"]["kills"], 5)

    def test_an_invader_that_has_left_comes_back(self):
        self.server.ctl("run", "invasion.lua", "test/goat", "test/gate")
        self.server.ctl("eval", 'fray.room("test/gate"):monsters()[1]:walk("south")')
        self.ann.expect("A goat arrives")
        wait_until(lambda: self.server.ctl_text("eval", '#fray.room("test/gate"):monsters()')
                   == "2\n", "the goat to come back")

    def test_an_event_with_a_wrong_number_does_not_begin(self):
        invasion = ("invasion.lua", "test/gnat", "test/yard")
        tournament = ("tournament.lua", "test/pit")
        for words in ((*invasion, 2.5), (*invasion, 0), (*invasion, 2, -1), (*invasion, 2, 1e9),
                      (*tournament, -1), (*tournament, 5, -50)):
            self.assertIn("should be", self.server.ctl_text("run", "--", *words, status=1))
        self.ann.send("say join")
        self.ann.expect_no(re.compile("gnat|Wave|tournament"))

    def test_the_tournament(self):
        players = [self.ann, self.server.create("Bob"), self.server.create("Cy")]
        gold = self.server.ctl("show", "Ann")["gold"]
        self.server.ctl("run", "tournament.lua", "test/pit", 3, 250)
        for player in players:
            player.send("say join")
        match = self.ann.expect_match(re.compile(r"(\w+) wins the tournament"))
        self.assertEqual(self.ann.screen.text.count("wins the bout"), 2)
        shown = self.server.ctl("show", match[1])
        self.assertEqual((shown["gold"], shown["room"]), (gold + 250, "test/yard"))
