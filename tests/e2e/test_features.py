"""What a world needs of the server besides fighting, each through a real connection."""

import re

from harness import FrayTest

RULES = """
tuning { wander = { min_seconds = 1, max_seconds = 1 } }
tuning { flee = { percent = 100, min_percent = 100 } }
"""

VAULT = RULES + """
room "hall" { start = true, reset = 1, items = { "key", "sack", "apple" }, exits = {
  north = { to = "vault", door = { name = "the iron door", state = "locked", key = "key" } },
  east = "porch", up = { description = "Only rafters." } } }
room "vault" { reset = 1, exits = { south = "hall" },
  items = { { item = "chest", contents = { "ruby" } } } }
room "porch" { exits = { west = "hall", east = "lane" } }
room "lane" { exits = { west = "porch" } }
item "key" {}  item "apple" {}  item "ruby" {}
item "sack" { capacity = 1 }
item "chest" { capacity = 9, gold = 5, fixed = true, lid = {} }
"""

MARKET = """
room "market" { monsters = { "baker", "nun", "coach" } }
monster "baker" { shop = { sells = { "waybread", "bread" }, sell_percent = 150 } }
monster "nun" { healer = { price = 2 } }
monster "coach" { trainer = { teaches = { parry = 25 }, price = 5 } }
item "waybread" { keywords = "waybread bread", value = 40 }
item "bread" { value = 10 }
"""

WILDS = RULES + """
room "camp" { start = true, exits = { north = "glade" }, monsters = { "gnat", "giant" } }
room "glade" { exits = { south = "camp", north = "den" } }
room "den" { exits = { south = "glade", east = "shrine" }, monsters = { "wolf" } }
room "shrine" { no_wandering = true, exits = { west = "den", north = "moor" } }
room "moor" { exits = { south = "shrine", north = "tor" } }
room "tor" { exits = { south = "moor" }, monsters = { "hare" } }
monster "wolf" { hp = 9000, damage = 0, hunts = true }
monster "hare" { wanders = true }
monster "gnat" { hp = 1, damage = 0, gold = 1, respawn = 1 }
monster "giant" { level = 20 }
"""


class Things(FrayTest):
    def setUp(self):
        self.server = self.serve(VAULT)
        self.ann = self.server.create("Ann")

    def test_a_locked_door_needs_its_key_and_is_one_door_from_both_sides(self):
        self.assertIn("The iron door is closed", self.ann.ask("north"))
        self.assertIn("you do not have the key", self.ann.ask("open door"))
        self.ann.ask("get key")
        self.assertIn("unlock and open the iron door", self.ann.ask("open north"))
        bob = self.server.create("Bob")
        self.ann.ask("north")
        self.ann.ask("lock door")
        bob.expect("The iron door is locked from the other side")
        self.assertIn("north (closed)", bob.ask("look"))

    def test_a_way_with_only_a_description_can_be_looked_along_but_not_walked(self):
        self.assertIn("Only rafters.", self.ann.ask("look up"))
        self.assertIn("You cannot go up", self.ann.ask("up"))

    def test_a_container_holds_only_so_much_and_keeps_it_through_a_restart(self):
        self.ann.ask("get all")
        self.ann.ask("put apple in sack")
        self.ann.ask("put key in sack")
        self.server.restart()
        inside = self.server.login("Ann").ask("look in sack")
        self.assertIn("an apple", inside)
        self.assertNotIn("a key", inside)

    def test_a_reset_restores_items_lids_and_doors_once_the_players_have_gone(self):
        for line in "get key", "open door", "north", "open chest":
            self.ann.ask(line)
        self.assertIn("5 gold", self.ann.ask("get all chest"))
        for line in "south", "east", "east":
            self.ann.ask(line)
        self.server.ctl("eval", """fray.every(0.1, function()
            local hall, chest = fray.room("test/hall"), fray.room("test/vault"):items()[1]
            if hall:door("north") == "locked" and #hall:items() == 3 and #chest:contents() == 1 then
              fray.broadcast("All is as it was.")
            end
        end)""")
        self.ann.expect("All is as it was.")


