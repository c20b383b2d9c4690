import os
import subprocess
import unittest

from tool import ROOT, ToolTest

CHECK = """
#include <stddef.h>
#include <jib/rig.h>
#include "rigs.h"
static const jib_rig bare =
#include "bare.inc"
    ;
static int same(const jib_rig *exported, jib_rig wanted) {
    for (int i = 0; i < jib_param_count(); i++) {
        jib_vec2 a, b;
        jib_rig_get(exported, jib_param_at(i)->key, &a);
        jib_rig_get(&wanted, jib_param_at(i)->key, &b);
        if (a.x != b.x || a.y != b.y)
            return 0;
    }
    return jib_rig_validate(exported, NULL) == JIB_OK;
}
int main(void) {
    jib_rig odd = jib_rig_default();
    odd.offset.x = 1.0 / 3;
    odd.shake.seed = INT32_MIN;
    return !(same(&bare, odd) %s);
}
"""


class Export(ToolTest):
    def test_an_initialiser_compiles_to_the_same_rig(self):
        names = self.presets()
        rigs = [
            self.jib("export", "--c", name, "--name", f"rig{i}") for i, name in enumerate(names)
        ]
        odd = self.rig({"offset": [1 / 3, 0], "shake": {"seed": -(2**31)}})
        checks = "".join(f'&& same(&rig{i}, jib_preset("{name}"))' for i, name in enumerate(names))
        (self.folder / "rigs.h").write_text("".join(rigs))
        (self.folder / "bare.inc").write_text(self.jib("export", "--c", odd))
        (self.folder / "check.c").write_text(CHECK % checks)
        strict = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", f"-I{ROOT}/include", "check.c"]
        library = [*ROOT.glob("src/rig/*.c"), ROOT / "src/math/exp.c"]
        for command in (
            [os.environ.get("CXX", "c++"), "-std=c++20", "-fsyntax-only", "-xc++", *strict],
            [os.environ.get("CC", "cc"), *strict, *library, "-lm", "-o", "check"],
            ["./check"],
        ):
            subprocess.run(command, cwd=self.folder, check=True)

    def test_the_reference_and_the_schema_are_up_to_date(self):
        for flag, name in (("--reference", "rig-reference.md"), ("--schema", "rig.schema.json")):
            kept = (ROOT / "docs" / name).read_text()
            self.assertTrue(
                self.jib("export", flag) == kept, f"run `make rig-docs`: {name} is stale"
            )

    def test_refusals(self):
        self.refused("needs one of", "export")
        self.refused("needs one of", "export", "--schema", "--c", "smooth")
        self.refused("C identifier", "export", "--c", "smooth", "--name", "my rig")


unittest.main()
