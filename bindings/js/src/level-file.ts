// Reading what `jib map --json` prints.
import { files, lastFailure } from "./files-module.js";
import { readRect, readVec2, type Rect, type Vec2 } from "./generated.js";
import { Level } from "./level.js";
import { Arena, lendStrings, readString } from "./memory.js";

/** What a map holds for the camera. The names are in index order. */
export interface GameMap {
  /** All the world, if the text has none. */
  bounds: Rect;
  level: Level;
  start: Vec2 | null;
  roomNames: string[];
  zoneNames: string[];
}

const EVERYWHERE = { x: -1e12, y: -1e12, width: 2e12, height: 2e12 };

function namesOf(nameAt: (index: number) => number): string[] {
  const names: string[] = [];
  for (let at; (at = nameAt(names.length));) names.push(readString(at));
  return names;
}

/** @internal Whether a text is a Tiled or LDtk file. */
export function isEditorMap(text: string): boolean {
  const [at, after] = lendStrings(text, "");
  return files().jib_level_is_map(at, after - at - 1) !== 0;
}

/** Reads what `jib map --json` prints, as text or as imported. Errors call it `name`. */
export function parseMap(source: string | object, name = "the level"): GameMap {
  const calls = files();
  const text = typeof source === "string" ? source : JSON.stringify(source);
  const [at, nameAt] = lendStrings(text, name);
  const size = nameAt - at - 1;
  const capacity = calls.jib_level_memory(at, size);
  const level = Object.create(Level.prototype) as Level;
  const address = new Arena(level).allocate(capacity);
  if (!calls.jib_level_parse(address, capacity, at, size, nameAt, calls.error))
    throw lastFailure("JIB_BAD_LEVEL");
  const [bounds, start] = [
    calls.jib_level_file_bounds(address),
    calls.jib_level_file_start(address),
  ];
  return {
    bounds: bounds ? readRect(bounds) : { ...EVERYWHERE },
    level: Object.assign(level, { address }),
    start: start ? readVec2(start) : null,
    roomNames: namesOf((index) => calls.jib_level_file_room_name(address, index)),
    zoneNames: namesOf((index) => calls.jib_level_file_zone_name(address, index)),
  };
}
