"""What a client or an owner gets wrong has a clear answer, and costs nobody anything."""

import os
import re
import signal
import socket
import sqlite3
import struct
from contextlib import closing
from pathlib import Path

from harness import PASSWORD, FrayTest, run_fray, wait_until, write_files
from worlds import YARD


class Typing(FrayTest):
    def setUp(self):
        self.server = self.serve(YARD)
        self.ann, self.bob = self.server.create("Ann"), self.server.create("Bob")

    def test_a_long_line_is_refused_and_the_next_one_runs(self):
        self.ann.send("say " + "x" * 4092, "say " + "y" * 100000, "say after")
        self.ann.expect("too long")
        heard = self.bob.expect("after")
        self.assertEqual((heard.count("x" * 10) > 0, "yyy" in heard), (True, False))

    def test_invalid_utf8_is_refused(self):
        self.ann.send_raw(b"say caf\xe9\r\n")
        self.ann.expect("not valid UTF-8")
        self.bob.expect_no("caf")

    def test_telnets_synch_costs_no_part_of_the_next_line(self):
        for flags in ((socket.MSG_OOB, 0), (0, socket.MSG_OOB)):
            self.ann.socket.send(b"\xff", flags[0])
            self.ann.socket.send(b"\xf2", flags[1])
            self.ann.send("say whole")
            self.assertIn("You say", self.ann.sync())

    def test_letters_sent_a_byte_at_a_time_arrive_whole(self):
        for byte in "say zażółć gęślą\r\n".encode():
            self.ann.send_raw(bytes([byte]))
        self.bob.expect("zażółć gęślą")

    def test_markup_and_formats_are_text_and_controls_reach_nobody(self):
        self.bob.sync()
        start = len(self.bob.raw)
        self.ann.send_raw("say {red}a{/} %s%n \a\x1b[2J\u009b\u202e\u2028b\r\n".encode())
        self.bob.expect("{red}a{/} %s%n b")
        self.assertNotRegex(bytes(self.bob.raw[start:]), rb"[\x07\x1b\x9b\xe2]")

    def test_each_line_ends_once_and_only_prompts_have_go_ahead(self):
        self.ann.ask("help")
        self.ann.ask("look")
        raw = bytes(self.ann.raw)
        self.assertNotRegex(raw, rb"\r(?!\n)|(?<!\r)\n")
        self.assertEqual(set(re.findall(rb"(..)\xff\xf9", raw)), {b": ", b") ", b"> "})

    def test_no_name_is_made_of_controls(self):
        visitor = self.server.connect()
        visitor.expect("Name: ")
        visitor.send_raw(b"\x7f\x7f\r\0")
        self.assertNotIn("y/n", visitor.expect("Name: "))

    def test_a_client_that_never_reads_is_dropped_and_keeps_its_character(self):
        self.ann.ask("get spear")
        self.ann.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        self.ann.send(*["help"] * 20000)
        self.bob.expect("Ann has lost their link")
        self.assertIn("not reading", self.server.log)
        self.assertIn("spear", self.server.login("Ann").ask("inventory"))

    def send_and_reset(self, data):
        """The server is stopped meanwhile, so that it finds the two together."""
        self.server.process.send_signal(signal.SIGSTOP)
        try:
            os.waitpid(self.server.process.pid, os.WUNTRACED)
            self.ann.send_raw(data)
            self.ann.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.ann.close()
        finally:
            self.server.process.send_signal(signal.SIGCONT)

    def bytes_on_their_way_to_ann(self):
        ends = rf":{self.server.port:04X} \w+:{self.ann.socket.getsockname()[1]:04X} \w+ (\w+):"
        return int(re.search(ends, Path("/proc/net/tcp").read_text())[1], 16)

    def test_a_line_that_comes_with_a_reset_still_runs(self):
        whole_read = 16384  # after which the server reads again at once
        self.send_and_reset(b"say farewell\r\n".ljust(whole_read))
        self.assertIn("farewell", self.bob.expect("Ann has lost their link"))

    def test_so_does_one_from_a_client_that_is_behind_with_its_reading(self):
        before, now = 0, 0
        while not now or now > before:
            self.ann.send(*["help"] * 100, "say more")
            self.bob.expect("more")
            before, now = now, self.bytes_on_their_way_to_ann()
        self.send_and_reset(b"say farewell\r\n")
        self.assertIn("farewell", self.bob.expect("Ann has lost their link"))


