"""The bundled world, played as a newcomer plays it: by doing what it says."""

import json
import re

from harness import FrayTest, run_fray

FIGHT_OVER = re.compile(r"Your fight lasted (\d+) round")
CLASSES = {"warrior": "garrison sword", "rogue": "scout's dirk", "sorcerer": "rowan staff"}

# A slow reader at the usual speed of play.
SECONDS_PER_COMMAND, SECONDS_PER_ROUND = 12, 2


class Newcomer:
    """Keeps count of how long a person would have taken."""

    def __init__(self, server, name, role):
        self.client = server.connect()
        self.heard = self.client.create(name, role) + self.client.sync()
        self.seconds = 5 * SECONDS_PER_COMMAND

    def type(self, *lines):
        self.seconds += len(lines) * SECONDS_PER_COMMAND
        self.heard = "".join(self.client.ask(line) for line in lines)
        return " ".join(self.heard.split())

    def fight(self, line):
        self.client.send(line)
        self.heard = self.client.expect(FIGHT_OVER)
        rounds = int(FIGHT_OVER.search(self.heard)[1])
        self.seconds += SECONDS_PER_COMMAND + rounds * SECONDS_PER_ROUND
        self.heard += self.client.sync()
        return " ".join(self.heard.split())

    def hinted(self):
        """The commands that the latest hints quote."""
        return re.findall(r"`(.+?)`", " ".join(self.heard.partition("Hint:")[2].split()))


class FirstQuarterHour(FrayTest):
    def setUp(self):
        self.server = self.serve(None, "--seed", 1)

    def toughen(self, name):
        """Takes bad luck out of the fights; test_world_balance.py has their real odds."""
        self.server.ctl("set", name, "maxhp", 200)
        self.server.ctl("set", name, "hp", 200)

    def play(self, role):
        ann = Newcomer(self.server, "Ann", role)
        self.toughen("Ann")
        self.assertEqual(ann.heard.count("New, are you?"), 1)
        ann.type(ann.hinted()[0])
        self.assertIn("You have killed a rat", ann.fight(ann.hinted()[0]))
        self.assertLess(ann.seconds, 3 * 60)

        loot, special, _ = ann.hinted()
        self.assertIn("3 gold", ann.type(loot))
        self.assertIn("You have killed a rat", ann.fight(special))
        ann.type(ann.hinted()[0])
        self.assertIn("You wear an iron cap", ann.type(*ann.hinted()[:2]))
        ann.type("west", "north", "east")
        self.assertIn("You open the trapdoor", ann.type(ann.hinted()[1]))
        self.assertIn("You have killed a floury goblin", ann.fight("down"))

        loot, north, recall = ann.hinted()
        ann.type(loot, north)
        self.assertIn("silver spoon", ann.type(*ann.hinted()))
        self.assertIn("You reach level 2", ann.type(recall))
        ann.type(ann.hinted()[0])
        self.assertRegex(ann.type("equipment"), f"main hand an? {CLASSES[role]}")
        self.assertLess(ann.seconds, 10 * 60)

        self.assertIn("for 10 gold", ann.type("south", "south", "west", "south", "sell spoon"))
        self.assertIn("You buy a bandage", ann.type("buy bandage"))
        ann.type("north", "west", "west", "west", "south")
        self.assertIn("You have killed a goblin scrumper", ann.fight("kill scrumper"))
        self.assertLess(ann.seconds, 15 * 60)
        self.assertNotIn("hands you", ann.type("recall", "say again"))
        self.assertNotIn(" error ", self.server.log)

    def test_as_a_warrior(self):
        self.play("warrior")

    def test_as_a_rogue(self):
        self.play("rogue")

    def test_as_a_sorcerer(self):
        self.play("sorcerer")

    def test_a_first_death_costs_a_walk(self):
        ann = Newcomer(self.server, "Ann", "warrior")
        before = self.server.ctl("show", "Ann")
        self.server.ctl("set", "Ann", "gold", 9)
        self.server.ctl("teleport", "Ann", "wood/cave")
        self.assertIn("You have lost no exp and no gear", ann.fight("kill bear"))
        after = self.server.ctl("show", "Ann")
        self.assertEqual((after["room"], after["hp"], after["items"]),
                         ("keep/gate", before["maxhp"], before["items"]))
        self.server.ctl("teleport", "Ann", "wood/cave")
        self.assertIn("9 gold", ann.type("loot"))

    def test_slips_get_a_suggestion(self):
        ann = Newcomer(self.server, "Ann", "warrior")
        for slip, meant in {"atack": "attack", "lokk": "look", "invetory": "inventory",
                            "bahs": "bash", "help plaecs": "places"}.items():
            self.assertIn(f"Did you mean `{meant}`?", ann.type(slip))
        self.assertIn("Sergeant Odda tells you", ann.type("talk to odda"))


