"""Items, doors, trade and company, typed at a real server. The details are in unit/action."""

from harness import FrayTest

WORLD = """
room "town" {
  title = "The Town", start = true, monsters = { "smith", "nun" }, items = { "key" },
  exits = {
    north = "yard",
    east = { to = "vault", door = { name = "the iron gate", key = "key", state = "locked" } },
  },
}
room "yard" { title = "The Yard", exits = { south = "town" }, monsters = { "dummy" } }
room "vault" {
  title = "The Vault", exits = { west = "town" },
  items = { { item = "chest", contents = { "gem" } } },
}
item "key" { name = "a brass key" }
item "gem" { name = "a gem", value = 40 }
item "sack" { name = "a sack", value = 5, capacity = 10 }
item "chest" { name = "a chest", fixed = true, capacity = 50, gold = 30, lid = {} }
monster "smith" { name = "the smith", shop = { sells = { "sack" }, pets = { "dog" } } }
monster "nun" { name = "the nun", healer = {} }
monster "dog" { name = "a dog", value = 10, damage = "3" }
monster "dummy" {
  name = "a dummy", hp = 60, exp = 100, gold = 4, carries = { "gem" }, passive = true, respawn = 1,
}
"""


class Actions(FrayTest):
    def play(self, client, *exchanges):
        for line, answer in exchanges:
            client.send(line)
            client.expect(answer)

    def rob_the_vault(self, client):
        self.play(
            client,
            ("e", "The iron gate is closed."),
            ("open gate", "you do not have the key"),
            ("get key", "You pick up a brass key."),
            ("open gate", "You unlock and open the iron gate."),
            ("e", "The Vault"),
            ("open chest", "You open a chest."),
            ("get all from chest", "You take 30 gold from a chest."),
            ("w", "The Town"),
        )

    def test_loot_buys_a_sack_and_a_pet_that_outlast_a_restart(self):
        server = self.serve(WORLD)
        ann = server.create("Ann")
        self.rob_the_vault(ann)
        self.play(
            ann,
            ("sell gem", "You sell a gem for 20 gold."),
            ("buy sack", "You buy a sack for 5 gold."),
            ("buy dog", "You buy a dog for 10 gold."),
            ("put key in sack", "You put a brass key in a sack."),
            ("put 7 gold sack", "You put 7 gold in a sack."),
            ("save", "Saved."),
        )
        server.restart()
        ann = server.login("Ann")
        self.play(
            ann,
            ("get all sack", "You take a brass key from a sack."),
            ("", "You take 7 gold from a sack."),
            ("n", "A dog arrives from the south."),
            ("order dog attack dummy", "You gain 100 exp"),
        )

    def test_a_party_travels_fights_and_loots_together(self):
        server = self.serve(WORLD)
        ann, bob, cat = (server.create(name) for name in ("Ann", "Bob", "Cat"))
        self.play(cat, ("n", "The Yard"))
        self.play(ann, ("party invite bob", "You invite Bob"))
        self.play(
            bob,
            ("party accept", "You join Ann's party."),
            ("party assist on", "unasked"),
            ("follow ann", "You start following Ann."),
            ("party chat ready", "You tell the party"),
        )
        ann.expect('Bob tells the party, "ready"')
        self.play(ann, ("n", "Bob arrives from the south."), ("kill dummy", "You gain 50 exp"))
        bob.expect("You gain 50 exp")
        cat.expect_no("ready")
        self.play(cat, ("get all corpse", "to loot."))
        self.play(bob, ("get all corpse", "You take 4 gold from the corpse of a dummy."))
        cat.expect("A dummy arrives.")

    def test_speech_reaches_only_its_audience_and_stays_text(self):
        server = self.serve(WORLD)
        ann, bob, cat = (server.create(name) for name in ("Ann", "Bob", "Cat"))
        self.play(cat, ("n", "The Yard"))
        ann.send("say {red}%s%n żółć", "tell bob psst", "chat hello all")
        bob.expect('Ann says, "{red}%s%n żółć"')
        bob.expect('Ann tells you, "psst"')
        heard = cat.expect('Ann chats, "hello all"')
        self.assertNotIn("psst", heard)
        self.assertNotIn("żółć", heard)

    def test_a_gift_is_one_item_after_a_crash(self):
        server = self.serve(WORLD)
        ann, bob = server.create("Ann"), server.create("Bob")
        self.rob_the_vault(ann)
        self.play(ann, ("save", "Saved."), ("give gem bob", "You give a gem to Bob."))
        self.play(bob, ("save", "Saved."))
        server.kill()
        server.start()
        self.play(server.login("Ann"), ("drop gem", "You are not carrying"))
        self.play(server.login("Bob"), ("drop gem", "You drop a gem."))