class Trade(FrayTest):
    def setUp(self):
        self.server = self.serve(MARKET)
        self.ann = self.server.create("Ann")
        self.server.ctl("set", "Ann", "gold", 20)

    def gold(self):
        return self.server.ctl("show", "Ann")["gold"]

    def test_a_shop_sells_dear_and_buys_cheap(self):
        self.assertRegex(self.ann.ask("list"), r"a bread +15 gold")
        self.assertIn("That costs 60 gold, and you have 20", self.ann.ask("buy waybread"))
        self.assertIn("You buy a bread", self.ann.ask("buy bread"))
        self.ann.ask("sell bread")
        self.assertEqual(self.gold(), 20 - 15 + 5)

    def test_a_ware_can_be_looked_at_by_name_or_number(self):
        for typed in ("bread", "at 2"):
            self.assertRegex(self.ann.ask(f"look {typed}"), r"(?s)A bread\n.*sells it for 15 gold")
        self.assertIn("You see no", self.ann.ask("look 3"))

    def test_a_healer_mends_for_gold(self):
        self.server.ctl("set", "Ann", "hp", self.server.ctl("show", "Ann")["maxhp"] - 19)
        self.ann.ask("heal")
        ann = self.server.ctl("show", "Ann")
        self.assertEqual((ann["hp"], ann["gold"]), (ann["maxhp"], 16))

    def test_a_trainer_teaches_up_to_a_limit(self):
        self.assertIn("rises to 25", self.ann.ask("train parry"))
        paid = self.gold()
        self.assertIn("nothing more", self.ann.ask("train parry"))
        self.assertTrue(self.gold() == paid < 20)


class Monsters(FrayTest):
    def setUp(self):
        self.server = self.serve(WILDS)
        self.ann = self.server.create("Ann")

    def test_a_hunter_follows_whoever_fled(self):
        self.server.ctl("teleport", "Ann", "test/den")
        self.assertIn("will come after you", self.ann.ask("consider wolf"))
        self.ann.send("kill wolf", "south")
        self.ann.expect("You flee south")
        self.ann.expect("A wolf arrives from the north")
        self.ann.expect("takes up the fight")

    def test_a_wanderer_moves_but_keeps_out_of_barred_rooms(self):
        self.server.ctl("teleport", "Ann", "test/moor")
        for _ in range(2):
            self.ann.expect("A hare arrives from the north")
            self.assertEqual(self.ann.expect_match(re.compile(r"A hare leaves (\w+)"))[1], "north")

    def test_consider_tells_the_easy_from_the_deadly(self):
        self.assertIn("without trouble", self.ann.ask("consider gnat"))
        self.assertIn("You would be killed", self.ann.ask("consider giant"))

    def test_the_corpse_that_a_player_means_is_their_own(self):
        bob = self.server.create("Bob")
        self.ann.send("kill gnat")
        self.ann.expect("is yours to loot")
        bob.expect("A gnat arrives")
        bob.send("kill gnat")
        bob.expect("is yours to loot")
        self.assertIn("1 gold", self.ann.ask("get all corpse"))
        self.assertIn("1 gold", bob.ask("get all corpse"))


class Conveniences(FrayTest):
    def setUp(self):
        self.server = self.serve({"test/world.lua": VAULT, "test/help/House Rules.txt": "No dogs."})
        self.ann = self.server.create("Ann")

    def test_chat_carries_between_rooms_unless_it_is_off_or_ignored(self):
        bob, cat, dan = map(self.server.create, ("Bob", "Cat", "Dan"))
        self.ann.ask("east")
        cat.ask("chat off")
        dan.ask("ignore ann")
        self.ann.ask("chat hello")
        bob.expect('Ann chats, "hello"')
        cat.expect_no("hello")
        dan.expect_no("hello")
        self.assertIn("not listening", self.ann.ask("tell dan hello"))

    def test_aliases_and_the_ignored_outlast_a_restart(self):
        self.ann.ask("alias fetch get $1; say got $1")
        self.ann.ask("ignore bob")
        self.server.restart()
        ann = self.server.login("Ann")
        self.assertRegex(ann.ask("fetch apple"), r'pick up an apple.\nYou say, "got apple"')
        self.assertIn("Bob", ann.ask("ignore"))

    def test_the_map_shows_rooms_and_closed_doors(self):
        self.assertRegex(self.ann.ask("map"), r"\n +\+\n +\[@\]-\[ \]-\[ \]\n")

    def test_a_text_file_is_a_page_of_help(self):
        self.assertIn("house rules", self.ann.ask("help"))
        self.assertIn("No dogs.", self.ann.ask("help house rules"))
