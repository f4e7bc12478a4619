"""A database of each format there has been opens whole. formats/N.sql is one of format N."""

import sqlite3
from contextlib import closing
from pathlib import Path

from harness import FrayTest, Server

WORLD = """
room "yard" { title = "The Yard", start = true, exits = { north = "gate" },
  monsters = { "kennel_maid" } }
room "gate" { title = "The Gate", exits = { south = "yard" } }
monster "kennel_maid" { shop = { pets = { "dog" } } }
monster "dog" { name = "a dog" }
item "sack" { name = "a sack", capacity = 50 }
item "bell" { name = "a brass bell" }
"""
DUMPS = sorted(Path(__file__).with_name("formats").glob("*.sql"))


class Formats(FrayTest):
    def test_the_present_format_has_a_dump(self):
        server = self.serve(WORLD)
        server.stop()
        with closing(sqlite3.connect(server.data / "fray.db")) as database:
            version, = database.execute("PRAGMA user_version").fetchone()
        self.assertCountEqual([int(dump.stem) for dump in DUMPS], range(1, version + 1))

    def test_each_dump_opens_with_everything_in_it(self):
        for dump in DUMPS:
            with self.subTest(dump.name), closing(Server(WORLD)) as server:
                server.data.mkdir()
                with closing(sqlite3.connect(server.data / "fray.db")) as database:
                    database.executescript(dump.read_text())
                server.start()
                self.check_contents(server)

    def check_contents(self, server):
        ann = server.login("Ann")
        shown = server.ctl("show", "Ann")
        self.assertEqual([shown[key] for key in ("class", "room", "exp", "gold", "role")],
                         ["rogue", "test/gate", 120, 55, "builder"])
        self.assertEqual([pet["name"] for pet in shown["pets"]], ["a dog"])
        self.assertIn("brass bell", ann.ask("look in sack"))
        self.assertIn("dagger", ann.ask("equipment"))
        self.assertIn("The Gate", ann.ask("peer"))
        self.assertRegex(ann.ask("south"), r"corpse of Bob|Bob's corpse")
        self.assertIn("short sword", server.login("Bob").ask("get all corpse"))
        self.assertEqual([ban["target"] for ban in server.ctl("bans")], ["192.0.2.0/24"])
        self.assertIn("grant Ann builder", [row["command"] for row in server.ctl("audit", 99)])
