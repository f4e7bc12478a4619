"""The browser client, in headless Chromium."""

from harness import PASSWORD, FrayTest, wait_until
from harness.browser import Browser
from worlds import YARD

WORLD = YARD.replace('east = "pit"', 'east = "pit", south = "field"') + """
room "field" { title = "The <i>Field</i>", exits = { north = "yard" }, monsters = { "goat" },
  queryPreferredCombatController = function() return "hex" end }
"""


class Playing(FrayTest):
    def setUp(self):
        self.server = self.serve(WORLD, round_ms=500)
        self.browser = browser = Browser(self.temporary_folder())
        self.addCleanup(browser.close)
        browser.open(f"http://127.0.0.1:{self.server.ports['the web']}/")
        for question, answer in [("Name:", "Ann"), ("(y/n)", "y"), ("Password:", PASSWORD),
                                 ("Repeat password:", PASSWORD), ("Class:", "warrior")]:
            browser.expect("#transcript", question)
            self.assertEqual(self.line("type") == "password", answer == PASSWORD)
            browser.enter(answer)
        browser.expect("#room-title", "The Yard")

    def line(self, attribute):
        return self.browser.evaluate(f"document.getElementById('line').{attribute}")

    def tab_to(self, selector):
        for _ in range(100):
            if self.browser.evaluate(f"document.activeElement.matches({selector!r})"):
                return
            self.browser.press("Tab")
        self.fail(f"Tab never reaches {selector}")

    def test_a_win_a_move_on_the_map_and_the_replay(self):
        browser = self.browser
        self.server.ctl("spawn", "gnat", "yard")
        browser.enter("kill gnat")
        browser.expect(".xterm-rows", "You have killed a gnat")
        browser.expect("#gauges", "Exp60/")

        browser.click("#exits [data-key=s]")
        browser.expect("#room-title", "The <i>Field</i>")
        self.assertEqual(browser.evaluate("document.querySelectorAll('#atlas rect').length"), 2)
        browser.click("#line")
        browser.enter("kill goat")
        browser.expect("#combatants", "a goat")
        browser.expect("#turn", "Your turn")
        move = "#board .move[role=button]"
        place = browser.evaluate(f"document.querySelector('{move}').dataset.key").split()[1]
        browser.click(move)
        browser.expect("#board .token.blue", f"at {place}")
        self.server.ctl("halt", "Ann")
        wait_until(lambda: browser.evaluate("document.getElementById('battle').hidden"))

        self.tab_to("#open-replays")
        browser.press("Enter")
        browser.expect("#replay-choice", "a gnat")
        browser.expect("#replay-text", "Ann attacks a goat")
        self.tab_to("#timeline")
        browser.press("End")
        browser.expect("#replay-board .token.blue", f"at {place}")
        browser.press("Home")
        self.assertNotIn("calm", browser.text("#replay-text"))
        self.assertEqual(browser.problems, [])

    def test_history_leaves_out_passwords_and_talk_stays_text(self):
        browser = self.browser
        for expected in ("warrior", "y"):
            browser.press("ArrowUp")
            self.assertEqual(self.line("value"), expected)
        self.server.create("Bob").send("say <img src=x onerror=alert(1)>")
        browser.expect(".xterm-rows", "<img src=x onerror=alert(1)>")
        self.assertNotIn(PASSWORD, browser.text("body"))
        self.assertEqual(browser.problems, [])

    def test_narrowing_the_window_loses_no_text(self):
        self.browser.enter("say " + "la" * 30 + "end")
        self.browser.expect(".xterm-rows", 'laend"')
        self.browser.resize(360, 900)
        rows = "[...document.querySelectorAll('.xterm-rows > div')].map(row => row.textContent)"

        def is_rewrapped():
            lines = [line.strip() for line in self.browser.evaluate(rows)]
            return max(map(len, lines)) < 50 and "".join(lines).count('laend"') == 1

        wait_until(is_rewrapped)

    def test_it_fits_a_phone_and_works_by_keyboard(self):
        browser = self.browser
        browser.resize(360, 700)
        self.tab_to("#exits [data-key=n]")
        browser.press("Enter")
        browser.expect("#room-title", "The Gate")
        browser.press("Escape")
        browser.enter("width")
        browser.expect("#transcript", "Width is 3")
        self.assertEqual(browser.evaluate("document.documentElement.scrollWidth"), 360)

    def test_it_comes_back_after_a_restart_but_not_after_a_kick(self):
        browser = self.browser
        self.server.flags += ["--web-port", self.server.ports["the web"]]
        self.server.restart()
        browser.expect("#transcript", "Welcome back")
        self.server.ctl("restart")
        wait_until(lambda: browser.text("#transcript").count("Welcome back") == 2)
        self.server.ctl("kick", "Ann")
        browser.expect("#link", "Disconnected")

    def test_it_comes_back_with_the_password_that_holds(self):
        browser = self.browser
        self.server.flags += ["--web-port", self.server.ports["the web"]]
        changes = [([PASSWORD, "a new secret", "a new secret"], "is changed"),
                   (["a new secret", "one thing", "and another"], "stays as it was")]
        for count, (answers, outcome) in enumerate(changes, 1):
            browser.enter("password")
            wait_until(lambda: self.line("type") == "password")
            for answer in answers:
                browser.enter(answer)
            browser.expect("#transcript", outcome)
            self.server.restart()
            wait_until(lambda: browser.text("#transcript").count("Welcome back") == count)

    def test_one_who_is_refused_does_not_keep_knocking(self):
        browser = self.browser
        self.server.ctl("ban", "127.0.0.1")
        browser.expect("#link", "Disconnected")
        refusals = browser.text("#transcript").count("banned")
        browser.click("#reconnect")
        wait_until(lambda: browser.text("#transcript").count("banned") > refusals)
        browser.expect("#link", "Disconnected")

    def test_a_replay_that_comes_after_its_viewer_has_closed_does_not_play(self):
        browser = self.browser
        self.server.ctl("spawn", "gnat", "yard")
        browser.enter("kill gnat")
        browser.expect(".xterm-rows", "Your fight lasted")
        browser.evaluate("for (const button of ['#open-replays', '#replays form button'])"
                         "  document.querySelector(button).click()")
        browser.expect("#replay-choice", "a gnat")
        browser.click("#line")
        browser.enter("say done")
        browser.expect("#transcript", 'say, "done"')
        self.assertEqual(browser.text("#replay-play"), "Play")
