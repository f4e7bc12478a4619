"""Every key that the C code asks for has its words."""

import unittest

from sources import search, search_c


class Wording(unittest.TestCase):
    def test_every_key_is_defined(self):
        defined = {hit.text for hit in search(r'\["([^"]+)"\] *=', "server/rules/**/*.lua")}
        used = list(search_c(r'\bWORDING\(\s*"([^"]+)"'))
        self.assertTrue(used)
        missing = [str(hit) for hit in used if hit.text not in defined]
        self.assertFalse(missing, "\n" + "\n".join(missing))
