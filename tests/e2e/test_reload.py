"""Changing the world and the binary under players' feet."""

import re
import shutil
import signal
import zlib

from harness import FRAY, PASSWORD, FrayTest, run_fray, wait_until, write_files
from worlds import YARD

NO_GATE = re.sub(r'room "gate".*\n', "", YARD).replace('north = "gate", ', "")
NO_SPEAR = re.sub(r'item "spear".*\n', "", YARD).replace('"spear"', "")


def rewrite(server, text):
    write_files(server.rooms, {"test/world.lua": text})


class Reloading(FrayTest):
    def setUp(self):
        self.server = self.serve(YARD)
        self.ann = self.server.create("Ann")

    def test_a_fight_goes_on_in_the_new_world(self):
        self.ann.ask("kill ox")
        before, = self.server.ctl("fights")
        rewrite(self.server, YARD.replace("Mud.", "Fresh straw."))
        self.server.ctl("reload")
        seen = self.ann.ask("look")
        self.assertIn("Fresh straw", seen)
        self.assertEqual(len(self.server.ctl("stat", "test/yard")["livings"]), 3)
        wait_until(lambda: self.server.ctl("fights")[0]["round"] > before["round"] + 3)
        self.assertEqual(self.server.ctl("fights")[0]["id"], before["id"])

    def test_a_reload_counts_the_items_that_check_does(self):
        count = len(re.findall(r'item "', YARD))
        self.assertIn(f"items: {count}.", self.server.ctl_text("reload"))
        self.assertIn(f" {count} item", run_fray("check", self.server.rooms).stdout)

    def test_a_bad_reload_changes_nothing(self):
        rewrite(self.server, YARD.replace("Mud.", "Straw.") + '\nroom "x" { exits = { up = "y" }}')
        self.assertRegex(self.server.ctl_text("reload", status=1), r"world.lua:\d+: ")
        self.assertIn("Mud.", self.ann.ask("look"))

    def test_a_shutdown_right_after_asking_for_a_reload_saves_the_game(self):
        self.ann.ask("north")
        rewrite(self.server, YARD + "\nfor _ = 1, 3000000 do end")
        run_fray("ctl", "--data", self.server.data, "eval", 'admin("reload") admin("shutdown")',
                 status=None)
        self.server.wait()
        self.server.start()
        self.assertEqual(self.server.ctl("show", "Ann")["room"], "test/gate")

    def test_players_leave_a_deleted_room(self):
        self.ann.ask("north")
        rewrite(self.server, NO_GATE)
        self.server.process.send_signal(signal.SIGHUP)
        self.ann.expect("The Yard")

    def test_an_item_waits_for_its_template_even_through_a_restart(self):
        self.ann.ask("get spear")
        items = self.server.ctl("show", "Ann")["items"]
        rewrite(self.server, NO_SPEAR)
        self.server.ctl("reload")
        self.assertNotIn("spear", self.ann.ask("inventory"))
        self.server.restart()
        self.server.login("Ann")
        rewrite(self.server, YARD)
        self.server.ctl("reload")
        self.assertCountEqual(self.server.ctl("show", "Ann")["items"], items)

    def test_start_scripts_are_replaced_and_a_broken_one_stops_the_reload(self):
        hook = "fray.on('say', function(who) who:tell('echo %s') end)"
        folder = write_files(self.temporary_folder(), {"echo.lua": hook % "one"})
        server = self.serve(YARD, "--scripts", folder / "echo.lua")
        bob = server.create("Bob")
        write_files(folder, {"echo.lua": "fray.on("})
        self.assertIn("echo.lua:1:", server.ctl_text("reload", status=1))
        self.assertIn("echo one", bob.ask("say hi"))
        write_files(folder, {"echo.lua": hook % "two"})
        server.ctl("reload")
        self.assertEqual(re.findall(r"echo \w+", bob.ask("say hi")), ["echo two"])


class Restarting(FrayTest):
    def test_everyone_is_back_before_any_room_is_shown(self):
        server = self.serve(YARD)
        ann, bob, visitor = server.create("Ann"), server.create("Bob"), server.connect()
        ann.ask("get spear")
        bob.send_raw(b"say half a ")
        binary = shutil.copy(FRAY, server.folder / "new fray")
        server.ctl("restart", binary)
        self.assertIn("new fray", server.log)
        for player, other in ((ann, "Bob"), (bob, "Ann")):
            player.expect("has restarted")
            self.assertIn(other, player.expect("> "))
        bob.send("line")
        ann.expect("half a line")
        self.assertIn("spear", ann.ask("inventory"))
        visitor.expect("begin again")
        visitor.create("Cy")
        server.ctl("restart")
        server.create("Di")
        self.assertEqual(server.ctl("status")["players"], 4)

    def test_a_compressed_stream_ends_and_begins_again(self):
        server = self.serve(YARD)
        ann = server.create("Ann")
        marker = b"\xff\xfa\x56\xff\xf0"
        ann.send_raw(b"\xff\xfd\x56")
        ann.expect_raw(marker)
        server.ctl("restart")
        ann.send("quit")
        ann.read_until(lambda: ann.closed, "the server to hang up")
        rest, texts = bytes(ann.raw), []
        for _ in range(2):
            stream = zlib.decompressobj()
            texts.append(stream.decompress(rest.partition(marker)[2]))
            self.assertTrue(stream.eof)
            rest = stream.unused_data
        self.assertIn(b"is restarting", texts[0])
        self.assertIn(b"Goodbye", texts[1])

    def test_a_restart_spares_a_backup_and_ends_a_change_of_password(self):
        server = self.serve(YARD)
        ann = server.create("Ann")
        both = 'admin("backup", "b.db") return select(2, admin("restart"))'
        self.assertIn("backup is under way", server.ctl_text("eval", both))
        ann.send("password")
        ann.expect("Current password: ")
        server.ctl("restart")
        ann.expect("stays as it was")

    def test_a_failed_exec_frees_one_who_was_waiting_to_change_their_password(self):
        server = self.serve(YARD, load_test=False)
        ann = server.create("Ann")
        vanishing = server.folder / "vanishing"
        vanishing.write_text(f'#!/bin/sh\nrm "$0"\nexec "{FRAY}" "$@"\n')
        vanishing.chmod(0o700)
        for _ in range(7):
            ann.send("password", "a wrong guess")
            ann.expect("stays as it was")
        ann.send("password", PASSWORD)
        ann.expect("Please wait")
        self.assertIn("No such file", server.ctl_text("restart", vanishing, status=1))
        ann.expect("stays as it was")
        ann.send("look")
        ann.expect("The Yard")

    def test_the_old_server_stays_up_if_anything_is_broken(self):
        server = self.serve(YARD)
        ann = server.create("Ann")
        for binary, reason in [("/no/such/file", "cannot run"), (shutil.which("true"), "not Fray"),
                               (shutil.which("false"), "failed")]:
            self.assertIn(reason, server.ctl_text("restart", binary, status=1))
        rewrite(server, "room {")
        self.assertIn("world.lua:1:", server.ctl_text("restart", status=1))
        rewrite(server, YARD)
        write_files(server.data, {"settings.lua": "web_port = 1"})
        self.assertIn("full stop and start", server.ctl_text("restart", status=1))
        ann.expect_no("restart")
