"""A player at a terminal. Like netcat, it answers no telnet option unless a test does."""

import re
import socket
import time
from typing import Callable, TypeVar

from .screen import Screen
from .waiting import TIMEOUT

T = TypeVar("T")

# Plain text, in which a space also matches a wrapped line, or a compiled pattern.
Wanted = str | re.Pattern[str]

PASSWORD = "correct horse"
PROMPT = "> "


def pattern_of(wanted: Wanted) -> re.Pattern[str]:
    if isinstance(wanted, str):
        return re.compile("(?: |\n *)".join(re.escape(word) for word in wanted.split(" ")))
    return wanted


class Client:
    """Reads forward: each `expect` looks only at what follows the last match."""

    def __init__(self, connection: socket.socket) -> None:
        self.socket = connection
        self.name = "a client"
        self.raw = bytearray()  # every byte received
        self.screen = Screen()  # the same, taken apart
        self.closed = False
        self._position = 0
        self._syncs = 0

    def send(self, *lines: str) -> None:
        self.send_raw("".join(f"{line}\r\n" for line in lines).encode())

    def send_raw(self, data: bytes) -> None:
        self.socket.settimeout(TIMEOUT)
        self.socket.sendall(data)

    def close(self) -> None:
        """Drops the link."""
        self.closed = True
        self.socket.close()

    def expect_match(self, wanted: Wanted, timeout: float = TIMEOUT) -> re.Match[str]:
        pattern = pattern_of(wanted)
        match = self.read_until(
            lambda: pattern.search(self.screen.text, self._position), repr(wanted), timeout)
        self._position = match.end()
        return match

    def expect(self, wanted: Wanted, timeout: float = TIMEOUT) -> str:
        """Returns the unread text up to the end of the match."""
        match = self.expect_match(wanted, timeout)
        return match.string[match.pos:match.end()]

    def expect_raw(self, wanted: bytes, start: int = 0) -> None:
        self.read_until(lambda: self.raw.find(wanted, start) >= 0, repr(wanted))

    def expect_closed(self) -> str:
        """Waits for the server to hang up, and returns the unread text."""
        self.read_until(lambda: self.closed, "the server to hang up")
        return self.expect(re.compile(r"\Z"))

    def expect_no(self, unwanted: Wanted) -> None:
        """Fails if `unwanted` is in anything unread that the game has said up to now."""
        text = self.sync()
        if pattern_of(unwanted).search(text):
            raise AssertionError(f"{self.name} should not have seen {unwanted!r} in:\n{text}")

    def sync(self) -> str:
        """Returns everything unread, by asking a harmless question and reading to its answer."""
        self._syncs += 1
        word = f"zzsync{self._syncs}z"
        self.send(f"help {word}")
        text = self.expect(word)
        self.expect(PROMPT)
        return text[:text.rfind("\n") + 1]

    def ask(self, line: str) -> str:
        """Sends a command that is answered at once. Returns all that came after what was unread."""
        self.sync()
        self.send(line)
        return self.sync()

    def create(self, name: str, role: str = "warrior", password: str = PASSWORD) -> str:
        """Makes a character of class `role`. Returns what it sees before its first prompt."""
        return self._enter(name, {"(y/n) ": "y", "Password: ": password,
                                  "Repeat password: ": password, "Class: ": role})

    def login(self, name: str, password: str = PASSWORD) -> str:
        """Returns what the character sees before its first prompt."""
        return self._enter(name, {"Password: ": password})

    def read_until(self, condition: Callable[[], T | None], what: str,
                   timeout: float = TIMEOUT) -> T:
        """Receives until `condition` gives a true value, and returns it."""
        deadline = time.monotonic() + timeout
        while not (value := condition()):
            left = deadline - time.monotonic()
            if self.closed or left <= 0:
                why = "the link closed" if self.closed else f"{timeout:g} s passed"
                seen, unread = self.screen.text[:self._position], self.screen.text[self._position:]
                raise AssertionError(f"{self.name} waited for {what}, but {why}\n"
                                     f"--- read:\n{seen[-600:]}\n--- unread:\n{unread[-3000:]}")
            self._receive(left)
        return value

    def _enter(self, name: str, answers: dict[str, str]) -> str:
        self.name = name
        for question, answer in {"Name: ": name, **answers}.items():
            self.expect(question)
            self.send(answer)
        return self.expect(PROMPT)

    def _receive(self, timeout: float) -> None:
        self.socket.settimeout(timeout)
        try:
            data = self.socket.recv(1 << 16)
        except TimeoutError:
            return
        except ConnectionResetError:
            data = b""
        self.closed = not data
        self.raw += data
        self.screen.feed(data)
