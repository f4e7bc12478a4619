"""The base of every end-to-end test."""

import tempfile
import unittest
from pathlib import Path
from typing import Any

from .server import Server, World


class FrayTest(unittest.TestCase):
    def serve(self, world: World, *flags: object, **options: Any) -> Server:
        """A running Server. The test fails unless it also stops cleanly afterwards."""
        server = Server(world, *flags, **options)
        self.addCleanup(server.close)
        server.start()
        return server

    def temporary_folder(self) -> Path:
        folder = tempfile.TemporaryDirectory(prefix="fray-")
        self.addCleanup(folder.cleanup)
        return Path(folder.name)
