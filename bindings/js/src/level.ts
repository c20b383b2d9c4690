import { failure } from "./errors.js";
import { readProblem, SIZES, writeLevel, type LevelFields } from "./generated.js";
import { Arena, spare, wasm } from "./memory.js";

/** The rooms, zones, cues, rails and polygons that direct a camera. Cameras may share one. */
export class Level {
  /** @internal */
  readonly address: number;

  /** Copies the parts, and throws if one is invalid. */
  constructor(parts: LevelFields) {
    const arena = new Arena(this);
    this.address = arena.allocate(SIZES.level);
    writeLevel(this.address, parts, arena);
    const problem = spare(SIZES.problem);
    const status = wasm.jib_level_validate(this.address, problem);
    if (status === 0) return;
    const { key, index, rule } = readProblem(problem);
    throw failure(status, `${key}${index < 0 ? "" : `[${index}]`} ${rule}`);
  }
}
