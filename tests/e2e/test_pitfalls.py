"""Faults that other MUD servers have shipped, tried on the whole server."""

import re

from harness import FrayTest, wait_until

FIELD = """
room "camp" { start = true, exits = { north = "field" } }
room "field" { exits = { south = "camp" }, pvp = true }
monster "mouse" { hp = 1, passive = true, exp = 100, gold = 7, carries = { "bell" } }
monster "ox" { hp = 100000, passive = true, wanders = true }
monster "wolf" { hp = 100000, damage = "1d1" }
monster "boar" { aggressive = true }
item "bell" {}
item "wand" { weapon = { damage = "1d1", on_hit = function(...) return on_hit(...) end } }
special "glare" { perform = function(user) user:tell("You glare.") end }
special "strain" { perform = function(user) user:damage(5, user) user:tell("You strain.") end }
special "whip" { perform = function(user, target)
  for _ = 1, 50 do if user:isFoe(target) then user:strike(target, { off_hand = true }) end end
end }
class "bully" { hp = 900, specials = { "glare", "strain", "whip", "stab" },
  gear = { "rules/dagger", "rules/dagger" } }
"""
TRUCE_SECONDS = 60
ANN = "local ann = fray.player('Ann') local foe = ann.room:monsters()[1] "


class Pitfalls(FrayTest):
    def begin(self, monster, **options):
        self.server = self.serve(FIELD, "--seed", 1, **options)
        self.ann = self.server.create("Ann", "bully")
        self.ann.ask("north")
        self.server.ctl("spawn", monster, "field")

    def lua(self, code, status=0):
        return self.server.ctl_text("eval", ANN + code, status=status)

    def wait_for_peace(self):
        wait_until(lambda: not self.server.ctl("fights"))

    def corpses(self):
        return [item for item in self.server.ctl("stat", "field")["items"]
                if "corpse" in item["template"]]

    def test_each_source_of_death_gives_one_corpse_and_one_payout(self):
        self.begin("mouse")
        self.lua("deaths = 0 fray.on('death', function() deaths = deaths + 1 end)")
        sources = [
            "ann:perform('stab', foe)", "ann:startCombat(foe)", "ann:perform('whip', foe)",
            "foe:kill(ann)", "foe:damage(999, ann)",
            "admin('set', 'Ann', 'level', 9) foe:addEffect('poisoned', 9, ann) "
            "foe:addEffect('burning', 9, ann)",
            "function on_hit(me, it) it:kill(me) it:damage(9, me) return 0 end "
            "ann:equip(ann:give('test/wand')) ann:startCombat(foe)",
        ]
        for kills, source in enumerate(sources, 1):
            with self.subTest(source):
                self.lua(source)
                self.ann.expect("You gain 100 exp")
                self.wait_for_peace()
                self.ann.expect_no(re.compile("You gain|mouse in the"))
                self.assertEqual(self.server.ctl("show", "Ann")["exp"], 100 * kills)
                self.assertEqual((len(self.corpses()), int(self.lua("return deaths"))), (1, kills))
                self.server.ctl("purge", "field")
                self.server.ctl("spawn", "mouse", "field")

    def test_a_hook_may_do_away_with_anything_that_its_blow_is_using(self):
        self.begin("ox")
        for deed in ("wand:destroy()", "it:remove()", "it:kill()", "me:kill()", "me.fight:halt()",
                     "me:teleport('test/camp')", "it:teleport('test/camp')"):
            with self.subTest(deed):
                self.lua(f"function on_hit(me, it, _, wand) me:tell('Done.') {deed} end "
                         "ann:equip(ann:give('test/wand')) ann:startCombat(foe)")
                self.ann.expect("Done.")
                self.server.ctl("halt", "Ann")
                self.server.ctl("teleport", "Ann", "field")
                self.server.ctl("purge", "field")
                self.server.ctl("spawn", "ox", "field")
                self.assertEqual(self.server.ctl("fights"), [])

    def test_nobody_is_still_attacking_one_who_died(self):
        self.begin("wolf")
        self.ann.ask("kill wolf")
        self.lua("ann:kill(foe)")
        self.ann.ask("north")
        self.assertEqual(self.server.ctl("fights"), [])

    def test_a_halt_does_not_protect_in_the_next_room(self):
        self.begin("ox")
        self.ann.ask("kill ox")
        self.server.ctl("halt", "Ann")
        self.server.ctl("spawn", "boar", "camp")
        self.ann.send("south")
        self.ann.expect("A boar attacks you", timeout=TRUCE_SECONDS / 2)

    def test_ones_own_special_does_not_trigger_wimpy(self):
        self.begin("ox")
        self.ann.ask("wimpy 500")
        self.server.ctl("set", "Ann", "hp", 400)
        self.ann.send("strain ox", "strain", "glare")
        self.ann.expect("You glare.")
        self.assertNotIn("You flee", self.ann.screen.text)
        self.assertEqual(self.server.ctl("show", "Ann")["room"], "test/field")

    def test_flight_goes_ahead_of_ten_specials_and_quit_must_then_wait(self):
        self.begin("ox", round_ms=1000)
        self.server.ctl("set", "Ann", "dex", 100)
        self.ann.send("kill ox", *["glare"] * 10, "flee")
        self.assertNotIn("You glare.", self.ann.expect("You flee"))
        self.assertRegex(self.ann.ask("quit"), r"cannot quit.* \d+ more seconds")
        self.assertTrue(self.server.ctl("show", "Ann")["online"])

    def test_the_command_after_queue_clear_runs(self):
        self.begin("ox", round_ms=500)
        self.ann.send("kill ox", *["glare"] * 10, "queue clear", "strain")
        self.assertNotIn("You glare.", self.ann.expect("You strain."))

    def test_an_opening_that_does_no_damage_holds_a_wanderer(self):
        self.begin("ox")
        self.ann.send("autoattack off", "glare ox")
        self.ann.expect("You glare.")
        self.assertEqual(sorted(self.server.ctl("fights")[0]["combatants"]), ["Ann", "an ox"])

    def test_a_players_corpse_withstands_builders_scripts_and_a_crash(self):
        self.begin("ox")
        self.server.ctl("set", "Ann", "level", 5)
        self.lua("ann:kill()")
        before = self.corpses()
        self.server.ctl("purge", "field")
        corpse = "fray.room('test/field'):items()[1]"
        for attempt in (f"{corpse}:destroy()", f"ann:give({corpse}:contents()[1])"):
            self.lua(attempt, status=1)
        self.server.ctl("save")
        self.server.kill()
        self.server.start()
        self.assertEqual((len(before), self.corpses()), (1, before))

    def test_a_link_that_drops_with_a_gift_queued_moves_all_or_nothing(self):
        self.begin("ox", round_ms=200)
        self.server.create("Bob").ask("north")
        self.lua("ann:give('test/bell')")
        self.ann.send("kill ox", "glare", "give bell bob")
        self.ann.expect("Queued: give")
        self.ann.close()
        wait_until(lambda: self.server.ctl("fights")[0]["round"] > 3)
        self.server.restart()
        held = [item["template"] for name in ("Ann", "Bob")
                for item in self.server.ctl("show", name)["items"]]
        self.assertEqual(held.count("test/bell"), 1)
