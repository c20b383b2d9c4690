"""Each file of the map reader has its own header, so a circle of calls is a circle of includes."""

import graphlib
import re
import unittest

from maps import ROOT


class Includes(unittest.TestCase):
    def test_there_is_no_circle(self):
        uses = {}
        for file in (ROOT / "files/map").glob("*.[ch]"):
            included = set(re.findall(r'#include "(\w+)\.h"', file.read_text()))
            uses.setdefault(file.stem, set()).update(included - {file.stem})
            self.assertTrue(file.stem == "map" or file.with_suffix(".h").exists(), file)
        self.assertIn("tiled", uses["map"])
        graphlib.TopologicalSorter(uses).prepare()


unittest.main()
