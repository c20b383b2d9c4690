"""Long traces and vast files, with 64 MiB of address space."""

import resource
import subprocess
import unittest

from tool import JIB, ToolTest


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (64 << 20, 64 << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (120, 120))


class Streaming(ToolTest):
    def piped(self, source, command):
        line = f"{source} | '{JIB}' {command}"
        return subprocess.run(
            line,
            shell=True,
            check=False,
            preexec_fn=cap,
            capture_output=True,
            text=True,
            cwd=self.folder,
        )

    def test_ten_million_rows(self):
        rows = "(echo t,x,y; seq 10000000 | sed 's/$/,5,7/')"
        last = self.piped(rows, "run - | tail -n 1")
        self.assertEqual(last.stdout, "10000000,5,7,1,0,5,7,5,7,320,240\n", last.stderr)

    def test_a_page_of_two_million_rows(self):
        rows = "(echo t,x,y; seq 2000000 | sed 's/.*/&,&,7/')"
        done = self.piped(rows, "report - --rig locked --html a.html --min seconds=1999999")
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertLess((self.folder / "a.html").stat().st_size, 1 << 20)

    def test_endless_input_is_refused(self):
        for source, command, words in (
            ("cat /dev/zero", "run -", "is a binary file"),
            ("tr '\\0' a </dev/zero", "run -", "longer than the limit"),
            ("yes", "run -", "no column is named"),
            ("(echo t,x,y,n; echo '0,0,0,\"'; yes)", "run -", "a quote left open"),
            ("yes '['", "presets /dev/stdin", "larger than the limit"),
        ):
            self.assertIn(words, self.piped(source, command).stderr)


unittest.main()
