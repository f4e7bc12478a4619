"""Headless Chromium, driven over its DevTools pipe with real key presses and clicks."""

import json
import os
import select
import shutil
import subprocess
from pathlib import Path
from typing import Any

from .program import find_program
from .waiting import TIMEOUT, wait_until

FLAGS = [
    "--headless", "--remote-debugging-pipe", "--no-sandbox", "--disable-gpu", "--no-first-run",
    "--disable-dev-shm-usage", "--disable-background-networking", "--disable-component-update",
    "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
KEY_CODES = {"Enter": 13, "Tab": 9, "Escape": 27, "Home": 36, "End": 35, "ArrowUp": 38}


class Browser:
    def __init__(self, folder: Path) -> None:
        program = shutil.which("chromium-browser") or find_program("chromium")
        self._process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", program, *FLAGS,
             f"--user-data-dir={folder}"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.problems: list[Any] = []  # uncaught errors, and whatever the page failed to load
        self._received = b""
        self._calls = 0
        self._session: dict[str, str] = {}
        target = self._call("Target.createTarget", url="about:blank")
        self._session = self._call("Target.attachToTarget", flatten=True, **target)
        for domain in ("Runtime", "Log"):
            self._call(f"{domain}.enable")
        self._call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.resize(1200, 760)

    def close(self) -> None:
        self._process.communicate(b'{"id": 0, "method": "Browser.close"}\0', TIMEOUT)

    def open(self, url: str) -> None:
        self._call("Page.navigate", url=url)

    def resize(self, width: int, height: int) -> None:
        self._call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                   deviceScaleFactor=1, mobile=False)

    def evaluate(self, expression: str) -> Any:
        answer = self._call("Runtime.evaluate", expression=expression, returnByValue=True)
        return answer["result"].get("value")

    def text(self, selector: str) -> str:
        """With each run of white space as one space."""
        found = self.evaluate(f"document.querySelector({json.dumps(selector)})?.textContent")
        return " ".join((found or "").split())

    def expect(self, selector: str, wanted: str) -> None:
        try:
            wait_until(lambda: wanted in self.text(selector), f"{wanted!r} in {selector}")
        except AssertionError as error:
            raise AssertionError(f"{error}: {self.text(selector)} {self.problems}") from None

    def press(self, key: str) -> None:
        for kind in ("keyDown", "keyUp"):
            self._call("Input.dispatchKeyEvent", type=kind, key=key, code=key,
                       windowsVirtualKeyCode=KEY_CODES[key], text="\r" if key == "Enter" else "")

    def enter(self, line: str) -> None:
        """Types into whatever has the focus."""
        self._call("Input.insertText", text=line)
        self.press("Enter")

    def click(self, selector: str) -> None:
        middle = f"""(box => box?.width && {{x: box.x + box.width / 2, y: box.y + box.height / 2}})(
            document.querySelector({json.dumps(selector)})?.getBoundingClientRect())"""
        point = wait_until(lambda: dict(self.evaluate(middle) or {}), selector)
        for kind in ("mousePressed", "mouseReleased"):
            self._call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **point)

    def _call(self, method: str, **parameters: object) -> Any:
        assert self._process.stdin
        self._calls += 1
        request = {"id": self._calls, "method": method, "params": parameters, **self._session}
        self._process.stdin.write(json.dumps(request).encode() + b"\0")
        self._process.stdin.flush()
        while (message := self._read()).get("id") != self._calls:
            level = message.get("params", {}).get("entry", {}).get("level")
            if message.get("method") == "Runtime.exceptionThrown" or level == "error":
                self.problems.append(message["params"])
        if "error" in message:
            raise AssertionError(f"{method} failed: {message['error']}")
        return message["result"]

    def _read(self) -> Any:
        assert self._process.stdout
        while b"\0" not in self._received:
            ready, _, _ = select.select([self._process.stdout], [], [], TIMEOUT)
            if not (more := ready and os.read(ready[0].fileno(), 1 << 16)):
                raise AssertionError("Chromium has stopped answering")
            self._received += more
        message, _, self._received = self._received.partition(b"\0")
        return json.loads(message)
