"""The shortest soak that still does everything once."""

import unittest

from soak import Soak

MOST_VISITS = 1000


class ShortSoak(unittest.TestCase):
    def test_bots_use_every_command_and_transport_through_a_reload_backup_and_restart(self):
        soak = Soak(seed=1, pause=0.002)
        soak.run(lambda: not soak.missing() or soak.total("ending") > MOST_VISITS)
        self.assertEqual(soak.missing(), [])
        self.assertLessEqual({"north", "kill", "journey", "moves", "lightning"},
                             {name for kind, name in soak.counts if kind == "command"})
