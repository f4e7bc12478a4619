"""The game from login to restart, as players at terminals see it."""

import re

from harness import FrayTest, wait_until

WORLD = """
room "yard" { title = "The Yard", description = "Mud.", start = true, exits = { north = "gate" },
  monsters = { "ox", "goat" }, items = { "spear" } }
room "gate" { title = "The Gate", description = "Iron.", exits = { south = "yard" } }
monster "ox" { name = "an ox", hp = 5000, passive = true, exp = 100, gold = 7,
  carries = { "bell" } }
monster "goat" { name = "a goat", hp = 5000, passive = true }
item "spear" { name = "a spear", weight = 4, weapon = { class = "polearm", damage = "1d8" } }
item "bell" { name = "a brass bell" }
"""


class Playing(FrayTest):
    def test_two_fights_a_flight_a_kill_and_a_restart(self):
        server = self.serve(WORLD)
        ann, bob, cy = (server.create(name) for name in ("Ann", "Bob", "Cy"))

        def sides():
            return sorted(sorted(fight["combatants"]) for fight in server.ctl("fights"))

        ann.send("kill ox")
        cy.send("kill goat")
        bob.send("assist ann")
        both = [["Ann", "Bob", "an ox"], ["Cy", "a goat"]]
        wait_until(lambda: sides() == both)
        bob.expect(re.compile(r"You \w+ an ox.*\d"))
        cy.expect_no(re.compile(r"Ann (hits|misses|slashes)"))

        bob.send("flee")
        wait_until(lambda: server.ctl("show", "Bob")["room"] == "test/gate" or bob.send("flee"))
        self.assertEqual(sides()[0], ["Ann", "an ox"])
        bob.send("south", "kill ox")
        wait_until(lambda: sides() == both)

        server.ctl("halt", "Cy")
        server.ctl("set", "test/ox", "hp", 1)
        wait_until(lambda: not sides())
        exp = {name: server.ctl("show", name)["exp"] for name in ("Ann", "Bob", "Cy")}
        self.assertEqual(exp["Ann"] + exp["Bob"], 100)
        self.assertTrue(exp["Ann"] and exp["Bob"] and not exp["Cy"], exp)

        self.assertNotIn("brass bell", cy.ask("get all corpse"))
        owner = ann if exp["Ann"] >= exp["Bob"] else bob
        self.assertIn("brass bell", ann.ask("get all corpse") + bob.ask("get all corpse"))
        owner.ask("get spear")

        def belongings():
            shown = [server.ctl("show", name) for name in ("Ann", "Bob", "Cy")]
            return [[each[key] for key in ("exp", "gold", "items", "room")] for each in shown]

        before = belongings()
        server.restart()
        self.assertIn("spear", server.login(owner.name).ask("inventory"))
        self.assertEqual(belongings(), before)
