"""Makes up commands from the game's own help, so that a new command is soaked with the rest."""

import random
import re
from typing import Iterable

from harness import Client

# An alias with one of these names would leave a bot unable to keep in step with the game.
RESERVED = {"help", "password", "quit"}
NUMBERS = ["0", "1", "2", "3", "10", "50", "80", "-1", "99999999999"]


def commands_in(listing: str) -> set[str]:
    """The commands that `help` lists, in rows such as "Looking    look, examine"."""
    rows = re.findall(r"^(\w+(?: here)?)  +([a-z0-9]+(?:, \S+)*)$", listing, re.MULTILINE)
    return {name for heading, names in rows if heading != "Topics" for name in names.split(", ")}


def read_usages(reader: Client) -> dict[str, list[str]]:
    """The forms of each command that the reader could use where they stand."""
    usages = {}
    for name in commands_in(reader.ask("help")):
        forms = re.findall(rf"^(?:Usage: | +)({name}\b.*)$", reader.ask(f"help {name}"),
                           re.MULTILINE)
        usages[name] = forms or [name]
    return usages


def nouns_in(text: str) -> list[str]:
    """The last word of each "a rusty spear"."""
    nouns = re.findall(r"\b(?:an?|the) (?:[a-z]+ ){0,3}?([a-z]+)(?: is| lies|[.,\n])", text.lower())
    return sorted(set(nouns) - RESERVED)


def fill_in(usage: str, dice: random.Random, nouns: list[str], players: Iterable[str]) -> str:
    """Turns "get ITEM [from] CONTAINER" into "get spear corpse"."""
    choices = {
        "NAME": list(players), "NUMBER": NUMBERS, "AMOUNT": NUMBERS, "PERCENT": NUMBERS,
        "COLUMNS": NUMBERS, "DIRECTION": ["north", "east", "south", "west", "up", "down"],
        "HEX": [f"{column}{row}" for column in "cdefgh" for row in range(3, 10)],
        "TEXT": ["hello", "héllo 世界", "{red}%s%n", "look;score", "x" * 300],
    }
    anything = [*nouns, *nouns, "corpse", "all", "2.rat", dice.choice(choices["NAME"])]
    while optional := re.search(r"\[([^\[\]]*)\]", usage):
        usage = usage.replace(optional[0], dice.choice([optional[1], ""]), 1)
    words = [dice.choice(word.split("|")) for word in usage.split()]
    return " ".join(dice.choice(choices.get(word, anything)) if word.isupper() else word
                    for word in words)
