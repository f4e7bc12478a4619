"""What `cmake --install` lays down, used from another folder."""

import subprocess

from harness import FRAY, FrayTest, find_program


class Installed(FrayTest):
    def setUp(self):
        self.prefix = self.temporary_folder() / "a prefix"
        subprocess.run([find_program("cmake"), "--install", FRAY.parent, "--prefix", self.prefix],
                       check=True, capture_output=True)
        self.fray = self.prefix / "bin" / "fray"

    def complete(self, line):
        words = [str(self.fray), *line.split(" ")]
        script = ('source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); '
                  '_fray "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}"')
        completion = self.prefix / "share/bash-completion/completions/fray"
        return subprocess.run(["bash", "-c", script, completion, *words], check=True,
                              capture_output=True, text=True).stdout.split()

    def test_it_serves_its_own_world_and_scripts(self):
        server = self.serve(None, command=[self.fray])
        self.assertIn(str(self.prefix / "share/fray/rooms"), server.log)
        self.assertIn("Exits:", server.create("Ann").ask("look"))
        (self.prefix / "share/fray/scripts/stuck.lua").write_text("print('the installed one')")
        self.assertIn("the installed one", server.ctl_text("run", "stuck.lua"))

    def test_the_man_page_has_every_command_and_flag(self):
        page = (self.prefix / "share/man/man6/fray.6").read_text()
        for wanted in (".SH FRAY SERVE", ".SH FRAY RESTORE", r"\-\-round\-ms", "unmute NAME"):
            self.assertIn(wanted, page)

    def test_completion(self):
        self.assertEqual(self.complete("s"), ["serve", "sim"])
        self.assertEqual(self.complete("serve --tls-p"), ["--tls-port"])
        self.assertEqual(self.complete("ctl --json unm"), ["unmute"])
        self.assertEqual(self.complete("--v"), ["--version"])
        self.assertEqual(self.complete("ctl help unm"), ["unmute"])
        self.assertEqual(self.complete("ctl backup unm"), [])
