"""The builder's pages say what the program does."""

import re

from harness import PROJECT, FrayTest, run_fray, write_files

GUIDE = (PROJECT / "docs" / "building.md").read_text()
FILES = {name: text for text, name in re.findall(r"```lua\n(-- (\S+)\n.*?)```", GUIDE, re.DOTALL)}


class Guide(FrayTest):
    def setUp(self):
        self.folder = self.temporary_folder()

    def test_the_first_check_prints_what_is_shown(self):
        write_files(self.folder, dict(list(FILES.items())[:1]))
        printed = run_fray("check", "myworld", cwd=self.folder, status=1).stdout
        self.assertIn(f"$ fray check myworld\n{printed}```", GUIDE)

    def test_its_simulations_run(self):
        write_files(self.folder, FILES)
        commands = re.findall(r"^\$ fray (sim .*)", GUIDE, re.MULTILINE)
        self.assertTrue(commands)
        for command in commands:
            self.assertEqual(run_fray(*command.split(), cwd=self.folder).stderr, "")

    def test_its_boss_can_be_reached_and_beaten(self):
        server = self.serve(write_files(self.folder, FILES) / "myworld")
        ann = server.create("Ann")
        for field in "maxhp", "hp":
            server.ctl("set", "Ann", field, 2000)
        ann.send("down", "kill knocker")
        ann.expect("is yours to loot")
        ann.send("loot", "open door", "north", "kill king")
        heard = ann.expect("The knocking under the hill has stopped")
        self.assertIn("The roof comes down!", heard)
        self.assertEqual(heard.count("To me, lads!"), 1)


class Reference(FrayTest):
    def test_it_names_every_key_that_the_loader_reads(self):
        pages = "".join((PROJECT / "docs" / page).read_text()
                        for page in ("world-files.md", "controllers.md"))
        keys = {key for kind in (PROJECT / "server/script/load/kinds").glob("*.c")
                for key in re.findall(r'FIELD\(\w+, "(\w+)"', kind.read_text())}
        self.assertGreater(len(keys), 50)
        self.assertEqual([key for key in keys if not re.search(rf"`{key}\b|\b{key} =", pages)], [])
