"""A player who comes and goes, types anything, and leaves badly as often as well."""

import contextlib
import random
import re
import time
from typing import TYPE_CHECKING

from harness import PASSWORD, Client
from harness.links import open_link
from links import TRANSPORTS, connect
from phrasebook import fill_in, nouns_in

if TYPE_CHECKING:
    from soak import Soak

COMMANDS_A_VISIT = 60
GMCP_MESSAGES = [
    b"Core.Ping", b'Core.Supports.Set ["Char 1"]', b'Core.Supports.Add ["Room 1","Fray 1"]',
    b"Fray.Replay.List", b'Fray.Replay.Get {"id":1}', b'Char.Login.Credentials {"account":',
]


class Bot:
    def __init__(self, soak: "Soak", name: str) -> None:
        self.soak = soak
        self.name = name
        self.dice = random.Random(f"{soak.seed} {name}")
        self.nouns: list[str] = []

    def visit(self) -> None:
        """Fails if the server stops answering, unless a restart has come between."""
        restarts = self.soak.restart_marks
        transport = self.dice.choice(list(TRANSPORTS))
        try:
            with contextlib.closing(connect(self.soak.server, transport, self.soak.chain)) as link:
                link.login(self.name)
                self.play(link, self.dice.choice(list(self.soak.places)))
                self.soak.note("transport", transport)
                ending = self.dice.choice(ENDINGS)
                with contextlib.suppress(OSError):  # the server may well hang up on these
                    ending(self, link)
                self.soak.note("ending", ending.__name__)
        except (AssertionError, OSError):
            if restarts == self.soak.restart_marks and restarts % 2 == 0:
                raise

    def play(self, link: Client, place: str) -> None:
        room = self.dice.choice(self.soak.rooms) if place == self.soak.ANYWHERE else place
        link.send("stand", "width 0", f"@goto {room}", "inventory", "equipment")
        self.nouns = nouns_in(link.sync())
        present = re.findall(r"(\w+) is here", link.ask("look"))
        link.send(f"kill {self.dice.choice(present or ['rat'])}", "@fights")
        for controller in re.findall(r"^\d+ +\S+ +(?:\w+/)?(\w+)", link.sync(), re.MULTILINE):
            self.soak.note("controller", controller)
        self.soak.note("place", place)
        usages = self.soak.places[place]
        for _ in range(COMMANDS_A_VISIT):
            name = self.dice.choice(self.soak.choices[place])
            line = fill_in(self.dice.choice(usages[name]), self.dice, self.nouns, self.soak.names)
            link.send(line, *([PASSWORD] * 3 if name == "password" else []))
            if self.dice.random() < 0.05:
                link.send_raw(b"\xff\xfa\xc9" + self.dice.choice(GMCP_MESSAGES) + b"\xff\xf0")
            self.nouns = [*self.nouns, *nouns_in(link.sync())][-12:]
            self.soak.note("command", name)
            time.sleep(self.soak.pause)

    def quit(self, link: Client) -> None:
        link.send("quit", "help zzstillhere")
        link.read_until(lambda: link.closed or "zzstillhere" in link.screen.text, "an answer")
        self.soak.note("command", "quit")

    def drop_the_link(self, link: Client) -> None:
        link.send(self.dice.choice(["save", "fights", "replay", f"password\r\n{PASSWORD}"]))

    def be_taken_over(self, link: Client) -> None:
        link.send("save")
        with contextlib.closing(connect(self.soak.server, "telnet", self.soak.chain)) as second:
            second.login(self.name)
            link.expect_closed()

    def read_slowly(self, link: Client) -> None:
        """Asks for about 1 KB a line. The most is enough to be cut off for it."""
        link.send(*["help"] * self.dice.choice([50, 50, 300, 300, 300, 7000]))
        link.socket.settimeout(5 * self.soak.pause)
        for _ in range(10):
            time.sleep(5 * self.soak.pause)
            link.socket.recv(64)

    def send_rubbish(self, link: Client) -> None:
        link.send("x" * 5000)
        link.send_raw(self.dice.randbytes(self.dice.randrange(1, 20000)))
        service = self.dice.choice(list(self.soak.server.ports))
        port = service.replace(" over TLS", "") if self.dice.random() < 0.5 else service
        with open_link(self.soak.server, port, self.soak.chain) as stranger:
            stranger.sendall(self.dice.randbytes(self.dice.randrange(1, 3000)))


ENDINGS = [Bot.quit, Bot.drop_the_link, Bot.be_taken_over, Bot.read_slowly, Bot.send_rubbish]
