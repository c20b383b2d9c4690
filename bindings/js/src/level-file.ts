// Reading what `jib map --json` prints.
import { real } from "./errors.js";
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

/** How a map's pixels become the game's world. */
export interface MapUnits {
  /** 1 / 32 for metres that are drawn at 32 px each. */
  unitsPerPixel?: number;
  yUp?: boolean;
  /** The pixel that becomes (0, 0), such as the map's bottom left. */
  origin?: Vec2;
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
export function parseMap(
  source: string | object,
  name = "the level",
  units: MapUnits = {},
): GameMap {
  const calls = files();
  const text = typeof source === "string" ? source : JSON.stringify(source);
  const [at, nameAt] = lendStrings(text, name);
  const size = nameAt - at - 1;
  const capacity = calls.jib_level_memory(at, size);
  const level = Object.create(Level.prototype) as Level;
  const address = new Arena(level).allocate(capacity);
  if (!calls.jib_level_parse(address, capacity, at, size, nameAt, calls.error))
    throw lastFailure("JIB_BAD_LEVEL");
  const { unitsPerPixel = 1, yUp = false, origin = { x: 0, y: 0 } } = units;
  const numbers = [unitsPerPixel, origin.x, origin.y].map(real);
  if (!calls.jib_level_file_to_units(address, ...numbers, yUp ? 1 : 0, nameAt, calls.error))
    throw lastFailure("JIB_BAD_VALUE");
  const [bounds, start] = [
    calls.jib_level_file_bounds(address),
    calls.jib_level_file_start(address),
  ];
  const roomNames = namesOf((index) => calls.jib_level_file_room_name(address, index));
  const zoneNames = namesOf((index) => calls.jib_level_file_zone_name(address, index));
  return {
    bounds: bounds ? readRect(bounds) : { ...EVERYWHERE },
    level: Object.assign(level, { address, roomNames: [...roomNames], zoneNames: [...zoneNames] }),
    start: start ? readVec2(start) : null,
    roomNames,
    zoneNames,
  };
}
