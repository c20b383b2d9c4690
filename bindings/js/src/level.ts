import { failure, JibError } from "./errors.js";
import { LEVEL, readProblem, SIZES, writeLevel, type LevelFields } from "./generated.js";
import { Arena, spare, wasm } from "./memory.js";

/** A map's JSON has none of a level's keys, or has them in another shape. */
function checkParts(parts: LevelFields): void {
  const stray = Object.keys(parts).find((key) => !(key in LEVEL));
  if (stray === undefined) return;
  const advice =
    "for a map, call loadMap() from jib2d/maps; for its JSON, parseMap() from jib2d/files";
  throw new JibError("JIB_BAD_LEVEL", `a level has no "${stray}": ${advice}`);
}

/** The rooms, zones, cues, rails and polygons that direct a camera. Cameras may share one. */
export class Level {
  /** @internal */
  readonly address: number;

  /** Copies the parts, and throws if one is invalid. */
  constructor(parts: LevelFields) {
    checkParts(parts);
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
