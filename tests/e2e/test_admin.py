"""The admin commands, from the shell and in the game."""

import re
import socket
import stat
import urllib.error
import urllib.request

from harness import PASSWORD, FrayTest, run_fray, wait_until
from worlds import YARD


class Commands(FrayTest):
    def setUp(self):
        self.server = self.serve(YARD)
        self.ann, self.bob = self.server.create("Ann"), self.server.create("Bob")

    def test_the_socket_is_the_owners_alone(self):
        self.assertEqual(stat.S_IMODE((self.server.data / "admin.sock").stat().st_mode), 0o600)

    def test_reports_as_json_and_as_text(self):
        self.ann.ask("kill ox")
        status = self.server.ctl("status")
        self.assertEqual([status[key] for key in ("players", "fights", "rooms")], [2, 1, 3])
        fight, = self.server.ctl("fights")
        self.assertEqual((fight["room"], fight["controller"]), ("test/yard", "standard"))
        self.assertRegex(self.server.ctl_text("who"), r"Ann +1 +test/yard")

    def test_an_offline_character_is_shown_set_and_moved(self):
        self.ann.send("quit")
        self.ann.expect_closed()
        self.server.ctl("set", "ann", "gold", 77)
        self.server.ctl("teleport", "ann", "gate")
        self.server.kill()
        self.server.start()
        shown = self.server.ctl("show", "Ann")
        self.assertEqual((shown["gold"], shown["room"], shown["online"]), (77, "test/gate", False))

    def test_health_and_its_maximum_can_be_set_in_either_order(self):
        for field, value, expected in [("hp", 500, (500, 500)), ("maxhp", 600, (500, 600)),
                                       ("maxhp", 40, (40, 40))]:
            self.server.ctl("set", "Ann", field, value)
            shown = self.server.ctl("show", "Ann")
            self.assertEqual((shown["hp"], shown["maxhp"]), expected)

    def test_help_for_one_command(self):
        self.assertEqual([row["name"] for row in self.server.ctl("help", "ban")], ["ban"])
        self.assertIn("no command", self.ann.ask("@help ban"))

    def test_mistakes_are_named(self):
        for words, reason in [(["stauts"], "status"), (["show", "Zed"], "Zed"),
                              (["set", "Ann", "gold", "lots"], "lots"), (["kick"], "Usage"),
                              (["spawn", "test/gnut", "yard"], "test/gnat")]:
            self.assertIn(reason, self.server.ctl_text(*words, status=1))
        self.assertIn("No server", run_fray("ctl", "status", status=1).stderr)

    def test_roles_are_only_ever_granted(self):
        self.assertIn("may not", self.ann.ask("@spawn gnat"))
        self.server.ctl("grant", "Ann", "builder")
        self.assertIn("The Gate", self.ann.ask("@goto gate"))
        self.assertIn("gnat", self.ann.ask("@spawn gnat"))
        self.assertIn("test/gnat", self.ann.ask("@stat gnat"))
        self.ann.send("@reload")
        self.ann.expect("Reloaded")
        for line in ("@kick Bob", "@eval 1", "@grant Ann admin"):
            self.assertIn("may not", self.ann.ask(line))
        self.assertIn("no command", self.ann.ask("@got gate"))

    def test_every_use_is_audited_from_each_way_in(self):
        self.server.ctl("grant", "Ann", "admin")
        self.ann.ask("@broadcast one")
        self.server.ctl("eval", 'admin("broadcast", "two")')
        self.server.ctl_text("kick", "Zed", status=1)
        self.server.restart()
        rows = [(row["by"], row["command"]) for row in self.server.ctl("audit")]
        for row in [("(shell)", "grant Ann admin"), ("Ann", "broadcast one"),
                    ("(script)", "broadcast two"), ("(shell)", "kick Zed")]:
            self.assertIn(row, rows)

    def test_a_kick_saves(self):
        self.ann.ask("get spear")
        self.server.ctl("kick", "Ann", "for", "spitting")
        self.assertIn("for spitting", self.ann.expect_closed())
        self.assertIn("spear", self.server.login("Ann").ask("inventory"))

    def test_a_ban_on_a_name_outlasts_a_restart(self):
        self.server.ctl("ban", "ann", "7d", "cheating")
        self.assertIn("cheating", self.ann.expect_closed())
        self.server.restart()
        again = self.server.connect()
        again.send("ANN", PASSWORD)
        self.assertIn("banned until", again.expect_closed())
        self.server.ctl("unban", "Ann")
        self.server.login("Ann")

    def test_a_ban_on_a_range_expires(self):
        self.server.ctl("ban", "127.0.0.0/8", "3s")
        self.assertIn("banned", self.bob.expect_closed())
        wait_until(lambda: not self.server.ctl("bans"))
        self.server.login("Bob")

    def test_a_mute_covers_every_way_of_talking_and_outlasts_a_login(self):
        self.server.ctl("mute", "Ann")
        self.server.restart()
        ann, bob = self.server.login("Ann"), self.server.login("Bob")
        for line in ("say psst", "tell bob psst", "emote psst", "chat psst"):
            self.assertIn("muted", ann.ask(line))
        bob.expect_no("psst")
        self.server.ctl("unmute", "Ann")
        ann.send("say psst")
        bob.expect("psst")

    def test_a_reset_password_works_and_is_in_no_log(self):
        password = self.server.ctl_text("password", "Ann").split()[-1]
        self.server.login("Ann", password)
        self.assertNotIn(password, self.server.log + str(self.server.ctl("audit")))

    def test_halting_a_fight_and_a_room(self):
        self.ann.ask("kill ox")
        self.bob.ask("kill goat")
        first, second = self.server.ctl("fights")
        self.server.ctl("halt", first["id"])
        self.assertEqual([fight["id"] for fight in self.server.ctl("fights")], [second["id"]])
        self.server.ctl("halt", "test/yard")
        self.assertEqual(self.server.ctl("fights"), [])

    def test_a_timed_shutdown_warns_and_can_be_cancelled(self):
        self.server.ctl("shutdown", "5m")
        self.ann.expect("5 minutes")
        self.server.ctl("shutdown", "cancel")
        self.ann.expect("cancelled")
        self.server.ctl("shutdown", "1s")
        self.assertIn("shutting down", self.ann.expect_closed())
        self.server.wait()

    def test_each_line_of_the_log_has_a_time_and_no_controls(self):
        self.server.ctl("eval", 'fray.after(0, function() print("a\\27[2J\\rb\\nforged") end)')
        wait_until(lambda: "forged" in self.server.log)
        for line in self.server.log.splitlines():
            self.assertRegex(line, r"^\d{4}-\d\d-\d\d.\d\d:\d\d:\d\d[^\x00-\x1f]*$")