class Limits(FrayTest):
    def test_a_flood_is_cut_off_with_a_message_and_others_play_on(self):
        server = self.serve(YARD, load_test=False)
        ann, bob = server.create("Ann"), server.create("Bob")
        ann.send(*["score"] * 3000)
        ann.expect("Too many commands")
        self.assertIn("The Yard", bob.ask("look"))

    def test_a_paste_within_the_limit_all_runs(self):
        server = self.serve(YARD, load_test=False)
        ann = server.create("Ann")
        ann.send(*[f"say line{number}." for number in range(230)])
        self.assertEqual(ann.expect("line229.").count("line"), 230)

    def test_an_idle_login_is_closed(self):
        visitor = self.serve(YARD, "--login-seconds", 1).connect()
        self.assertIn("too long", visitor.expect_closed())

    def test_wrong_passwords_end_the_connection_and_slow_the_address(self):
        server = self.serve(YARD, load_test=False)
        server.create("Ann")
        for _ in range(2):
            guesser = server.connect()
            guesser.send("Ann", "hunter-one", "hunter-two", "hunter-three")
            self.assertIn("Too many wrong passwords", guesser.expect_closed())
        ann = server.connect()
        ann.send("Ann", PASSWORD)
        ann.expect("wait a few seconds")
        ann.expect("The Yard")
        self.assertNotIn("hunter", server.log)

    def test_one_address_has_only_so_many_connections(self):
        server = self.serve(YARD, "--max-per-address", 2, load_test=False)
        first, second = server.connect(), server.connect()
        second.expect("Name: ")
        self.assertIn("too many connections", server.connect().expect_closed())
        first.close()
        wait_until(lambda: server.ctl("status")["logging_in"] == 1)
        server.connect().expect("Name: ")

    def test_a_full_game_says_so(self):
        server = self.serve(YARD, "--max-connections", 1)
        server.connect().expect("Name: ")
        self.assertIn("full", server.connect().expect_closed())


class Starting(FrayTest):
    def refusal(self, *flags, status=1):
        return run_fray("serve", "--port", 0, *flags, status=status).stderr

    def test_a_port_in_use(self):
        port = self.serve(YARD).port
        self.assertRegex(self.refusal("--port", port), f"port {port}: address already in use")

    def test_a_data_folder_in_use(self):
        self.assertIn("in use by another", self.refusal("--data", self.serve(YARD).data))

    def test_a_broken_world(self):
        rooms = write_files(self.temporary_folder(), {"a/b.lua": '\nroom "x" { titel = "X" }'})
        self.assertRegex(self.refusal("--rooms", rooms), r"b.lua:2: .*titel.*title")
        self.assertIn("b.lua:2:", run_fray("check", "--rooms", rooms, status=1).stdout)

    def test_an_unknown_flag(self):
        self.assertIn("--round-ms", self.refusal("--round-sm", 5, status=2))

    def test_a_load_test_off_loopback(self):
        self.assertIn("loopback only", self.refusal("--load-test", "--listen", "*"))

    def test_a_newer_database_is_left_alone(self):
        server = self.serve(YARD)
        server.stop()
        with closing(sqlite3.connect(server.data / "fray.db")) as database:
            database.execute("PRAGMA user_version = 999")
        before = (server.data / "fray.db").read_bytes()
        self.assertIn("newer version", self.refusal("--data", server.data))
        self.assertEqual((server.data / "fray.db").read_bytes(), before)

    def test_ipv6(self):
        try:
            socket.create_server(("::1", 0), family=socket.AF_INET6).close()
        except OSError:
            self.skipTest("this machine has no IPv6 loopback")
        server = self.serve(YARD, "--listen", "::1")
        server.connect("::1").create("Ann")
        self.assertEqual(server.ctl("who")[0]["address"], "::1")


class Settings(FrayTest):
    def test_flags_override_the_file_which_may_be_saved_by_any_editor(self):
        text = '\ufeffname = "Château"\r\nround_ms = 7000\r\nscripts = { "my script.lua" }\r\n'
        folder = write_files(self.temporary_folder(),
                             {"settings.lua": text, "my script.lua": "started = 42"})
        server = self.serve(YARD, "--config", folder / "settings.lua", round_ms=250)
        server.connect().expect("Welcome to Château")
        self.assertEqual(server.ctl_text("eval", "started, fray.roundSeconds()").split(),
                         ["42", "0.25"])

    def test_every_fault_is_named_with_its_line(self):
        text = 'prot = 1\nport = "many"\nlisten = localhost\nport = { 1 }\n'
        folder = write_files(self.temporary_folder(), {"settings.lua": text})
        faults = run_fray("serve", "--data", folder, status=1).stderr
        self.assertRegex(faults, r"(?s):1: unknown key 'prot'; did you mean 'port'.*:2: port must"
                                 r".*:3: listen must.*:4: port takes one")

    def test_a_file_in_another_notation_is_shown_the_right_one(self):
        for text in ("round-ms = 5", "port: 4000", "# ports", "listen = 127.0.0.1"):
            folder = write_files(self.temporary_folder(), {"settings.lua": text})
            self.assertRegex(run_fray("serve", "--data", folder, status=1).stderr,
                             r"settings.lua:1: .*\n.*round_ms = 1500")

    def test_a_dry_run_refuses_what_a_start_would(self):
        file = write_files(self.temporary_folder(), {"file": ""}) / "file"
        for flags, reason in [(["--load-test", "--listen", "*"], "loopback only"),
                              (["--data", file], "Not a directory"),
                              (["--port", 5000, "--web-port", 5000], "same number"),
                              (["--web-origins", "example.org"], "https://"),
                              (["--web-origins", "https://example.org/"], "no / at the end")]:
            self.assertIn(reason, run_fray("serve", "--dry-run", *flags, status=1).stderr)
