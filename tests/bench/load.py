"""Runs the load generator against one server. Each is pinned to a core of its own."""

import json
import os
import shlex
import socket
import subprocess
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Callable, Iterator, Sequence

from harness import FRAY, PASSWORD, Server, wait_until

Figures = dict[str, float]

TOOLS = FRAY.parent / "tests" / "bench"
CORES = sorted(os.sched_getaffinity(0))
ON_SERVER_CORE = ("taskset", "-c", str(CORES[0]))
ON_GENERATOR_CORE = ("taskset", "-c", str(CORES[-1]))

NAME_STEP = "Name: =>{name}"
CREATION_STEPS = [NAME_STEP, "(y/n) =>y", f"Password: =>{PASSWORD}",
                  f"Repeat password: =>{PASSWORD}", "Class: =>warrior"]


@dataclass(frozen=True)
class Load:
    clients: int
    rate: float = 1  # commands a second from each client; 0 is a closed loop
    setup: Sequence[str] = ()
    command: str = "look"
    until: str = "Exits:"
    via: str = "telnet"
    in_flight: int = 50


def generate(load: Load, port: int, pid: int, steps: Sequence[str], seconds: float,
             meanwhile: Callable[[], Figures] = dict) -> Figures:
    flags = {"port": port, "pid": pid, "clients": load.clients, "rate": load.rate,
             "seconds": seconds, "command": load.command, "until": load.until, "via": load.via,
             "inflight": load.in_flight, "login-seconds": 180, "settle": 2}
    words = [f"--{flag}={value}" for flag, value in flags.items()]
    words += [f"--step={step}" for step in steps] + [f"--setup={line}" for line in load.setup]
    with subprocess.Popen([*ON_GENERATOR_CORE, TOOLS / "mudload", *words], text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.PIPE) as generator:
        assert generator.stderr and generator.stdout
        generator.stderr.readline()  # the timed run has begun
        extra = meanwhile()
        return {**json.load(generator.stdout), **extra}


@contextmanager
def fray(world: dict[str, str], *flags: object, load_test: bool = True) -> Iterator[Server]:
    """With the default round, and with saving and recording on."""
    with closing(Server(world, *flags, round_ms=2000, load_test=load_test,
                        command=(*ON_SERVER_CORE, FRAY))) as server:
        server.start()
        yield server


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as placeholder:
        return int(placeholder.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def measure_other(command: str, load: Load, seconds: float) -> Figures:
    """Of a server that asks only for a name. `command` has {port} in it."""
    port = free_port()
    with subprocess.Popen([*ON_SERVER_CORE, *shlex.split(command.format(port=port))],
                          stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            wait_until(lambda: is_listening(port), f"{command} to listen")
            return generate(load, port, server.pid, [NAME_STEP], seconds)
        finally:
            server.kill()
