import { failure } from "./errors.js";
import { readProblem, SIZES, writeLevel, type LevelFields } from "./generated.js";
import { fieldsOf, type LevelJson } from "./level-json.js";
import { Arena, spare, wasm } from "./memory.js";

/** The rooms, zones, cues, rails and polygons that direct a camera. Cameras may share one. */
export class Level {
  /** @internal */
  readonly address: number;

  /** @internal A camera asks this, since `instanceof` would put the class in every bundle. */
  get isLevel(): boolean {
    return true;
  }

  /** Copies the parts, or those of what `jib map --json` prints, and throws if one is invalid. */
  constructor(source: LevelFields | LevelJson | string) {
    const parts = fieldsOf(source);
    const arena = new Arena(this);
    this.address = arena.allocate(SIZES.level);
    writeLevel(this.address, parts, arena);
    const problem = spare(SIZES.problem);
    const status = wasm.jib_level_validate(this.address, problem);
    if (status === 0) return;
    const { key, index, rule, crossing } = readProblem(problem);
    // A stored level opens though an outline crosses itself, as it does in parseMap().
    if (crossing && (typeof source === "string" || "bounds" in source)) return;
    const place = crossing ? `, as it does at (${crossing.x}, ${crossing.y})` : "";
    throw failure(status, `${key}${index < 0 ? "" : `[${index}]`} ${rule}${place}`);
  }
}
