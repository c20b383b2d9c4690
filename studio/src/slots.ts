// A slot holds the rig being tuned, and where it came from.
import type { History as HistoryOf } from "../../bindings/js/src/panel/history";
import { presets, rigs, type Pair } from "./host";

export interface Slot {
  name: string;
  /** The rig as it was picked or opened. */
  base: string;
  rig: string;
  /** It came with the scene, and was not the designer's choice. */
  ofScene?: boolean;
  /** The opened file's "$schema". */
  schema?: string;
  /** The id of its tie to a file on disk, which lasts for the visit. */
  file?: string;
}

/** The settings that a link holds. */
export interface Linked {
  scene: string;
  players: number;
  /** The game's size in pixels; with none, it fills its pane. */
  view: Pair | null;
}

/** The step to or from a link also has the settings that the link changed. */
export type History = HistoryOf<Slot & { settings?: Partial<Linked> }>;

export function fileSlot(bytes: Uint8Array, name: string): Slot {
  const rig = rigs.read(bytes, name);
  const schema = rigs.schema(bytes) ?? undefined;
  return { name: name.replace(/\.json$/i, ""), base: rig, rig, schema };
}

export function presetSlot(name: string): Slot {
  const { rig } = presets.find((preset) => preset.name === name) ?? presets[0];
  return { name, base: rig, rig };
}

export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
export const isEdited = (slot: Slot) => slot.rig !== slot.base;
export const isPreset = (slot: Slot) => presets.some(({ rig }) => rig === slot.rig);
export const title = (slot: Slot) => (isEdited(slot) ? `${slot.name}, edited` : slot.name);

/** Throws unless the host takes both of its rigs. */
export function check(slot: Slot): Slot {
  [slot.base, slot.rig].forEach(rigs.values);
  return slot;
}

export function fileText({ rig, schema }: Slot): string {
  return schema === undefined ? rig : `{\n  "$schema": ${JSON.stringify(schema)},${rig.slice(1)}`;
}
