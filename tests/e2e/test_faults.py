"""Saves survive crashes, full disks and locks. FRAY_KILLS=200 makes the long run of crashes."""

import os
import random
import resource
import sqlite3
from contextlib import closing

from harness import FrayTest, run_fray, wait_until
from worlds import YARD

RING = """
room "ring" { title = "The Ring", start = true, pvp = true }
item "token" { name = "a token", weight = 0 }
item "sack" { name = "a sack", weight = 0, capacity = 100 }
"""
BOTS = ["Ann", "Bob", "Cy", "Di"]
DEEDS = [
    "give token {other}", "give sack {other}", "give 3 gold {other}", "drop token", "drop sack",
    "drop 2 gold", "get all", "put token sack", "get all sack", "get all corpse",
    "get all 2.corpse", "get all 3.corpse", "kill {other}", "save", "save",
]


class Crashes(FrayTest):
    def census(self, server):
        """Every lasting thing in the game, by id, and all of its gold."""
        people = [server.ctl("show", name) for name in BOTS]
        things = [item for holder in [*people, server.ctl("stat", "test/ring")]
                  for item in holder["items"]]
        lasting = sorted((item["id"], item["template"]) for item in things
                         if "corpse" not in item["template"] and not item["gold"])
        return lasting, sum(each["gold"] for each in people + things)

    def test_nothing_is_lost_or_doubled_by_kill_9(self):
        seed = int(os.environ.get("FRAY_SEED", 1))
        dice = random.Random(seed)
        server = self.serve(RING, round_ms=5)
        for name in [*BOTS, "Giver", "Keeper"]:
            server.create(name)
            for field, value in (("level", 5), ("maxhp", 8), ("gold", 5000)):
                server.ctl("set", name, field, value)
            server.ctl("eval", f"local bot = fray.player('{name}') bot:give('test/sack') "
                               "for _ = 1, 5 do bot:give('test/token') end")
        server.ctl("save")
        expected, promised, deaths = self.census(server), 5000, 0

        for crash in range(int(os.environ.get("FRAY_KILLS", 10))):
            bots = [server.login(name) for name in BOTS]
            giver, keeper = server.login("Giver"), server.login("Keeper")
            for _ in range(dice.randint(1, 8)):
                for bot in bots:
                    bot.send(*(deed.format(other=dice.choice(BOTS))
                               for deed in dice.choices(DEEDS, k=6)))
                giver.send("give 1 gold keeper")
                keeper.expect("gives 1 gold to you")
                keeper.send("save")
                keeper.expect("Saved.")
                promised += 1
            for bot in bots:
                bot.send(*(deed.format(other="Ann") for deed in dice.choices(DEEDS, k=20)))
            dice.choice(bots).send("say now")
            keeper.expect("now")
            deaths += keeper.screen.text.count("killed")
            server.kill()
            for client in [*bots, giver, keeper]:
                client.close()
            server.start()
            where = f"after crash {crash} of seed {seed}"
            self.assertEqual(self.census(server), expected, where)
            self.assertEqual(server.ctl("show", "Keeper")["gold"], promised, where)
            self.assertEqual(server.ctl("show", "Giver")["gold"], 10000 - promised, where)
        self.assertGreater(deaths, 0)


