"""What one swing of the standard controller costs, by callgrind."""

import json
import re
import subprocess

from harness import FRAY


def count(fights: int) -> tuple[int, int]:
    result = subprocess.run(
        ["valgrind", "--tool=callgrind", "--callgrind-out-file=/dev/null", FRAY, "sim", "--json",
         "--threads=1", "--seed=1", f"--fights={fights}", "warrior", "vs", "rogue"],
        capture_output=True, text=True, check=True)
    instructions = re.findall(r"Collected : (\d+)", result.stderr)[0]
    return int(instructions), json.loads(result.stdout)["swings"]


def instructions_per_swing() -> float:
    """Two runs, so that loading the world cancels out."""
    short, long = count(1000), count(21000)
    return (long[0] - short[0]) / (long[1] - short[1])
