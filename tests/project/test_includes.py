"""Includes point one way, and cross a module's line only through include/fray/."""

import unittest

from sources import PROJECT, search_c

LOWEST_FIRST = [
    "base", "world", "combat", "action", "log", "view", "script", "net", "store", "record",
    "command", "session", "admin", "host", "sim", "import", "cli",
]
PUBLIC, PRIVATE = PROJECT / "include" / "fray", PROJECT / "server"


def module_of(path):
    return path.relative_to(PUBLIC if path.is_relative_to(PUBLIC) else PRIVATE).parts[0]


def header_of(include):
    folder = PUBLIC.parent if include.text.startswith("fray/") else include.path.parent
    return (folder / include.text).resolve()


class Includes(unittest.TestCase):
    def setUp(self):
        self.includes = list(search_c(r'^#include "(.+?)"'))
        self.assertTrue(self.includes)

    def assert_none(self, is_wrong):
        wrong = [str(hit) for hit in self.includes if is_wrong(hit.path, header_of(hit))]
        self.assertFalse(wrong, "\n" + "\n".join(wrong))

    def test_every_module_has_a_place_in_the_order(self):
        self.assertLessEqual({module_of(hit.path) for hit in self.includes}, set(LOWEST_FIRST))

    def test_no_module_includes_a_higher_one(self):
        self.assert_none(lambda source, header: LOWEST_FIRST.index(module_of(header))
                         > LOWEST_FIRST.index(module_of(source)))

    def test_private_headers_stay_in_their_module(self):
        self.assert_none(lambda source, header: header.is_relative_to(PRIVATE) and (
            source.is_relative_to(PUBLIC) or module_of(source) != module_of(header)))
