"""Debian's telnet, TinTin++ and TinyFugue, each at a terminal."""

import re

from harness import PASSWORD, FrayTest, write_files
from harness.terminal import Terminal
from worlds import YARD

WORDY = YARD.replace("Mud.", "Trampled mud lies between four high walls. " * 5)


class Clients(FrayTest):
    def setUp(self):
        self.server = self.serve(WORDY)
        self.folder = self.temporary_folder()

    def start(self, *command, **options):
        terminal = Terminal(self.folder, *command, **options)
        self.addCleanup(terminal.close)
        for question, answer in [("Name:", "Ann"), ("(y/n)", "y"), ("Password:", PASSWORD),
                                 ("Repeat password:", PASSWORD), ("Class:", "warrior")]:
            terminal.expect(question)
            terminal.enter(answer)
        terminal.expect("Exits:")
        self.assertNotIn(PASSWORD, terminal.screen())
        return terminal

    def win_a_fight(self, terminal):
        self.server.ctl("spawn", "gnat", "yard")
        terminal.enter("kill gnat")
        terminal.expect("You have killed a gnat")

    def test_telnet(self):
        telnet = self.start("telnet", "127.0.0.1", self.server.port, width=50)
        description = [line for line in telnet.screen().splitlines() if "mud" in line]
        self.assertTrue(len(description) > 3 and all(len(line) <= 50 for line in description))
        self.assertRegex(telnet.screen(colours=True), r"\x1b\[[\d;]*m *The Yard")
        telnet.press("C-c")
        telnet.enter("say żółw")
        telnet.expect('"żółw"')
        self.win_a_fight(telnet)
        telnet.enter("quit")
        telnet.expect("Connection closed")

    def test_tintin_with_compression_and_gmcp_through_a_restart(self):
        write_files(self.folder, {"fray.tin": r"""#nop
            #event {IAC WILL GMCP} {#send {\xFF\xFD\xC9\}}
            #event {IAC SB GMCP Char.Vitals IAC SE} {#showme vitals=%1}
            #session fray 127.0.0.1 """ + str(self.server.port)})
        tintin = self.start("tt++", "-G", "fray.tin")
        tintin.expect('vitals=Char.Vitals {"hp":')
        sent = self.bytes_sent()
        for _ in range(10):
            tintin.enter("look")
        tintin.expect("Exits:", times=11)
        self.assertLess(self.bytes_sent() - sent, 1000, "ten rooms are 3,000 bytes of text")
        self.server.ctl("restart")
        tintin.expect("has restarted")
        self.win_a_fight(tintin)

    def test_tinyfugue(self):
        self.win_a_fight(self.start("tf5", "-v", "127.0.0.1", self.server.port))

    def bytes_sent(self):
        figures = self.server.ctl_text("metrics")
        return int(re.search(r"^fray_sent_bytes_total (\d+)", figures, re.MULTILINE)[1])
