"""Other tests are only as good as the harness's ability to fail."""

import signal
import socket
import unittest

from harness import Client
from harness.program import check_ending


class Reading(unittest.TestCase):
    def setUp(self):
        near, self.far = socket.socketpair()
        self.client = Client(near)
        self.addCleanup(near.close)
        self.addCleanup(self.far.close)

    def test_telnet_and_colour_are_taken_apart_however_they_are_split(self):
        stream = (b"\xff\xfb\x01\x1b[1;31m\xc5\xbcar\x1b[0m\r\n\xff\xfa\xc9a\xff\xffb\xff\xf0"
                  b"\x1b[2J> \xff\xf9")
        for byte in stream:
            self.client.screen.feed(bytes([byte]))
        self.assertEqual(self.client.screen.text, "\u017car\n\x1b[2J> ")
        self.assertEqual(self.client.screen.commands, [b"\xff\xfb\x01", b"\xff\xf9"])
        self.assertEqual(self.client.screen.subnegotiations, [(201, b"a\xffb")])

    def test_expect_reads_forward_and_across_wrapped_lines(self):
        self.far.sendall(b"A rat\r\ndies. Bye.")
        self.far.close()
        self.assertEqual(self.client.expect("rat dies."), "A rat\ndies.")
        with self.assertRaisesRegex(AssertionError, "the link closed"):
            self.client.expect("rat")
        self.assertEqual(self.client.expect_closed(), " Bye.")

    def test_expect_gives_up(self):
        with self.assertRaisesRegex(AssertionError, "s passed"):
            self.client.expect("rat", timeout=0.01)

    def test_expect_no_fails_on_what_was_said(self):
        self.far.sendall(b"Ann hits.\r\nNo help on zzsync1z.\r\n> \r\nNo help on zzsync2z.\r\n> ")
        with self.assertRaisesRegex(AssertionError, "should not have seen"):
            self.client.expect_no("Ann hits")
        self.client.expect_no("Ann hits")


class Endings(unittest.TestCase):
    def test_crashes_and_sanitizer_reports_fail(self):
        for status, expected, output in [
            (-signal.SIGSEGV, None, ""),
            (1, 0, ""),
            (1, 1, "==7==ERROR: LeakSanitizer: detected memory leaks"),
            (1, None, "dice.c:3:9: runtime error: signed integer overflow"),
        ]:
            with self.subTest(output), self.assertRaises(AssertionError):
                check_ending("fray", status, expected, output)
