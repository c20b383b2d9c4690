// A rig as code to paste into a game.
import { differs, type Pair, type Param } from "../../bindings/js/src/panel/keys";
import { params, rigs } from "./host";

type Snippet = (rig: string, view: Pair) => string;

function changed(rig: string): [Param, Pair][] {
  const values = rigs.values(rig);
  const set = params.filter((param) => differs(values[param.key], param.default));
  return set.map((param) => [param, values[param.key] as Pair]);
}

function cValue({ type, choices }: Param, [x, y]: Pair): string {
  if (type === "pair") return `(jib_vec2){${x}, ${y}};`;
  if (type === "choice") return `${x}; /* ${choices[x]} */`;
  return `${type === "bool" ? String(x !== 0) : x};`;
}

const c: Snippet = (rig) => `#include <jib/jib.h>

static jib_rig tuned_rig(void) {
    jib_rig rig = jib_rig_default();
${changed(rig)
  .map(([param, value]) => `    rig.${param.key} = ${cValue(param, value)}\n`)
  .join("")}    return rig;
}
`;

const python: Snippet = (rig, [width, height]) => `import jib2d

RIG: jib2d.Rig = ${rig
  .trim()
  .replace(/^ +/gm, "$&$&")
  .replaceAll(": true", ": True")
  .replaceAll(": false", ": False")}

camera = jib2d.Camera((${width}, ${height}), RIG)
`;

const javascript: Snippet = (rig, [width, height]) => `import { Camera, Rig } from "jib2d";

const rig = new Rig(${rig.trim().replace(/"(\w+)":/g, "$1:")});

const camera = new Camera({ width: ${width}, height: ${height} }, rig);
`;

const csharp: Snippet = (rig, [width, height]) => `using Jib2D;

var rig = Rig.Parse("""
${rig.trim().replace(/^/gm, "    ")}
    """);

var camera = new Camera(new Vec2(${width}, ${height}), rig);
`;

export const snippets: Record<string, Snippet> = {
  C: c,
  Python: python,
  JavaScript: javascript,
  "C#": csharp,
  JSON: (rig) => rig,
};
