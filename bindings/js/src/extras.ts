// The modules with what a camera never calls. A bundler drops each from a game that does not either.
import type { Exports } from "./generated.js";
import { packed as packedGrid } from "./grid.binary.js";
import { packed as packedHelp } from "./help.binary.js";
import { wasm } from "./memory.js";
import { packed as packedPane } from "./pane.binary.js";
import { packed as packedSplit } from "./split.binary.js";
import { packed as packedTick } from "./tick.binary.js";
import { compile, type Packed } from "./unpack.js";

function onFirstUse(packed: Packed): () => Exports {
  let instance: WebAssembly.Instance | undefined;
  return () => {
    instance ??= new WebAssembly.Instance(compile(packed), { env: { memory: wasm.memory } });
    return instance.exports as unknown as Exports;
  };
}

export const grid = /* @__PURE__ */ onFirstUse(packedGrid);
export const help = /* @__PURE__ */ onFirstUse(packedHelp);
export const pane = /* @__PURE__ */ onFirstUse(packedPane);
export const split = /* @__PURE__ */ onFirstUse(packedSplit);
export const tick = /* @__PURE__ */ onFirstUse(packedTick);
