import { failure, JibError } from "./errors.js";
import { readProblem, writeLevel, type LevelFields, type Rect } from "./generated.js";
import { fieldsOf, type LevelJson } from "./level-json.js";
import { Arena, spare, wasm } from "./memory.js";
import * as SIZES from "./sizes.js";

type LevelParts = Omit<LevelFields, "rooms"> & { rooms?: readonly (Rect & { name?: string })[] };

function namesOf(parts: readonly object[] = []): string[] {
  return parts.map(({ name }: { name?: unknown }) => (typeof name === "string" ? name : ""));
}

/** The rooms, zones, cues, rails and polygons that direct a camera. Cameras may share one. */
export class Level {
  /** @internal */
  readonly address: number;

  /** In index order, with "" for a part that has no name. */
  readonly roomNames: readonly string[];
  readonly zoneNames: readonly string[];

  /** @internal A camera asks this, since `instanceof` would put the class in every bundle. */
  get isLevel(): boolean {
    return true;
  }

  /** Copies the parts, or those of what `jib map --json` prints, and throws if one is invalid. */
  constructor(source: LevelParts | LevelJson | string) {
    const parts = fieldsOf(source);
    const arena = new Arena(this);
    this.address = arena.allocate(SIZES.level);
    writeLevel(this.address, parts, arena);
    this.roomNames = namesOf(parts.rooms);
    this.zoneNames = namesOf(parts.zones);
    const problem = spare(SIZES.problem);
    const status = wasm.jib_level_validate(this.address, problem);
    if (status === 0) return;
    const { key, index, rule, crossing } = readProblem(problem);
    // A stored level opens though an outline crosses itself, as it does in parseMap().
    if (crossing && (typeof source === "string" || "bounds" in source)) return;
    const place = crossing ? `, as it does at (${crossing.x}, ${crossing.y})` : "";
    throw failure(status, `${key}${index < 0 ? "" : `[${index}]`} ${rule}${place}`);
  }

  /** @internal The index of the first zone with this name. */
  findZone(name: string): number {
    const index = name ? this.zoneNames.indexOf(name) : -1;
    if (index >= 0) return index;
    const names = JSON.stringify([...new Set(this.zoneNames.filter(Boolean))]);
    throw new JibError(
      "JIB_BAD_VALUE",
      `no zone is named "${name}"; the level's names are ${names}`,
    );
  }
}
