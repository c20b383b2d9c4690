"""bench_memory.py JIB: the peak memory of `jib map` on large LDtk projects, over their size."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from projects import large_projects


def peak_over_size(jib, path):
    command = ["/usr/bin/time", "-f", "%M", jib, "map", path]
    done = subprocess.run(command, capture_output=True, check=True, text=True)
    return 1024 * int(done.stderr.split()[-1]) / path.stat().st_size


with tempfile.TemporaryDirectory() as folder:
    file, ratios = Path(folder) / "large.ldtk", {}
    for name, text in large_projects():
        file.write_text(text)
        ratios[f"ldtk-{name}-memory-vs-file"] = peak_over_size(sys.argv[1], file)
print(json.dumps({"ratios": {"ldtk-memory-vs-file": max(ratios.values())} | ratios}, indent=1))
