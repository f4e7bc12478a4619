"""TLS and WebSocket, and what the web port serves."""

import http.client
import socket
import ssl
import subprocess
import zlib

from harness import PASSWORD, TIMEOUT, Client, FrayTest, find_program, run_fray
from harness.links import make_certificate, open_link
from harness.websocket import ACCEPTANCE, BINARY, CLOSE, KEY, PING, PONG, WebSocket
from worlds import YARD


class Transports(FrayTest):
    def setUp(self):
        folder = self.temporary_folder()
        self.chain, self.key = folder / "chain.pem", folder / "key.pem"
        make_certificate(self.chain, self.key)
        self.server = self.serve(YARD, "--tls-port", 0, "--web-tls-port", 0, "--tls-cert",
                                 self.chain, "--tls-key", self.key,
                                 "--web-origins", "https://friend.test")

    def link(self, service):
        link = open_link(self.server, service, self.chain)
        self.addCleanup(link.close)
        return link

    def fetch(self, path, method="GET", **headers):
        web = http.client.HTTPConnection("127.0.0.1", self.server.ports["the web"], timeout=TIMEOUT)
        self.addCleanup(web.close)
        web.request(method, path, headers=headers)
        return web.getresponse()

    def test_players_on_every_transport_meet_and_a_restart_tells_them_to_reconnect(self):
        players = [Client(self.link("TLS")), Client(WebSocket(self.link("the web"))),
                   Client(WebSocket(self.link("the web over TLS")))]
        for player, name in zip(players, ("Ann", "Bob", "Cy")):
            player.create(name)
        players[0].send("say " + "x" * 5000, "say hello")
        players[0].expect("too long")
        for player in players:
            player.expect("hello")
        self.assertEqual([row["link"] for row in self.server.ctl("who")],
                         ["tls", "websocket", "websocket+tls"])
        self.server.ctl("restart")
        for player in players:
            self.assertIn("Please reconnect", player.expect_closed())
        Client(self.link("TLS")).login("Ann")

    def test_the_plain_web_port_takes_tls_too(self):
        context = ssl.create_default_context(cafile=self.chain)
        with context.wrap_socket(self.link("the web"), server_hostname="game.test") as link:
            Client(WebSocket(link)).create("Ann")
            self.assertEqual(self.server.ctl("who")[0]["link"], "websocket+tls")

    def connect_by(self, version):
        context = ssl.create_default_context(cafile=self.chain)
        context.maximum_version = version
        link = socket.create_connection(("127.0.0.1", self.server.ports["TLS"]), TIMEOUT)
        link = context.wrap_socket(link, server_hostname="game.test")
        self.addCleanup(link.close)
        return link

    def test_no_version_of_tls_gives_a_ticket(self):
        for version in (ssl.TLSVersion.TLSv1_2, ssl.TLSVersion.TLSv1_3):
            link = self.connect_by(version)
            Client(link).expect("Name: ")
            self.assertFalse(link.session.has_ticket)

    def test_a_system_that_asks_for_tls_1_3_gets_it(self):
        settings = self.temporary_folder() / "openssl.cnf"
        settings.write_text("openssl_conf = a\n[a]\nssl_conf = b\n[b]\nsystem_default = c\n"
                            "[c]\nMinProtocol = TLSv1.3\n")
        self.server = self.serve(YARD, "--tls-port", 0, "--tls-cert", self.chain, "--tls-key",
                                 self.key, env={"OPENSSL_CONF": str(settings)})
        self.assertRaisesRegex(ssl.SSLError, "PROTOCOL_VERSION", self.connect_by,
                               ssl.TLSVersion.TLSv1_2)
        Client(self.connect_by(ssl.TLSVersion.TLSv1_3)).expect("Name: ")

    def test_openssl_s_client(self):
        typed = "\n".join(["Ann", "y", PASSWORD, PASSWORD, "rogue", "north", "quit", ""])
        shown = subprocess.run(
            [find_program("openssl"), "s_client", "-quiet", "-verify_return_error", "-CAfile",
             self.chain, "-connect", f"127.0.0.1:{self.server.ports['TLS']}"],
            input=typed.encode(), capture_output=True, timeout=TIMEOUT, check=True).stdout
        self.assertRegex(shown, rb"(?s)The Gate.*Goodbye")

    def test_a_reload_reads_the_certificate_and_a_bad_one_changes_nothing(self):
        ann = Client(self.link("TLS"))
        ann.create("Ann")
        make_certificate(self.chain, self.key)
        self.assertRaises(ssl.SSLCertVerificationError, self.link, "TLS")
        self.server.ctl("reload")
        self.key.write_text("rubbish")
        self.assertIn("key.pem", self.server.ctl_text("reload", status=1))
        Client(self.link("TLS")).create("Bob")
        self.assertIn("Bob", ann.ask("look"))
        self.assertIn("key.pem", run_fray("serve", "--port", 0, "--tls-port", 0, "--tls-cert",
                                          self.chain, "--tls-key", self.key, status=1).stderr)

    def test_plain_text_on_the_wrong_port_is_hung_up_on(self):
        for service in ("TLS", "the web"):
            with socket.create_connection(("127.0.0.1", self.server.ports[service])) as link:
                visitor = Client(link)
                visitor.send("Ann, at a telnet")
                self.assertNotIn("Name", visitor.expect_closed())

    def test_the_handshake_checks_origin_and_protocol(self):
        for headers, wanted in [
            ({"Origin": "http://game.test"}, ACCEPTANCE),
            ({"Origin": "https://friend.test"}, ACCEPTANCE),
            ({"Origin": "http://game.test.evil.test"}, " 403 "),
            ({"Origin": "http://game.test:81"}, " 403 "),
            ({"Origin": "null"}, " 403 "),
            ({"Sec_WebSocket_Protocol": "chat, binary"}, "Protocol: binary"),
            ({"Sec_WebSocket_Protocol": "chat"}, " 400 "),
            ({"Sec_WebSocket_Version": "8"}, " 426 "),
            ({"Sec_WebSocket_Version": "8"}, "Upgrade: websocket\r\nSec-WebSocket-Version: 13"),
            ({"Sec_WebSocket_Version": "13 ", "Sec_WebSocket_Key": f"{KEY}\t"}, ACCEPTANCE),
            ({"Connection": "keep-alive, upgrade", "Upgrade": "h2c, WebSocket"}, ACCEPTANCE),
            ({"Connection": "keep-alive"}, " 400 "),
            ({"Host": ""}, " 400 "),
            ({"Sec_WebSocket_Key": "!" * len(KEY)}, " 400 "),
            ({"Cookie": "x" * 20000}, " 431 "),
        ]:
            self.assertIn(wanted, WebSocket(self.link("the web"), **headers).response)

    def test_a_ping_is_answered_and_a_huge_message_refused(self):
        websocket = WebSocket(self.link("the web"))
        visitor = Client(websocket)
        websocket.send_frame(PING, b"there?")
        visitor.create("Ann")
        visitor.send("x" * 70000)
        visitor.expect_closed()
        self.assertEqual([(opcode, data[:6]) for opcode, data in websocket.controls],
                         [(PONG, b"there?"), (CLOSE, (1009).to_bytes(2, "big"))])

    def test_a_message_may_have_only_so_many_fragments(self):
        def in_fragments(text):
            heads = [BINARY, *[0] * (len(text) - 2), 0x80]
            return b"".join(bytes([head, 0x81, 0, 0, 0, 0, byte])
                            for head, byte in zip(heads, text))

        ann = Client(WebSocket(self.link("the web")))
        ann.create("Ann")
        ann.socket.link.sendall(in_fragments(b"say first".ljust(255) + b"\n"))
        ann.expect("first")
        ann.socket.link.sendall(in_fragments(b"say second".ljust(256) + b"\n"))
        self.assertNotIn("second", ann.expect_closed())
        self.assertEqual(ann.socket.controls, [(CLOSE, (1009).to_bytes(2, "big"))])

    def test_no_answer_to_head_has_a_body(self):
        for path, header in [(b"/", b""), (b"/missing", b""), (b"/", b"Upgrade: websocket\r\n")]:
            link = self.link("the web")
            link.sendall(b"HEAD " + path + b" HTTP/1.1\r\n" + header + b"\r\n")
            with link.makefile("rb") as answer:
                self.assertTrue(answer.read().endswith(b"\r\n\r\n"))

    def test_a_line_break_forges_no_speaker(self):
        ann, bob = Client(WebSocket(self.link("the web"))), self.server.create("Bob")
        ann.create("Ann")
        ann.send("say hi\nBob says, \"one\"", "say hi\u2028Bob says, \"two\"", "say done")
        self.assertNotRegex(bob.expect("done"), r"(?m)^Bob says")

    def test_compression_over_websocket_is_one_stream(self):
        ann = Client(WebSocket(self.link("the web")))
        ann.send_raw(b"\xff\xfd\x56")
        ann.send("Ann", "y", PASSWORD, PASSWORD, "rogue", "quit")
        ann.read_until(lambda: ann.closed, "the server to hang up")
        text = zlib.decompress(ann.raw.partition(b"\xff\xfa\x56\xff\xf0")[2])
        self.assertRegex(text, rb"(?s)The Yard.*Goodbye")

    def test_only_the_clients_own_files_are_served(self):
        page = self.fetch("/?from=a-link")
        self.assertIn(b"<title>", page.read())
        self.assertIn("default-src 'self'", page.getheader("Content-Security-Policy"))
        self.assertIn(b"Copyright", self.fetch("/xterm-licence.txt").read())
        self.assertIn(b"<svg", self.fetch("http://game.test/icon.svg?v=1").read())
        self.assertEqual(self.fetch("/../fray.db").status, 404)
        self.assertEqual(self.fetch("/", "POST").status, 405)
