"""A real terminal program, run under a tmux of its own."""

import subprocess
from pathlib import Path

from .program import environment, find_program
from .waiting import wait_until

# The last of a program's output can be read after it has ended, even after a Ctrl-C.
STAY_OPEN = 'trap : INT; "$@"; exec cat'


class Terminal:
    def __init__(self, folder: Path, program: str, *arguments: object, width: int = 80) -> None:
        self._folder = folder
        self._tmux("new-session", "-d", "-x", width, "-y", 200, "--",
                   "sh", "-c", STAY_OPEN, "sh", find_program(program), *arguments)

    def close(self) -> None:
        self._tmux("kill-server")

    def screen(self, colours: bool = False) -> str:
        return self._tmux("capture-pane", "-p", "-J", *(["-e"] if colours else []))

    def expect(self, wanted: str, times: int = 1) -> None:
        try:
            wait_until(lambda: self.screen().count(wanted) >= times, repr(wanted))
        except AssertionError as error:
            raise AssertionError(f"{error} in:\n{self.screen().rstrip()}") from None

    def press(self, key: str) -> None:
        self._tmux("send-keys", key)

    def enter(self, line: str) -> None:
        self._tmux("send-keys", "-l", line)
        self.press("Enter")

    def _tmux(self, *arguments: object) -> str:
        words = [find_program("tmux"), "-u", "-f", "/dev/null", "-S", "tmux.sock", *arguments]
        settings = {"HOME": str(self._folder), "LC_ALL": "C.UTF-8"}
        return subprocess.run([str(word) for word in words], cwd=self._folder, check=True,
                              env=environment(self._folder, settings), capture_output=True,
                              encoding="utf-8", errors="replace").stdout
