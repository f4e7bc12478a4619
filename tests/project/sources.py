"""Searches the project's own source."""

import re
from pathlib import Path
from typing import Iterator, NamedTuple

PROJECT = Path(__file__).resolve().parents[2]
COMMENT = re.compile(r"(?<!\S)/\*\s.*?\*/", re.DOTALL)


class Hit(NamedTuple):
    path: Path
    line: int
    text: str

    def __str__(self) -> str:
        return f"{self.path.relative_to(PROJECT)}:{self.line}: {self.text}"


def search(pattern: str, *globs: str) -> Iterator[Hit]:
    """The first group of each match in the files that `globs` name, outside C comments."""
    for path in sorted(path for glob in globs for path in PROJECT.glob(glob)):
        text = COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), path.read_text("utf-8"))
        for match in re.finditer(pattern, text, re.MULTILINE):
            yield Hit(path, text.count("\n", 0, match.start()) + 1, match[1])


def search_c(pattern: str) -> Iterator[Hit]:
    return search(pattern, "server/**/*.[ch]", "include/**/*.h")
