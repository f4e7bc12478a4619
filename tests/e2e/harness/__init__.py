"""Drives the real `fray` over real sockets.

    class Fighting(FrayTest):
        def test_a_bystander_sees_no_blows(self):
            server = self.serve('room "yard" { start = true, monsters = { "rat" } } ...')
            ann, bob = server.create("Ann"), server.create("Bob")
            ann.send("kill rat")
            ann.expect("You hit a rat")
            bob.expect_no("Ann hits")
            self.assertEqual(server.ctl("status")["fights"], 1)

The binary is $FRAY_BIN, or else build/fray.
"""

from .case import FrayTest
from .client import PASSWORD, PROMPT, Client
from .program import FRAY, PROJECT, find_program, run_fray, write_files
from .server import Server
from .waiting import TIMEOUT, wait_until

__all__ = [
    "FRAY", "PASSWORD", "PROJECT", "PROMPT", "TIMEOUT", "Client", "FrayTest", "Server",
    "find_program", "run_fray", "wait_until", "write_files",
]
