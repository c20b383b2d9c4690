// The module with what a camera never calls. A bundler drops it from a game that does not either.
import { packed } from "./extras.binary.js";
import type { Exports } from "./generated.js";
import { wasm } from "./memory.js";
import { compile } from "./unpack.js";

let loaded: Exports | undefined;

export function extras(): Exports {
  return (loaded ??= new WebAssembly.Instance(compile(packed), { env: { memory: wasm.memory } })
    .exports as unknown as Exports);
}
