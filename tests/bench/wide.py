"""Loads that Fray was not tuned to, most at the usual size and at ten times that."""

import json
import re
import sqlite3
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import Callable

from harness import Server, run_fray, write_files
from load import CREATION_STEPS, Figures, Load, fray, generate
from maps import battlefields, circle_world, continent, yards

Benchmark = Callable[[float], Figures]
Chore = Callable[[Server], object]

FIGHTING = Load(1000, setup=["kill dummy"])


def slow_commands(server: Server) -> int:
    """How many of the players' commands took the server over 10 ms."""
    figures = server.ctl_text("metrics")
    within, count = re.findall(r'latency_seconds_bucket{le="(?:0.01|\+Inf)"} (\d+)', figures)
    return int(count) - int(within)


def under(server: Server, load: Load, seconds: float, chore: Chore | None = None,
          service: str = "telnet") -> Figures:
    def meanwhile() -> Figures:
        if not chore:
            return {}
        time.sleep(seconds / 5)
        started = time.monotonic()
        chore(server)
        return {"chore_s": time.monotonic() - started}

    figures = generate(load, server.ports[service], server.process.pid, CREATION_STEPS, seconds,
                       meanwhile)
    return {**figures, "over_10_ms": slow_commands(server)}


def play(world: Callable[[], dict[str, str]], load: Load, chore: Chore | None = None) -> Benchmark:
    def run(seconds: float) -> Figures:
        started = time.monotonic()
        with fray(world()) as server:
            return {"start_s": time.monotonic() - started, **under(server, load, seconds, chore)}
    return run


def transport(via: str, service: str, seconds: float) -> Figures:
    with tempfile.NamedTemporaryFile() as pem:
        subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes",
                        "-subj", "/CN=bench", "-out", pem.name, "-keyout", pem.name],
                       check=True, capture_output=True)
        with fray(yards(100), "--tls-port", 0, "--tls-cert", pem.name, "--tls-key",
                  pem.name) as server:
            return under(server, replace(FIGHTING, via=via), seconds, service=service)


def logins(seconds: float) -> Figures:
    """At the real cost of a hash, while one player measures how the game answers."""
    with fray(yards(100), "--max-per-address", 2000, load_test=False) as server:
        watcher = server.create("Watcher")
        waits: list[float] = []

        def watch() -> None:
            while server.process.poll() is None and not done:
                started = time.monotonic()
                watcher.send("score")
                watcher.expect("> ")
                waits.append(time.monotonic() - started)
                time.sleep(0.05)

        done = False
        with ThreadPoolExecutor() as pool:
            watching = pool.submit(watch)
            figures = under(server, Load(1000, in_flight=1000), seconds)
            done = True
            watching.result()
        return {**figures, "watcher_max_ms": 1000 * max(waits)}


def back_up(server: Server) -> None:
    server.ctl("backup", server.folder / "backup.db")


def rank_and_back_up(server: Server) -> None:
    server.ctl("leaders")
    back_up(server)


def stored_characters(count: int, seconds: float) -> Figures:
    """Copies of one real character. The chores are those that read them all."""
    with fray(yards(100)) as server:
        server.create("Model")
        server.stop()
        with closing(sqlite3.connect(server.data / "fray.db")) as database, database:
            numbers = (f"WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n "
                       f"WHERE i < {count}) ")
            for table in ("accounts", "characters", "items"):
                key = "character" if table == "items" else "name"
                special = {key: f"{key} || i", "serial": "serial + 1000000000 + 100 * i"}
                columns = [special.get(row[1], row[1])
                           for row in database.execute(f"PRAGMA table_info({table})")]
                database.execute(f"{numbers} INSERT INTO {table} SELECT {', '.join(columns)} "
                                 f"FROM {table}, n")
        started = time.monotonic()
        server.start()
        return {"start_s": time.monotonic() - started,
                **under(server, FIGHTING, seconds, rank_and_back_up)}


def ask(*words: str) -> Chore:
    return lambda server: server.ctl(*words)


def type_lines(*lines: str) -> Chore:
    def chore(server: Server) -> None:
        player = server.create("Extra")
        for line in lines:
            player.ask(line)
    return chore


def import_world(server: Server) -> None:
    source = write_files(server.folder / "circle", circle_world(12000))
    run_fray("import", "circle", source, server.folder / "imported")


def replay(server: Server) -> None:
    """Ends a fight, and has its recording exported in the shell and played in the game."""
    fight = server.ctl("fights")[0]["id"]
    server.ctl("halt", fight)
    player = server.create("Extra")
    player.send(f"replay {fight}")
    player.expect("dummy")
    json.loads(run_fray("replay", "--data", server.data, "--json", fight).stdout)


def sized(name: str, sizes: tuple[int, int],
          make: Callable[[int], Benchmark]) -> dict[str, Benchmark]:
    return {f"{name}-{size}": make(size) for size in sizes}


def with_chore(chore: Chore) -> Callable[[int], Benchmark]:
    return lambda n: play(partial(yards, n // 10), replace(FIGHTING, clients=n), chore)


WIDE: dict[str, Benchmark] = {
    **sized("one-room", (100, 1000), lambda n: play(partial(yards, 1), Load(n))),
    **sized("one-fight", (50, 500), lambda n: play(
        partial(yards, 1), replace(FIGHTING, clients=n))),
    **sized("fights-in-room", (20, 200), lambda n: play(
        partial(yards, 1, monsters=n), Load(n, setup=["kill {number}.dummy"]))),
    "kills": play(partial(yards, 1000, "mite"), Load(1000, command="kill mite", until="> ")),
    "d20": play(partial(yards, 100, controller="d20"), FIGHTING),
    "journey": play(partial(yards, 100, controller="journey"), Load(1000, setup=[
        "journey hero", "journey monster zombie", "journey monster skeleton", "journey begin",
        "journey fight"])),
    **sized("hex", (10, 100), lambda n: play(partial(battlefields, 100, n), Load(
        300, setup=["kill brute"], command="moves", until="> "))),
    **{via: partial(transport, via, service) for via, service in [
        ("telnet", "telnet"), ("mccp2", "telnet"), ("gmcp", "telnet"), ("tls", "TLS"),
        ("websocket", "the web")]},
    **sized("who", (1000, 10000), with_chore(type_lines(*["who"] * 10))),
    **sized("chat", (1000, 10000), with_chore(type_lines(*["chat Hello, everyone."] * 10))),
    "logins-1000": logins,
    **sized("rooms", (10000, 100000), lambda n: play(
        partial(continent, n), FIGHTING, ask("reload"))),
    **sized("characters", (10000, 100000), lambda n: partial(stored_characters, n)),
    **sized("items", (500, 5000), lambda n: play(
        partial(yards, 1, items=n), Load(100), type_lines("get all", "inventory", "drop all"))),
    **sized("reload", (1000, 10000), with_chore(ask("reload"))),
    **sized("backup", (1000, 10000), with_chore(back_up)),
    **sized("restart", (1000, 10000), with_chore(ask("restart"))),
    **sized("import", (1000, 10000), with_chore(import_world)),
    **sized("replay", (1000, 10000), with_chore(replay)),
}