class Metrics(FrayTest):
    def test_they_have_a_port_of_their_own(self):
        server = self.serve(YARD, "--metrics-port", 0)
        server.create("Ann").ask("kill ox")
        fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
        with fetch(f"http://127.0.0.1:{server.ports['metrics']}/metrics") as response:
            figures = dict(re.findall(r"^(fray_\w+) (\S+)$", response.read().decode(), re.M))
        self.assertEqual((figures["fray_players"], figures["fray_fights"]), ("1", "1"))
        self.assertGreater(int(figures["fray_command_latency_seconds_count"]), 0)
        self.assertLessEqual({"fray_write_queue", "fray_loop_lag_seconds_sum"}, set(figures))
        with self.assertRaisesRegex(urllib.error.HTTPError, "404"):
            fetch(f"http://127.0.0.1:{server.ports['the web']}/metrics")


class Proxies(FrayTest):
    def test_a_named_proxy_gives_the_players_address(self):
        server = self.serve(YARD, "--proxies", "127.0.0.1")
        server.ctl("ban", "198.51.100.0/24")
        ann, banned, bare = server.connect(), server.connect(), server.connect()
        ann.send("PROXY TCP4 192.0.2.7 192.0.2.1 5000 4000")
        ann.create("Ann")
        self.assertEqual(server.ctl("who")[0]["address"], "192.0.2.7")
        banned.send("PROXY TCP4 198.51.100.9 192.0.2.1 5000 4000")
        self.assertIn("banned", banned.expect_closed())
        bare.send("Bob")
        self.assertIn("PROXY header", bare.expect_closed())
        cut_short = server.connect()
        cut_short.send_raw(b"PROXY TCP4 192.0")
        cut_short.socket.shutdown(socket.SHUT_WR)
        self.assertEqual(cut_short.expect_closed(), "")

    def test_anyone_elses_header_is_just_a_bad_name(self):
        server = self.serve(YARD, "--proxies", "192.0.2.1")
        ann = server.connect()
        ann.send("PROXY TCP4 192.0.2.7 192.0.2.1 5000 4000")
        ann.expect("A name is")
        ann.create("Ann")
        self.assertEqual(server.ctl("who")[0]["address"], "127.0.0.1")
