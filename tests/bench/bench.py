"""Measures Fray beside the floor server, and then under wide and awkward loads."""

import argparse
import statistics
from dataclasses import replace
from typing import Callable

from load import CREATION_STEPS, TOOLS, Figures, Load, fray, generate, measure_other
from maps import yards
from simulator import instructions_per_swing
from wide import WIDE

PLAYERS_PER_ROOM = 10
HEADLINES = {
    "closed-loop": Load(200, rate=0),
    "idle-10000": Load(10000),
    "fight-10000": Load(10000, setup=["kill dummy"]),
}
COLUMNS = ["cpu_us", "cpu_pct", "p50_ms", "p99_ms", "max_ms", "kb_per_client", "bytes_per_reply",
           "login_s", "errors"]


def report(name: str, figures: Figures) -> None:
    cells = "".join(f"{figures[column]:>{len(column) + 2}g}" for column in COLUMNS)
    notes = " ".join(f"{key}={value:.3g}" for key, value in figures.items()
                     if key not in [*COLUMNS, "commands_per_s"])
    print(f"{name:<26}{cells}  {notes}", flush=True)


def measure_fray(load: Load, seconds: float) -> Figures:
    with fray(yards(load.clients // PLAYERS_PER_ROOM)) as server:
        return generate(load, server.port, server.process.pid, CREATION_STEPS, seconds)


def compare(name: str, load: Load, options: argparse.Namespace) -> None:
    """The servers take turns, so that a change in the machine's mood touches all alike."""
    def floor(mode: str) -> Figures:
        return measure_other(f"'{TOOLS}/floor' {{port}} {mode}", replace(load, setup=()),
                             options.seconds)

    servers: dict[str, Callable[[], Figures]] = {
        "floor": lambda: floor(""),
        "fray": lambda: measure_fray(load, options.seconds),
    }
    if load.setup:
        servers["floor+rounds"] = lambda: floor("rounds")
    if options.peer:
        peer_load = replace(load, setup=[options.peer_fight] if load.setup else ())
        servers["peer"] = lambda: measure_other(options.peer, peer_load, options.seconds)
    runs = [{who: measure() for who, measure in servers.items()} for _ in range(options.runs)]
    for who in servers:
        figures = {key: statistics.median(run[who][key] for run in runs) for key in COLUMNS}
        figures["errors"] = sum(run[who]["errors"] for run in runs)
        ratios = [run[who]["cpu_us"] / run["floor"]["cpu_us"] for run in runs]
        figures["lowest"], figures["times_floor"], figures["highest"] = (
            min(ratios), statistics.median(ratios), max(ratios))
        report(f"{name} {who}", figures)


def main() -> None:
    names = [*HEADLINES, *WIDE, "swing"]
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(names)}")
    parser.add_argument("--seconds", type=float, default=10, help="of each timed run (10)")
    parser.add_argument("--runs", type=int, default=3, help="of each comparison (3)")
    parser.add_argument("--peer", metavar="COMMAND", help="starts another server on {port}")
    parser.add_argument("--peer-fight", metavar="LINE", default="kill dummy",
                        help="what starts a fight there")
    options = parser.parse_args()
    if unknown := set(options.names) - set(names):
        parser.error(f"there is no benchmark called {unknown.pop()}")

    print(" " * 26 + "".join(f"  {column}" for column in COLUMNS))
    for name in options.names or names:
        if name in HEADLINES:
            compare(name, HEADLINES[name], options)
        elif name in WIDE:
            report(name, WIDE[name](options.seconds))
        else:
            print(f"swing: {instructions_per_swing():.0f} instructions")


if __name__ == "__main__":
    main()
