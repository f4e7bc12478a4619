"""Waiting on conditions, never for a fixed time."""

import os
import time
from typing import Callable, TypeVar

T = TypeVar("T")

# Only a failing test waits this long, so it can allow for a very busy machine.
TIMEOUT = float(os.environ.get("FRAY_TEST_TIMEOUT", 60))


def wait_until(condition: Callable[[], T | None], what: str = "a condition",
               timeout: float = TIMEOUT) -> T:
    """Returns the first true value that `condition` gives."""
    deadline = time.monotonic() + timeout
    pause = 0.005
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited {timeout:g} s for {what}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.1)
    return value
