"""Finding and running programs."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Mapping

from .waiting import TIMEOUT

PROJECT = Path(__file__).resolve().parents[3]
FRAY = Path(os.environ.get("FRAY_BIN", PROJECT / "build" / "fray")).resolve()

SANITIZER_REPORT = re.compile(r"(ERROR|WARNING): \w+Sanitizer|:\d+:\d+: runtime error: ")


def find_program(name: str) -> str:
    """The path of a program that a test needs. Debian keeps MUD clients in /usr/games."""
    path = shutil.which(name) or shutil.which(name, path="/usr/games")
    if not path:
        raise AssertionError(f"{name} is not installed: see packages.txt")
    return path


def write_files(folder: Path, files: Mapping[str, str | bytes]) -> Path:
    """Writes {"zone/name.lua": content} under `folder`, and returns it."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def environment(home: Path | str, extra: Mapping[str, str] | None) -> dict[str, str]:
    """Keeps a test away from the data of whoever runs it."""
    inherited = {name: value for name, value in os.environ.items() if name != "FRAY_DATA"}
    return {**inherited, "XDG_DATA_HOME": str(home), **(extra or {})}


def check_ending(what: str, status: int, expected: int | None, output: str) -> None:
    """Fails on a sanitizer's report or the wrong status. With None, any but a crash will do."""
    if SANITIZER_REPORT.search(output):
        raise AssertionError(f"a sanitizer reported on {what}:\n{output}")
    if status != expected and (expected is not None or status < 0):
        raise AssertionError(f"{what} ended with status {status}:\n{output}")


def run_fray(*arguments: object, status: int | None = 0, env: Mapping[str, str] | None = None,
             cwd: Path | None = None, stdin: str = "") -> subprocess.CompletedProcess[str]:
    """Runs `fray`, which must end with `status`."""
    words = [str(argument) for argument in arguments]
    with tempfile.TemporaryDirectory(prefix="fray-") as home:
        result = subprocess.run(
            [FRAY, *words], env=environment(home, env), capture_output=True, encoding="utf-8",
            errors="backslashreplace", cwd=cwd, input=stdin, timeout=TIMEOUT)
    check_ending(" ".join(["fray", *words]), result.returncode, status,
                 result.stdout + result.stderr)
    return result
