"""Prints one generated file. Run it from bindings/ as `python3 -m generate`."""

import argparse

from . import csharp, reference, typescript

WRITERS = {
    "typescript": typescript.lines,
    "typescript-public": typescript.public_lines,
    "csharp": csharp.lines,
    "reference": reference.lines,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("what", choices=WRITERS)
print("\n".join(WRITERS[parser.parse_args().what]()))
