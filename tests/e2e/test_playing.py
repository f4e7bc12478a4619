"""The game from login to restart, as players at terminals see it."""

import re

from harness import PASSWORD, FrayTest, wait_until
from worlds import YARD


class Playing(FrayTest):
    def test_two_fights_a_flight_a_kill_and_a_restart(self):
        server = self.serve(YARD)
        ann, bob, cy = (server.create(name) for name in ("Ann", "Bob", "Cy"))

        def sides():
            return sorted(sorted(fight["combatants"]) for fight in server.ctl("fights"))

        ann.ask("kill ox")
        cy.send("kill goat")
        bob.send("assist ann")
        both = [["Ann", "Bob", "an ox"], ["Cy", "a goat"]]
        wait_until(lambda: sides() == both)
        bob.expect(re.compile(r"You \w+ an ox.*\d"))
        cy.expect_no(re.compile(r"Ann (hits|misses|slashes)"))

        bob.send("flee north")
        wait_until(lambda: server.ctl("show", "Bob")["room"] == "test/gate"
                   or bob.send("flee north"))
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

    def test_quit_is_refused_in_a_fight_and_the_player_stays(self):
        server = self.serve(YARD)
        ann = server.create("Ann")
        ann.send("kill ox", "quit")
        ann.expect(re.compile("cannot|can't", re.IGNORECASE))
        self.assertTrue(server.ctl("show", "Ann")["online"])

    def test_a_dropped_link_fights_on_and_a_login_takes_over_the_one_body(self):
        server = self.serve(YARD)
        ann, bob = server.create("Ann"), server.create("Bob")
        ann.ask("kill ox")
        ann.close()
        bob.expect("Ann has lost their link")
        hp = server.ctl("show", "test/ox")["hp"]
        wait_until(lambda: server.ctl("show", "test/ox")["hp"] < hp)
        second, third = server.login("ann"), server.login("ANN")
        self.assertIn("taken over", second.expect_closed())
        third.expect("an ox")
        self.assertEqual(bob.ask("look").count("Ann is here"), 1)

    def test_a_body_with_no_link_is_saved_and_removed(self):
        server = self.serve(YARD, "--link-dead-seconds", 0)
        ann = server.create("Ann")
        ann.ask("get spear")
        ann.close()
        wait_until(lambda: server.ctl("status")["players"] == 0)
        self.assertIn("spear", server.login("Ann").ask("inventory"))

    def test_the_dead_wake_at_the_start_and_only_they_loot_their_corpse_after_a_restart(self):
        server = self.serve(YARD)
        ann, bob = server.create("Ann"), server.create("Bob")
        server.ctl("set", "Ann", "level", 5)
        server.ctl("set", "Ann", "gold", 40)
        ann.ask("get spear")
        ann.ask("east")
        bob.ask("east")
        server.ctl("eval", 'fray.player("Ann"):kill(fray.player("Bob"))')
        ann.expect("You wake")
        server.restart()
        ann, bob = server.login("Ann"), server.login("Bob")
        self.assertEqual(server.ctl("show", "Ann")["room"], "test/yard")
        self.assertEqual(server.ctl("fights"), [])
        bob.ask("get all corpse")
        bob.ask("get corpse")
        self.assertNotIn("spear", bob.ask("inventory"))
        ann.ask("east")
        self.assertIn("spear", ann.ask("get all corpse"))
        self.assertEqual(server.ctl("show", "Ann")["gold"], 40)

    def test_a_whole_visit_typed_ahead_runs_in_order(self):
        server = self.serve(YARD)
        ann = server.connect()
        ann.send("Ann", "y", PASSWORD, PASSWORD, "rogue", "get spear", "north", "save", "quit")
        ann.socket.shutdown(1)
        text = ann.expect_closed()
        self.assertRegex(text, r"(?s)spear.*The Gate.*Saved\..*Goodbye")
        self.assertEqual(server.ctl("show", "Ann")["room"], "test/gate")

    def test_no_name_shields_its_owner_or_a_monster(self):
        server = self.serve(YARD)
        visitor = server.connect()
        visitor.send("me")
        visitor.expect("another name")
        for player in (server.create("Ox"), server.create("Ann")):
            self.assertIn("You attack an ox", player.ask("kill ox"))

    def test_a_monster_with_damage_of_its_own_carries_a_weapon_as_loot(self):
        server = self.serve(YARD + """
            monster "rat" { damage = "1d4", carries = { "spear" } }
            monster "guard" { carries = { "spear" } }""")
        for monster, worn in (("rat", None), ("guard", "main_hand")):
            server.ctl("spawn", monster, "gate")
            self.assertEqual(server.ctl("show", f"test/{monster}")["items"][0]["worn"], worn)

    def test_a_player_changes_their_password(self):
        server = self.serve(YARD)
        ann = server.create("Ann")
        ann.send("password", PASSWORD, "a new secret", "a new secret")
        ann.expect("Your password is changed")
        server.restart()
        server.login("Ann", "a new secret")
        self.assertNotIn("secret", server.log + str(server.ctl("audit")))

    def test_two_who_choose_one_name_get_one_character(self):
        server = self.serve(YARD)
        slow, slower = server.connect(), server.connect()
        for visitor in (slow, slower):
            visitor.send("Ann", "y", "their own", "their own")
            visitor.expect("Class: ")
        ann = server.create("Ann")
        slow.send("rogue")
        slow.expect("just taken")
        ann.send("quit")
        ann.expect_closed()
        slower.send("rogue")
        slower.expect("just taken")
        server.login("Ann")
