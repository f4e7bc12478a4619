"""Recorded fights, in the game and from the shell."""

import json
import os
import re
import subprocess
import time

from harness import FRAY, FrayTest, run_fray, wait_until, write_files

WORLD = """
local function ruled(id, monsters, map)
  room(id) { exits = { up = "yard" }, monsters = monsters, map = map,
    queryPreferredCombatController = function() return id end }
end
room "yard" { title = "The Yard", start = true, monsters = { "rat", "rat", "ox" },
  exits = { north = "d20", east = "journey", south = "hex" } }
ruled("d20", { "rat" })
ruled("journey")
ruled("hex", { "rat" }, "field.json")
monster "rat" { hp = 20, exp = 90, gold = 1, passive = true }
monster "ox" { hp = 1000000, passive = true }
"""
FIELD = {"columns": 4, "rows": 3, "starts": {"blue": ["A1"], "red": ["D3"]},
         "hexes": {"B1": {"blocked": "all"}, "C3": {"cost": 2}}}
FILES = {"test/world.lua": WORLD, "test/field.json": json.dumps(FIELD)}


class Replays(FrayTest):
    def begin(self, *flags, round_ms=10):
        self.server = self.serve(FILES, *flags, round_ms=round_ms)
        self.folder = self.server.data / "recordings"
        return self.server.create("Ann")

    def replay(self, *words, status=0):
        result = run_fray("replay", "--data", self.server.data, *words, status=status)
        return result.stdout + result.stderr

    def export(self, *words):
        return json.loads(self.replay("--json", *words))

    def finished(self, count=1):
        """The number of the latest, once this many have ended on disk."""
        def latest():
            ended = [fight for fight in self.export() if fight["ending"] != "cut"]
            return len(ended) >= count and ended[0]["id"]
        return wait_until(latest, "the recording")

    def win(self, player):
        player.send("kill rat")
        return player.expect("Your fight lasted")

    def test_the_shell_prints_what_a_watcher_would_have_seen_and_who_got_what(self):
        ann = self.begin()
        seen = self.win(ann)
        self.server.stop()
        (fight,) = self.export()
        self.assertEqual((fight["combatants"], fight["room"], fight["ending"]),
                         (["Ann", "a rat"], "test/yard", "over"))
        self.assertRegex(self.replay(), rf"{fight['id']} .* Ann and a rat, \d+ rounds?, The Yard")

        text = self.replay(fight["id"])
        self.assertEqual(re.findall(r"Ann slashes a rat (in the .*)", text),
                         re.findall(r"You slash a rat (in the .*)", seen))
        self.assertRegex(text, r"Ann +20 +0 +0 +1 +100 +90 ")
        self.assertRegex(text, r"A rat +0 +20 .* fell")
        self.assertTrue(text.endswith("Ann gains 90 exp for 100 of 100 points on a rat.\n"
                                      "Ann has the right to the corpse of a rat.\n"), text)

    def test_whoever_yields_is_beaten_and_is_no_kill(self):
        ann = self.begin()
        ann.send("kill ox")
        ann.expect("slash an ox")
        self.server.ctl("eval", 'local ann = fray.player("Ann") ann.target:yield(ann)')
        text = self.replay(self.finished())
        self.assertRegex(text, r"Ann +\d+ +0 +0 +0 +0 +0 ")
        self.assertRegex(text, r"An ox +0 .* beaten")

    def test_json_has_a_timeline(self):
        self.win(self.begin())
        fight = self.export(self.finished())
        health = {}
        for event in fight["events"]:
            before = dict(health)
            health.update({fighter: hp for fighter, hp, _ in event["health"]})
            self.assertEqual(event["time_ms"], 10 * max(0, event["round"] - 1))
            if event["kind"] == "damage":
                self.assertEqual(before[1] - health[1], event["amount"])
                self.assertIn("a rat" if event.get("verb") else "A rat", event["text"])
        self.assertEqual(health, {0: fight["fighters"][0]["hp"], 1: 0})
        self.assertEqual([(award["exp"], award["corpse"]) for award in fight["awards"]],
                         [(90, False), (0, True)])

    def test_a_recording_outlives_the_world_and_its_wording(self):
        ann = self.begin()
        self.win(ann)
        number = self.finished()
        before = self.replay(number)
        self.server.stop()
        write_files(self.server.rooms, {"test/world.lua": """
            room "void" {} wording { ["blow.hit"] = "Bonk.", ["death.killed"] = "Splat." }"""})
        self.server.start()
        self.assertEqual(self.replay(number), before)
        ann = self.server.login("Ann")
        ann.send(f"replay {number}")
        ann.expect("Ann has killed a rat!")

    def test_chat_is_not_recorded(self):
        ann = self.begin()
        ann.send("kill ox", "say swordfish", "emote swordfish", "chat swordfish")
        ann.expect("slash an ox")
        self.server.stop()
        (file,) = self.folder.iterdir()
        self.assertIn(b"an ox", file.read_bytes())
        self.assertNotIn(b"swordfish", file.read_bytes())
        self.assertIn("when the server stopped", self.replay(file))

    def test_fights_lists_your_own_and_then_others_finished_ones(self):
        ann = self.begin()
        bob, cat = self.server.create("Bob"), self.server.create("Cat")
        self.assertIn("You have no recorded fights.", ann.ask("fights"))
        self.assertIn("You have no recorded fights.", ann.ask("replay"))
        self.win(ann)
        self.win(bob)
        cat.send("kill ox")
        cat.expect("You attack")
        self.assertRegex(ann.ask("fights"),
                         r"(?s)Your recent.*Ann and a rat.*Others.*Bob and a rat")
        self.assertNotIn("Cat", ann.ask("fights"))
        self.assertNotIn("Ann", ann.ask("fights bob"))
        self.assertEqual([fight["combatants"][0] for fight in self.export("--player", "bob")],
                         ["Bob"])

        running = self.server.ctl("fights")[0]["id"]
        self.assertIn("still going on", ann.ask(f"replay {running}"))
        self.assertIn("no recording of fight 999", ann.ask("replay 999"))
        ann.send("watch cat")
        ann.expect("Cat slashes an ox")

    def test_a_replay_can_be_paused_stepped_wound_and_sped_up(self):
        ann = self.begin()
        self.win(ann)
        self.assertIn("No replay is playing", ann.ask("replay step"))
        self.assertNotIn("attacks", ann.ask("replay last paused"))
        self.assertNotIn("Round 1", text := ann.ask("replay step"))
        self.assertIn("Ann attacks a rat!", text)
        self.assertNotIn("Round 2", text := ann.ask("replay round"))
        self.assertRegex(text, r"Round 1 --\nAnn (slashes|misses)")
        self.assertIn("Round 2", ann.ask("replay round 2"))
        self.assertIn("Round 1", ann.ask("replay round 1"))
        for speed in ("0", "1000", "fast", "nan", ""):
            self.assertIn("from 0.25 to 100", ann.ask(f"replay speed {speed}"))
        self.assertIn("4x speed", ann.ask("replay speed 4x"))
        ann.send("replay play")
        ann.expect("Ann gains 90 exp")

        ann.send("replay", "replay pause")
        ann.expect("The replay is paused.")
        self.assertIn("Ann gains 90 exp", ann.ask("replay end"))
        ann.send("replay last paused", "replay stop", "replay last paused", "quit")
        ann.expect("You stop the replay.")
        ann.expect_closed()

    def test_a_fight_of_your_own_stops_a_replay(self):
        ann = self.begin(round_ms=400)
        self.win(ann)
        ann.send("replay", "kill ox")
        ann.expect("you have a fight of your own")

    def test_d20_and_journey_fights_are_recorded(self):
        ann = self.begin()
        ann.send("north")
        self.win(ann)
        self.assertIn("d20 rules", self.replay(self.finished()))
        ann.send("up", "east", "journey hero", "journey monster zombie", "journey monster holem",
                 "journey begin", "journey fight")
        fight = self.export(self.finished(2))
        self.assertEqual(fight["controller"], "journey")
        self.assertEqual([(each["dealt"], each["taken"]) for each in fight["fighters"]],
                         [(23, 22), (4, 8), (18, 15)])

    def test_hex_shows_the_map_by_turn(self):
        ann = self.begin()
        ann.send("south")
        self.win(ann)
        number = self.finished()
        text = self.replay(number)
        self.assertEqual(text.count("Ann's turn."), text.count("####"))
        self.assertRegex(text, r"(?s)\(1\) Ann \S+ at A1.*\(1\) Ann \S+ at [CD]\d")
        events = self.export(number)["events"]
        (layout,) = [event["map"] for event in events if "map" in event]
        self.assertEqual((layout["walls"][0][1], layout["costs"][2][2]), (63, 2))
        step = next(event for event in events if event["kind"] == "step")
        self.assertEqual(step["board"]["tokens"][0]["hex"], step["detail"])
        ann.send(f"replay {number}")
        ann.expect("####")

    def test_a_cut_or_damaged_recording_shows_what_is_whole(self):
        self.win(self.begin())
        number = self.finished()
        file = self.folder / f"{number}.fight"
        whole = file.read_bytes()
        flipped = whole[:-60] + bytes([whole[-60] ^ 1]) + whole[-59:]
        for content, ending in ((whole[:-60], "cut short"), (flipped, "damaged")):
            file.write_bytes(content)
            text = self.replay(number)
            self.assertIn("Ann attacks a rat!", text)
            self.assertRegex(text, rf"stops in round \d+: it is {ending} at byte \d+")
        for content, why in ((b"", "is not a recording"), (whole[:12], "before its first event"),
                             (whole[:7] + b"\2" + whole[8:], "is in format 2")):
            file.write_bytes(content)
            self.assertIn(why, self.replay(number, status=1))
            self.assertIn(why, " ".join(self.server.login("Ann").ask(f"replay {number}").split()))
        self.assertIn("no recording of fight 77", self.replay(77, status=1))

    def test_a_crash_keeps_what_was_written_and_reuses_no_number(self):
        ann = self.begin()
        ann.send("kill ox")
        first = wait_until(self.export, "part of the recording")[0]["id"]
        self.server.kill()
        self.assertRegex(self.replay(first), r"(?s)Ann slashes an ox.*cut short")
        self.server.start()
        self.win(self.server.create("Bob"))
        self.assertGreater(self.finished(), first)

    def test_a_crash_keeps_rounds_that_were_only_in_the_journal(self):
        ann = self.begin(round_ms=600000)
        ann.send("kill ox")
        number = wait_until(self.export, "the first round")[0]["id"]
        self.server.kill()
        self.assertEqual(os.listdir(self.folder), ["journal"])
        text = self.replay(number)
        self.assertRegex(text, r"(?s)Round 1.*cut short")
        self.server.start()
        self.assertEqual(os.listdir(self.folder), [f"{number}.fight"])
        self.assertEqual(self.replay(number), text)

    def test_a_new_database_reuses_no_number_either(self):
        self.win(self.begin())
        self.server.stop()
        for file in self.server.data.glob("*.db*"):
            file.unlink()
        self.server.start()
        self.win(self.server.create("Ann"))
        self.finished(2)

    def test_a_restart_skips_no_number(self):
        self.win(self.begin())
        self.server.ctl("restart")
        self.win(self.server.create("Bob"))
        self.finished(2)
        self.assertEqual([fight["id"] for fight in self.export()], [2, 1])

    def test_a_restart_ends_the_recordings_of_running_fights(self):
        ann = self.begin()
        ann.send("kill ox")
        ann.expect("slash an ox")
        self.server.ctl("restart")
        self.assertEqual(self.export(self.finished())["ending"], "stopped")

    def test_the_oldest_go_once_there_are_too_many_or_too_old(self):
        self.win(self.begin("--recordings-mb", 1, "--recordings-days", 2))
        self.server.stop()
        (real,) = self.folder.iterdir()
        for number, size, hours in ((101, 10, 49), (102, 600000, 3), (103, 600000, 2)):
            file = self.folder / f"{number}.fight"
            file.write_bytes(bytes(size))
            os.utime(file, (time.time() - 3600 * hours,) * 2)
        (self.folder / "notes.txt").write_text("mine")
        self.server.start()
        kept = {real.name, "103.fight", "notes.txt"}
        wait_until(lambda: set(os.listdir(self.folder)) == kept, "the trimming")

    def test_output_that_cannot_be_written_is_a_failure(self):
        self.begin()
        data = ("--data", self.server.data)
        for words in (("replay", *data), ("ctl", *data, "status"), ("check", self.server.rooms)):
            with open("/dev/full", "w") as full:
                result = subprocess.run([FRAY, *words], stdout=full, stderr=subprocess.PIPE)
            self.assertEqual(result.returncode, 1)
            self.assertIn(b"cannot write the results", result.stderr)

    def test_recording_can_be_turned_off(self):
        self.win(self.begin("--recordings-mb", 0))
        self.server.stop()
        self.assertFalse(self.folder.exists())
        self.assertIn("There are no recorded fights.", self.replay())

    def test_play_goes_on_when_nothing_can_be_written(self):
        ann = self.begin()
        self.folder.write_text("in the way")
        self.win(ann)
        self.win(ann)
        self.assertIn("You have no recorded fights.", ann.ask("fights"))
        self.assertEqual(self.server.log.count("Cannot record fights"), 1)
