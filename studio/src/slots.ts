// A slot holds the rig being tuned, and where it came from.
import { presets, rigs } from "./host";

export interface Slot {
  name: string;
  /** The rig as it was picked or opened. */
  base: string;
  rig: string;
  /** It came with the scene, and was not the designer's choice. */
  ofScene?: boolean;
  /** The opened file's "$schema". */
  schema?: string;
}

/** One slot's earlier and undone states, the nearest last. */
export interface History {
  past: Slot[];
  future: Slot[];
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
