"""Sets bots loose on the bundled world, while an owner reloads, backs up and restarts it."""

import argparse
import itertools
import re
import statistics
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Callable

from bot import ENDINGS, Bot
from harness import PROJECT, Server, run_fray
from harness.links import make_certificate
from links import TRANSPORTS
from phrasebook import read_usages

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon"]
CLASSES = ["warrior", "rogue", "sorcerer"]

# A room for each controller, and one where players may fight each other.
ROOMS = ["keep/cellar", "trials/den", "trials/story", "trials/ruin", "trials/gallery", "arena/sand"]

# These come up more often than the rest, or there would be little fighting or carrying.
FAVOURITES = ["kill", "fight", "journey", "move", "get", "loot", "stand", "party", "assist"]

# What players drop is kept for ever. Swept away, it cannot be mistaken for a leak.
SWEEP = """for _, room in ipairs(fray.rooms()) do
  for _, item in ipairs(room:items()) do pcall(item.destroy, item) end
end"""


class Soak:
    ANYWHERE = "any room"

    def __init__(self, seed: int, pause: float) -> None:
        """`pause` is the seconds that a bot waits after each command."""
        self.seed, self.pause, self.names = seed, pause, NAMES
        self._folder = tempfile.TemporaryDirectory(prefix="fray-")
        self.chain, key = Path(self._folder.name, "chain.pem"), Path(self._folder.name, "key.pem")
        make_certificate(self.chain, key)
        self.server = Server(PROJECT / "rooms", "--seed", seed, "--tls-port", 0,
                             "--web-tls-port", 0, "--tls-cert", self.chain, "--tls-key", key,
                             "--link-dead-seconds", 0, "--recordings-mb", 2, round_ms=100)
        self.rooms = [f"{path.parent.name}/{name}" for path in PROJECT.glob("rooms/*/*.lua")
                      for name in re.findall(r'^room "(\w+)"', path.read_text(), re.MULTILINE)]
        self.places: dict[str, dict[str, list[str]]] = {}  # the usages of each one's commands
        self.choices: dict[str, list[str]] = {}
        self.restart_marks = 0  # odd during a restart
        self.memory: list[int] = []  # resident KB, from the restart on
        self.counts: Counter[tuple[str, str]] = Counter()
        self._counting = threading.Lock()
        self._stopping = threading.Event()

    def note(self, kind: str, name: str) -> None:
        with self._counting:
            self.counts[kind, name] += 1

    def total(self, kind: str) -> int:
        return sum(count for (each, _), count in self.counts.items() if each == kind)

    def missing(self) -> list[tuple[str, str]]:
        """All that a whole soak does, and this one has not done yet."""
        wanted = {
            "command": {name for usages in self.places.values() for name in usages},
            "place": self.places, "transport": TRANSPORTS,
            "ending": [ending.__name__ for ending in ENDINGS],
            "owner": ["reload", "backup", "restart"],
            "controller": ["standard", "d20", "hex", "first_blood"],
        }
        return [(kind, name) for kind, names in wanted.items() for name in names
                if not self.counts[kind, name]]

    def run(self, is_enough: Callable[[], bool]) -> None:
        """Fails on a crash, a sanitizer's report, an error in the log or a bot left waiting."""
        with self._folder:
            try:
                self.server.start()
                self._prepare()
                self._play(is_enough)
                self.server.stop()
                if errors := re.findall(r"^\S+ error\b.*", self.server.log, re.MULTILINE | re.I):
                    raise AssertionError("the server logged errors:\n" + "\n".join(errors[:20]))
            finally:
                self.server.close()

    def _prepare(self) -> None:
        for name, role in zip(NAMES, itertools.cycle(CLASSES)):
            reader = self.server.create(name, role)
            self.server.ctl("grant", name, "builder")
            if name not in NAMES[:len(CLASSES)]:
                continue
            reader.send("width 0")
            for room in ROOMS:
                reader.send(f"@goto {room}")
                self.places.setdefault(room, {}).update(read_usages(reader))
        self.places[self.ANYWHERE] = self.places[ROOMS[0]]
        for place, usages in self.places.items():
            favourites = [name for name in FAVOURITES if name in usages]
            self.choices[place] = sorted(set(usages) - {"quit"}) + 5 * favourites

    def _play(self, is_enough: Callable[[], bool]) -> None:
        def repeat(act: Callable[[], None]) -> None:
            while not self._stopping.is_set():
                act()

        acts = [Bot(self, name).visit for name in NAMES] + [self._look_after]
        with ThreadPoolExecutor(len(acts)) as pool:
            running = [pool.submit(repeat, act) for act in acts]
            try:
                while not wait(running, 0.2, FIRST_COMPLETED).done and not is_enough():
                    pass
            finally:
                self._stopping.set()
        failures = [error for each in running if (error := each.exception())]
        if failures:
            raise AssertionError("\n\n".join(map(str, failures))) from failures[0]

    def _look_after(self) -> None:
        """One turn of the owner's chores. The restart is early, so that memory has time to grow."""
        turn = self.counts["owner", "reload"]
        name = NAMES[turn % len(NAMES)]
        chores: list[list[object]] = [
            ["reload"], ["set", name, "gold", 500], ["backup", self.server.folder / "backup.db"],
            ["set", name, "level", 1 + turn % 7], ["show", name], ["leaders"], ["who"],
            ["eval", SWEEP], ["audit"], ["save"],
        ]
        for chore in chores:
            self.server.ctl(*chore)
            self.note("owner", str(chore[0]))
            self._stopping.wait(30 * self.pause)
        run_fray("replay", "--data", self.server.data)
        if turn == 1:
            self.restart_marks += 1
            self.server.ctl("restart")
            self.restart_marks += 1
            self.note("owner", "restart")
        elif turn > 1:
            status = Path(f"/proc/{self.server.process.pid}/status").read_text()
            self.memory.append(int(status.split("VmRSS:")[1].split()[0]))


def median_by_quarter(samples: list[int]) -> list[int]:
    size = len(samples) / 4
    return [statistics.median_low(samples[round(i * size):round((i + 1) * size)]) for i in range(4)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--flat", action="store_true",
                        help="fail if memory grows by over 5%% from the second quarter to the last")
    flags = parser.parse_args()

    soak = Soak(flags.seed, pause=0.03)
    end: float = time.monotonic() + 60 * flags.minutes
    soak.run(lambda: time.monotonic() > end)
    print(f"{soak.total('command')} commands in {soak.total('ending')} visits;",
          f"{soak.counts['owner', 'reload']} reloads; {soak.counts['owner', 'backup']} backups")
    if soak.missing() or len(soak.memory) < 4:
        raise SystemExit(f"Too short a run to do everything. Not done: {soak.missing()}")
    quarters = median_by_quarter(soak.memory)
    print("Median resident KB by quarter:", *quarters)
    if flags.flat and quarters[3] > 1.05 * quarters[1]:
        raise SystemExit("Memory is not flat.")


if __name__ == "__main__":
    main()
