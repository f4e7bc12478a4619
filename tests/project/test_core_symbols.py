"""The core does no I/O and has no clock or randomness of its own: it calls only pure functions."""

import os
import re
import subprocess
import unittest

from sources import PROJECT

CORE = os.environ.get("FRAY_CORE", PROJECT / "build" / "server" / "libfray_core.a")

PURE = re.compile(r"""
      (__)? ( mem\w+ | st[rp](?!ftime|tok$)\w+ | v?(as|sn)printf ) (_chk)?   # memory and text
    | (__isoc\d+_)? ( strto\w+ | sscanf ) | to(lower|upper) | __ctype_\w+ | utf8proc_\w+
    | (m|c|re)alloc | free | qsort(_r)? | bsearch | bcmp | l*abs | __errno_location
    | abort | exit | __assert_fail
    | __(asan|ubsan|tsan|sanitizer|gcov|stack_chk|aarch64)_\w+ | __\w+[sdt]i[23]   # the compiler's
    | _GLOBAL_OFFSET_TABLE_
""", re.VERBOSE)


def symbols(which):
    """An optimised build leaves out built-ins such as printf; one with sanitizers lists all."""
    listing = subprocess.check_output(
        [os.environ.get("NM", "nm"), "--portability", "--extern-only", which, CORE], text=True)
    return {line.split()[0] for line in listing.splitlines() if line and not line.endswith(":")}


class CoreSymbols(unittest.TestCase):
    def test_the_core_calls_only_pure_functions(self):
        imported = symbols("--undefined-only") - symbols("--defined-only")
        self.assertTrue(imported)
        self.assertEqual(sorted(name for name in imported if not PURE.fullmatch(name)), [])

    def test_io_clocks_and_libraries_do_not_count_as_pure(self):
        for name in ["uv_now", "sqlite3_step", "lua_pcallk", "printf", "__fprintf_chk", "fopen",
                     "stderr", "write", "time", "clock_gettime", "strftime", "rand", "getenv"]:
            self.assertIsNone(PURE.fullmatch(name), name)