class Disks(FrayTest):
    def setUp(self):
        self.server = self.serve(YARD)
        self.ann = self.server.create("Ann")
        self.database = self.server.data / "fray.db"

    def play_through(self, mend):
        self.ann.ask("get spear")
        self.ann.send("save")
        self.assertNotIn("Saved", self.ann.expect("cannot save"))
        self.ann.send("quit")
        self.ann.expect("you stay in the game")
        self.assertIn("The Gate", self.ann.ask("north"))
        self.assertTrue(self.server.ctl("status")["save_error"])
        for command in ("shutdown", "restart"):
            self.server.ctl_text(command, status=1)
        mend()
        wait_until(lambda: not self.server.ctl("status")["save_error"])
        self.server.kill()
        self.server.start()
        self.assertIn("spear", self.server.login("Ann").ask("inventory"))

    def test_a_full_disk(self):
        def limit(size):
            resource.prlimit(self.server.process.pid, resource.RLIMIT_FSIZE,
                             (size, resource.RLIM_INFINITY))

        limit(self.database.with_name("fray.db-wal").stat().st_size)
        self.play_through(lambda: limit(resource.RLIM_INFINITY))

    def test_a_locked_database(self):
        with closing(sqlite3.connect(self.database, isolation_level=None)) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            self.play_through(intruder.rollback)

    def test_a_damaged_database_is_refused_untouched_and_a_backup_restores_it(self):
        backup = self.server.folder / "a backup.db"
        self.ann.ask("get spear")
        self.server.ctl("backup", backup)
        self.server.stop()
        whole = self.database.read_bytes()
        damaged = whole[:4096] + b"\xa5" * (len(whole) - 4096)
        self.database.write_bytes(damaged)
        refusal = run_fray("serve", "--port", 0, "--data", self.server.data, status=1).stderr
        self.assertRegex(refusal, "damaged|malformed")
        self.assertEqual(self.database.read_bytes(), damaged)

        run_fray("restore", "--data", self.server.data, backup)
        self.assertEqual(self.database.with_name("fray.db.replaced-1").read_bytes(), damaged)
        self.server.start()
        self.assertIn("spear", self.server.login("Ann").ask("inventory"))

    def test_a_restore_is_refused_while_serving_or_from_rubbish(self):
        backup = self.server.folder / "backup.db"
        self.server.ctl("backup", backup)
        restore = ("restore", "--data", self.server.data, backup)
        self.assertIn("in use", run_fray(*restore, status=1).stderr)
        self.server.stop()
        for rubbish in (b"", b"not a database" * 100):
            backup.write_bytes(rubbish)
            run_fray(*restore, status=1)
        self.server.start()
        self.server.login("Ann")

    def test_a_backup_never_replaces_the_live_database(self):
        for name in ("fray.db", "fray.db-wal", "fray.db-journal", "lock", "admin.sock"):
            self.server.ctl_text("backup", self.server.data / name, status=1)

    def test_a_backup_replaces_only_an_empty_file_or_an_earlier_backup(self):
        path = self.server.folder / "notes.txt"
        path.write_text("Precious")
        self.assertIn("not an earlier backup", self.server.ctl_text("backup", path, status=1))
        self.assertEqual(path.read_text(), "Precious")
        path.write_text("")
        for _ in range(2):
            self.server.ctl("backup", path)

    def test_a_backup_replaces_no_other_database(self):
        foreign = self.server.folder / "contacts.db"
        with closing(sqlite3.connect(foreign)) as database:
            database.execute("CREATE TABLE friends (name TEXT)")
        other = self.serve(YARD)
        other.stop()
        for path in (foreign, other.data / "fray.db"):
            before = path.read_bytes()
            self.assertIn("not an earlier backup", self.server.ctl_text("backup", path, status=1))
            self.assertEqual(path.read_bytes(), before)

    def test_a_backup_is_not_put_beside_a_stray_journal(self):
        (self.server.folder / "old.db-wal").write_text("of another database")
        self.assertIn("journal beside it",
                      self.server.ctl_text("backup", self.server.folder / "old.db", status=1))

    def test_names_that_mean_something_to_sqlite_are_only_names(self):
        folder = self.server.folder
        self.server.ctl("backup", folder / ":memory:")
        run_fray("restore", "--data", "file:new", ":memory:", cwd=folder)
        self.assertEqual(os.listdir(folder / "file:new").count("fray.db"), 1)
        run_fray("serve", "--dry-run", "--data", "file:new", cwd=folder)

    def test_running_the_database_as_a_script_costs_none_of_its_locks(self):
        self.server.ctl_text("run", self.database, status=1)
        # A reader that takes itself for the last one removes the log of commits.
        with closing(sqlite3.connect(self.database)) as reader:
            reader.execute("SELECT count(*) FROM accounts").fetchone()
        self.ann.ask("get spear")
        self.ann.send("save")
        self.ann.expect("Saved.")
        self.server.kill()
        self.server.start()
        self.assertIn("spear", self.server.login("Ann").ask("inventory"))

    def test_a_restore_after_a_crash_keeps_all_of_the_old_database(self):
        backup = self.server.folder / "backup.db"
        self.server.ctl("backup", backup)
        self.server.create("Bob")
        self.server.kill()
        run_fray("restore", "--data", self.server.data, backup)
        for name, count in (("fray.db", 1), ("fray.db.replaced-1", 2)):
            with closing(sqlite3.connect(self.server.data / name)) as database:
                self.assertEqual(database.execute("SELECT count(*) FROM accounts").fetchone(),
                                 (count,))

    def test_numbers_edited_out_of_range_are_held_to_their_limits(self):
        self.server.stop()
        with closing(sqlite3.connect(self.database)) as database, database:
            database.execute("UPDATE characters SET gold = 4294967296, melee = 4000, parry = -5")
        self.server.start()
        shown = self.server.ctl("show", "Ann")
        self.assertGreater(shown["gold"], 1000000)
        self.assertEqual((shown["skills"]["melee"], shown["skills"]["parry"]), (100, 0))
