"""A `fray serve` with a world and a data folder of its own."""

import json
import re
import signal
import socket
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Mapping, Sequence

from .client import PASSWORD, Client
from .program import FRAY, check_ending, environment, run_fray, write_files
from .waiting import TIMEOUT, wait_until

# Lua text for the zone "test"; {"zone/file.lua": text}; a folder; or None for the bundled world.
World = str | Mapping[str, str | bytes] | Path | None

LISTENING = re.compile(r"Listening for (.+?) on \S*?:(\d+)(?:[/ ].*)?$", re.MULTILINE)


class Server:
    process: subprocess.Popen[bytes]

    def __init__(self, world: World, *flags: object, round_ms: int = 50, load_test: bool = True,
                 env: Mapping[str, str] | None = None,
                 command: Sequence[str | Path] = (FRAY,)) -> None:
        self._temporary = tempfile.TemporaryDirectory(prefix="fray-")
        self.folder = Path(self._temporary.name)
        self.data = self.folder / "data"
        self.rooms = self._lay_out(world)
        self.command = command
        self.flags = [*flags, "--round-ms", round_ms, *(["--load-test"] if load_test else [])]
        self.ports: dict[str, int] = {}  # "telnet", "TLS", "the web"
        self._env = environment(self.folder, env)
        self._running = False
        self._clients: list[Client] = []

    @property
    def port(self) -> int:
        return self.ports["telnet"]

    @property
    def log(self) -> str:
        """Standard output and standard error since the last start."""
        return (self.folder / "log").read_text("utf-8", errors="backslashreplace")

    def start(self) -> None:
        rooms = ["--rooms", self.rooms] if self.rooms else []
        port = [] if "--port" in self.flags else ["--port", 0]
        words = [*self.command, "serve", "--data", self.data, *rooms, *port, *self.flags]
        with open(self.folder / "log", "wb") as log:
            self.process = subprocess.Popen(
                [str(word) for word in words], cwd=self.folder, env=self._env,
                stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        self._running = True
        wait_until(self._is_ready, "the server to start")

    def wait(self, status: int = 0) -> None:
        """Waits for the server to end with `status`, as after `ctl("shutdown")`."""
        self._running = False
        try:
            self.process.wait(TIMEOUT)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
            raise AssertionError(f"the server did not stop:\n{self.log}") from None
        check_ending("the server", self.process.returncode, status, self.log)

    def stop(self, how: signal.Signals = signal.SIGTERM) -> None:
        self.process.send_signal(how)
        self.wait()

    def kill(self) -> None:
        """kill -9. `start` brings the server back on the same data."""
        self.process.kill()
        self.wait(-signal.SIGKILL)

    def restart(self) -> None:
        self.stop()
        self.start()

    def close(self) -> None:
        """Stops the server, failing if it crashed or leaked, and removes its folder."""
        with self._temporary:
            for client in self._clients:
                client.close()
            if self._running:
                self.stop()

    def ctl(self, *arguments: object) -> Any:
        """The parsed answer to a `fray ctl --json` command that must succeed."""
        return json.loads(run_fray("ctl", "--data", self.data, "--json", *arguments).stdout)

    def ctl_text(self, *arguments: object, status: int = 0) -> str:
        """All that a `fray ctl` command prints. Pass status=1 for one that must be refused."""
        result = run_fray("ctl", "--data", self.data, *arguments, status=status)
        return result.stdout + result.stderr

    def connect(self, host: str = "127.0.0.1") -> Client:
        connection = socket.create_connection((host, self.port), TIMEOUT)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._clients.append(Client(connection))
        return self._clients[-1]

    def create(self, name: str, role: str = "warrior", password: str = PASSWORD) -> Client:
        """A new character, at its first prompt."""
        client = self.connect()
        client.create(name, role, password)
        return client

    def login(self, name: str, password: str = PASSWORD) -> Client:
        """A known character, at its first prompt."""
        client = self.connect()
        client.login(name, password)
        return client

    def _lay_out(self, world: World) -> Path | None:
        if world is None or isinstance(world, Path):
            return world and world.resolve()
        files = {"test/world.lua": world} if isinstance(world, str) else world
        return write_files(self.folder / "rooms", files)

    def _is_ready(self) -> bool:
        if self.process.poll() is not None:
            self._running = False
            raise AssertionError(f"the server did not start:\n{self.log}")
        self.ports = {service: int(port) for service, port in LISTENING.findall(self.log)}
        return "telnet" in self.ports
