// Respells what `jib map --json` prints as a level's fields. The library's own reader of that text
// is in jib2d/files, and would cost every game that has a level half as much again.
import { JibError } from "./errors.js";
import type { LevelFields } from "./generated.js";
import { parseJson } from "./json.js";

const PARTS = ["rooms", "polygons", "zones", "rails", "cues"] as const;
const OTHER_KEYS =
  "bounds start format grid floors floor passed_over layers images warnings files $schema";
const EDITOR_ADVICE = "for a Tiled or LDtk file, call loadMap() from jib2d/maps";

/** What `jib map --json` prints, as imported. */
export type LevelJson = Partial<Record<(typeof PARTS)[number], readonly object[]>> & {
  bounds: readonly number[];
};

function refuse(cause: string): never {
  throw new JibError("JIB_BAD_LEVEL", `${cause}: ${EDITOR_ADVICE}`);
}

/** [x, y], [x, y, width, height], or a list of those. Anything else stays as it is. */
function shapeOf(value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  const [x, y, width, height] = value as unknown[];
  return typeof x === "number" ? { x, y, width, height } : value.map(shapeOf);
}

function itemOf(given: unknown, part: string): unknown {
  if (Array.isArray(given)) return part === "rooms" ? shapeOf(given) : { points: shapeOf(given) };
  // A class of the game's own may keep its fields behind getters.
  if (Object.getPrototypeOf(given ?? 0) !== Object.prototype) return given;
  const fields = Object.entries(given as object).map(([key, value]) => [
    key.replace(/_./g, (pair) => pair[1].toUpperCase()),
    shapeOf(value),
  ]);
  const item = Object.fromEntries(fields) as { rect?: object; name?: unknown };
  return part === "rooms" && item.rect ? { ...item.rect, name: item.name } : item;
}

function parsed(text: string): unknown {
  try {
    return parseJson(text, "JIB_BAD_LEVEL");
  } catch (error) {
    if (error instanceof JibError) throw error;
    return refuse(`a level's text must be JSON (${(error as Error).message})`);
  }
}

export function fieldsOf(source: LevelFields | LevelJson | string): LevelFields {
  const level = (typeof source === "string" ? parsed(source) : source) as Record<string, unknown>;
  if (typeof level !== "object" || !level || Array.isArray(level)) refuse("a level is an object");
  const known = [...PARTS, ...OTHER_KEYS.split(" ")];
  const stray = Object.keys(level).find((key) => !known.includes(key));
  if (stray !== undefined) refuse(`a level has ${PARTS.join(", ")}, but no "${stray}"`);
  const lists = PARTS.map((part) => {
    const items = level[part] ?? [];
    if (!Array.isArray(items)) throw new JibError("JIB_BAD_LEVEL", `${part} must be a list`);
    return [part, items.map((item) => itemOf(item, part))];
  });
  return Object.fromEntries(lists) as LevelFields;
}