class Valley(FrayTest):
    def setUp(self):
        self.server = self.serve(None, "--seed", 1)

    def test_it_is_large_and_clean(self):
        summary = run_fray("check").stdout
        rooms, monsters, items, faults, warnings = map(int, re.findall(r"(\d+) [a-z]", summary))
        self.assertTrue(rooms >= 80 and monsters >= 30 and items >= 40, summary)
        self.assertEqual((faults, warnings), (0, 0))

    def test_every_exit_has_a_way_back(self):
        one_way = self.server.ctl_text("eval", """
            for _, room in ipairs(fray.rooms()) do
              for way, beyond in pairs(room.exits) do
                local returns = false
                for _, back in pairs(beyond.exits) do returns = returns or back == room end
                if not returns then print(room.id, way) end
              end
            end
            print("done")""")
        self.assertEqual(one_way, "done\n")

    def champion(self, name, role):
        client = self.server.create(name, role)
        for field, value in {"level": 10, "maxhp": 3000, "hp": 3000, "melee": 90}.items():
            self.server.ctl("set", name, field, value)
        return client

    def test_the_abbeys_keys_lead_to_the_abbot_and_his_treasure(self):
        ann = self.champion("Ann", "warrior")

        def kill(room, monster, *then):
            self.server.ctl("teleport", "Ann", f"abbey/{room}")
            ann.send(f"kill {monster}")
            heard = ann.expect(re.compile(f"You have killed the.* {monster}!")) + ann.sync()
            return " ".join((heard + "".join(map(ann.ask, ("loot", *then)))).split())

        self.server.ctl("teleport", "Ann", "abbey/choir")
        self.assertIn("you do not have the key", ann.ask("open grate"))
        self.assertIn("crypt key", kill("sacristy", "sacristan"))
        self.assertIn("The Crypt Stair", kill("choir", "cantor", "open grate", "down"))
        self.assertIn("bronze key", kill("reliquary", "prior"))
        self.server.ctl("teleport", "Ann", "abbey/vestibule")
        self.assertIn("unlock and open the bronze door", ann.ask("open south"))
        heard = kill("bell_chamber", "Abbot", "open gate", "south", "open chest", "get all chest")
        for line in ("takes hold of the bell rope", "The bell tolls", "late for matins",
                     "The Drowned Abbot has fallen", "the sword Vigil"):
            self.assertIn(line, heard)
        self.assertEqual(heard.count("late for matins"), 1)
        self.assertNotIn("novice is", ann.ask("north"))
        self.assertNotIn(" error ", self.server.log)

    def test_the_abbot_mends_when_everyone_runs(self):
        ann = self.champion("Ann", "warrior")
        self.server.ctl("set", "Ann", "dex", 30)  # so that she cannot fail to flee
        self.server.ctl("eval", 'fray.room("abbey/vestibule"):setDoor("south", "open")')
        self.server.ctl("teleport", "Ann", "abbey/bell_chamber")
        ann.expect("You slash the Drowned Abbot")
        ann.send("north")
        ann.expect("You flee north")
        health = self.server.ctl_text(
            "eval", 'fray.room("abbey/bell_chamber"):monsters("abbey/abbot")[1].hp')
        self.assertEqual(json.loads(health), 330)

    def test_whoever_dies_behind_locked_doors_can_get_back_to_their_corpse(self):
        ann = self.server.create("Ann")
        self.server.ctl("set", "Ann", "level", 5)
        self.server.ctl("teleport", "Ann", "abbey/bell_chamber")
        ann.expect("a bronze key clenched in your fist")
        held = {item["template"] for item in self.server.ctl("show", "Ann")["items"]}
        self.assertEqual(held, {"abbey/crypt_key", "abbey/bell_key"})

    def test_the_townsfolk_answer_and_their_wares_work(self):
        ann = self.server.create("Ann")
        self.server.ctl("set", "Ann", "gold", 100)
        for room, lines, wanted in (
                ("town/market", ["say any news?"], "The town crier says"),
                ("fen/chapel", ["ask about the abbey"], "The sacristan had the key"),
                ("town/inn", ["buy ale", "drink ale"], "You are drunk"),
                ("town/inn", ["buy pie", "eat pie"], "You are mending"),
                ("town/kennels", ["buy dog", "west"], "A terrier")):
            self.server.ctl("teleport", "Ann", room)
            self.assertIn(wanted, " ".join([ann.ask(line) for line in lines][-1].split()))

    def test_the_chandler_buys_a_recruits_first_finds(self):
        ann = self.server.create("Ann")
        self.server.ctl("teleport", "Ann", "keep/armoury")
        ann.ask("get all")
        self.server.ctl("teleport", "Ann", "town/chandlery")
        for item in "spear", "hatchet", "cap":
            self.assertIn("for 1 gold", ann.ask(f"sell {item}"))

    def test_the_gallery_hears_who_won_in_the_arena(self):
        ann, bob, cat = self.champion("Ann", "warrior"), *map(self.server.create, ("Bob", "Cat"))
        for name, room in {"Ann": "sand", "Bob": "sand", "Cat": "gallery"}.items():
            self.server.ctl("teleport", name, f"arena/{room}")
        ann.send("kill bob")
        bob.expect("Ann has killed you")
        cat.expect("Ann has beaten Bob")
