"""GMCP, MSSP and MTTS, as a MUD client sees them."""

import json

from harness import PASSWORD, FrayTest
from worlds import YARD

GMCP, MSSP = 201, 70
FIELD = YARD.replace("start = true,", '''start = true,
  queryPreferredCombatController = function() return "hex" end,''')


def send_gmcp(client, package, body=None):
    text = package if body is None else f"{package} {json.dumps(body)}"
    client.send_raw(b"\xff\xfa\xc9" + text.encode() + b"\xff\xf0")


def bodies(client, package):
    messages = (body.decode().partition(" ") for option, body in client.screen.subnegotiations
                if option == GMCP)
    return [json.loads(body or "null") for name, _, body in messages if name == package]


def latest(client, package, condition=lambda body: True):
    return client.read_until(lambda: list(filter(condition, bodies(client, package))), package)[-1]


def is_my_turn(board):
    return any(token["you"] and token["turn"] for token in board["tokens"])


class Protocols(FrayTest):
    def setUp(self):
        self.server = self.serve(YARD)

    def connect(self, name=None):
        client = self.server.connect()
        client.send_raw(b"\xff\xfd\xc9")
        if name:
            client.create(name)
        return client

    def test_the_character_and_the_room(self):
        ann = self.connect("Ann")
        yard = latest(ann, "Room.Info")
        self.assertEqual((yard["name"], sorted(yard["exits"])), ("The Yard", ["e", "n"]))
        self.assertEqual(latest(ann, "Char.Status")["name"], "Ann")
        ann.ask("north")
        self.assertEqual(latest(ann, "Room.Info")["num"], yard["exits"]["n"])
        self.assertEqual(len(bodies(ann, "Char.Vitals")), 1, "only changes are sent")
        self.server.ctl("set", "Ann", "hp", 2)
        ann.ask("rest")
        latest(ann, "Char.Vitals", lambda vitals: 2 < vitals["hp"] < vitals["maxhp"])

    def test_a_fight_is_shown_to_its_members_and_not_to_bystanders(self):
        ann, bob = self.connect("Ann"), self.connect("Bob")
        ann.send("kill ox")
        blow = latest(ann, "Fray.Fight.Blow", lambda body: body["hit"])
        fight = latest(ann, "Fray.Fight.Status")
        names = {each["id"]: each["name"] for each in fight["combatants"]}
        self.assertEqual((names[blow["attacker"]], names[blow["target"]]), ("Ann", "an ox"))
        ann.expect(blow["text"])
        self.assertLessEqual(latest(ann, "Char.Vitals")["enemypct"], 100)
        self.server.ctl("halt", "Ann")
        self.assertEqual(latest(ann, "Fray.Fight.End"), {"id": fight["id"]})
        bob.sync()
        self.assertEqual(bodies(bob, "Fray.Fight.Blow") + bodies(bob, "Fray.Fight.Status"), [])

    def test_each_member_reads_a_blow_as_their_own_text_tells_it(self):
        players = [self.connect(name) for name in ("Ann", "Bob", "Cy")]
        for player in players:
            player.send("width 0", "kill ox")
        for player in players:
            status = latest(player, "Fray.Fight.Status", lambda body: len(body["order"]) == 4)
            ids = {each["name"]: each["id"] for each in status["combatants"]}
            self.assertCountEqual(status["order"], ids.values())
            self.assertEqual([(each["name"], each["you"], each["foe"])
                              for each in status["combatants"][:2]],
                             [(player.name, True, False), ("an ox", False, True)])
            for name in ("Ann", "Bob", "Cy"):
                latest(player, "Fray.Fight.Blow", lambda body: body["attacker"] == ids[name])
            for blow in bodies(player, "Fray.Fight.Blow"):
                self.assertIn(f"\n{blow['text']}\n", player.screen.text)

    def test_a_crowd_is_cut_short_and_keeps_its_order(self):
        self.server = self.serve(YARD.replace('"goat" }', '"goat", table.unpack(herd) }').replace(
            'room "yard" {', 'local herd = {} for i = 1, 30 do herd[i] = "goat" end\nroom "yard" {'
            'queryPreferredCombatController = function() return "d20" end,'))
        ann = self.connect("Ann")
        ann.send(*(f"kill {number}.goat" for number in range(1, 31)))
        status = latest(ann, "Fray.Fight.Status", lambda body: len(body["order"]) == 24)
        you, opponent, *rest = [each["id"] for each in status["combatants"]]
        self.assertEqual(len(rest), 22)
        self.assertEqual([each for each in status["order"] if each != opponent], [you, *rest])

    def test_another_fight_in_the_room_sends_no_status(self):
        self.server = self.serve(YARD, round_ms=600000)
        ann, bob = self.connect("Ann"), self.connect("Bob")
        ann.ask("kill ox")
        before = bodies(ann, "Fray.Fight.Status")
        bob.send("kill goat")
        ann.expect("Bob attacks")
        ann.sync()
        self.assertEqual(bodies(ann, "Fray.Fight.Status"), before)
        self.assertTrue(before)

    def test_talk_is_strict_json_and_obeys_ignore(self):
        ann, bob = self.connect("Ann"), self.connect("Bob")
        bob.ask("colour on")
        ann.send('tell bob "ÿ" \\ {red}')
        told = latest(bob, "Comm.Channel.Text")
        self.assertEqual((told["channel"], told["talker"]), ("tell", "Ann"))
        self.assertIn('"ÿ" \\ {red}', told["text"])
        bob.ask("ignore ann")
        ann.ask("say unheard")
        bob.sync()
        self.assertEqual(bodies(bob, "Comm.Channel.Text"), [told])

    def test_a_client_chooses_its_modules_and_rubbish_is_ignored(self):
        ann = self.connect()
        send_gmcp(ann, "core.supports.set", ["Room 1", 7, "Char 1", "Commune 1"])
        send_gmcp(ann, "Core.Supports.Remove", ["Char"])
        for rubbish in ("Core.Supports.Set {", "Char.Login.Credentials 5", "Nonsense", " "):
            send_gmcp(ann, rubbish)
        ann.create("Ann")
        ann.ask("say hello")
        send_gmcp(ann, "Core.Ping")
        ann.read_until(lambda: bodies(ann, "Core.Ping"), "an answer to the ping")
        self.assertEqual([len(bodies(ann, package)) for package in
                          ("Room.Info", "Char.Vitals", "Comm.Channel.Text")], [1, 0, 0])

    def test_packages_that_are_not_ours_change_nothing(self):
        ann = self.connect("Ann")
        send_gmcp(ann, "Core.Supports.Remove", ["Char.Items", "Room.Players"])
        send_gmcp(ann, "Core.Supports.Add", "rubbish")
        ann.ask("north")
        self.assertEqual([room["name"] for room in bodies(ann, "Room.Info")],
                         ["The Yard", "The Gate"])
        ann.ask("rest")
        self.assertEqual([status["position"] for status in bodies(ann, "Char.Status")],
                         ["standing", "resting"])

    def test_a_replay_comes_as_one_line(self):
        ann = self.connect("Ann")
        ann.ask("kill ox")
        self.server.ctl("halt", "Ann")
        fight = latest(ann, "Fray.Fight.End")
        send_gmcp(ann, "Fray.Replay.List")
        send_gmcp(ann, "Fray.Replay.Get", fight)
        self.assertEqual(latest(ann, "Fray.Replay.Data")["id"], fight["id"])
        self.assertEqual(latest(ann, "Fray.Replay.List")[0]["id"], fight["id"])
        self.assertEqual([body for _, body in ann.screen.subnegotiations if b"\n" in body], [])

    def test_each_member_gets_the_map_once_and_looking_at_it_sends_nothing(self):
        self.server = self.serve(FIELD, round_ms=600000)
        ann, bob = self.connect("Ann"), self.connect("Bob")
        ann.send("kill ox")
        latest(ann, "Fray.Board.State", is_my_turn)
        bob.ask("kill ox")
        ann.sync()
        states = bodies(ann, "Fray.Board.State")
        self.assertIn("@", ann.ask("moves"))
        self.assertEqual(bodies(ann, "Fray.Board.State"), states)
        self.assertEqual(bodies(bob, "Fray.Board.Map"), [latest(ann, "Fray.Board.Map")])

    def test_a_client_that_draws_the_map_is_spared_it_after_a_restart_too(self):
        self.server = self.serve(FIELD, round_ms=500)
        ann, bob = self.connect("Ann"), self.connect("Bob")
        send_gmcp(ann, "Fray.Board.Drawn", True)
        ann.sync()
        self.server.ctl("restart")
        for player, monster in [(ann, "ox"), (bob, "goat")]:
            player.expect("The Yard")
            player.send(f"kill {monster}")
            latest(player, "Fray.Board.State", is_my_turn)
            self.assertEqual("@" in player.sync(), player is bob)

    def test_logging_in_by_credentials(self):
        self.server.create("Ann")
        for account, password, success in [("Ann", "wrong", False), ("Zed", PASSWORD, False),
                                           ("!", "", False), ("ann", PASSWORD, True)]:
            client = self.connect()
            self.assertEqual(latest(client, "Char.Login.Default")["type"], ["password-credentials"])
            send_gmcp(client, "Char.Login.Credentials", {"account": account, "password": password})
            self.assertEqual(latest(client, "Char.Login.Result")["success"], success)
        send_gmcp(client, "Char.Login.Credentials", {"account": "Ann", "password": PASSWORD})
        latest(client, "Char.Login.Result", lambda result: not result["success"])
        client.send("quit")
        self.assertEqual(latest(client, "Core.Goodbye"), "goodbye")

    def test_mssp(self):
        self.server.create("Ann")
        crawler = self.server.connect()
        crawler.send_raw(b"\xff\xfd\x46")
        report = crawler.read_until(lambda: dict(crawler.screen.subnegotiations).get(MSSP), "MSSP")
        pairs = dict(pair.split(b"\2") for pair in report.split(b"\1")[1:])
        self.assertEqual((pairs[b"NAME"], pairs[b"PLAYERS"]), (b"Fray", b"1"))
        self.assertGreater(int(pairs[b"UPTIME"]), 1e9)

    def test_colour_and_speech_follow_mtts_until_the_player_chooses(self):
        for name, bits, coloured, prompt in [("Ann", 9, True, " hp> "), ("Bob", 0, False, " hp> "),
                                             ("Cy", 65, False, " health> ")]:
            client = self.server.connect()
            client.send_raw(b"\xff\xfb\x18\xff\xfa\x18\0MTTS %d\xff\xf0" % bits)
            self.assertTrue(client.create(name).endswith(prompt))
            self.assertEqual(b"\x1b[" in client.raw, coloured)
            client.ask("colour off" if coloured else "colour on")
            start = len(client.raw)
            client.ask("look")
            self.assertEqual(b"\x1b[" in client.raw[start:], not coloured)
