// The parameter table, and keys' values as a rig file spells them.
import { help } from "./extras.js";
import { OFF, readParam } from "./generated.js";
import type { ParamFields, RigKeys, Vec2 } from "./generated.js";
import { readString, wasm } from "./memory.js";

export type RigKey = keyof RigKeys;
export type RigValue = RigKeys[RigKey];

/** A row of the parameter table. `default` is null for an optional key. */
export interface Param extends Omit<ParamFields, "offset" | "defaultValue" | "suggested"> {
  key: RigKey;
  default: RigValue;
  /** Where an editor starts an optional key that is switched on. */
  suggested: RigValue;
}

/** @internal */
export function fromLibrary(row: ParamFields, { x, y }: Vec2): RigValue {
  if (x === OFF) return null;
  if (row.type === "choice") return row.choices[x] as RigValue;
  return row.type === "pair" ? [x, y] : row.type === "bool" ? x !== 0 : x;
}

/** @internal The core's rows have no help, slider or suggested value. */
export function paramRows(rowAt = wasm.jib_param_at): ParamFields[] {
  return Array.from({ length: wasm.jib_param_count() }, (_, at) => readParam(rowAt(at)));
}

/** Every rig key, in pipeline order: enough to build sliders from. */
export function params(): Param[] {
  return paramRows(help().jib_param_at).map((row) => {
    const { offset: _offset, defaultValue, suggested, ...rest } = row;
    return {
      ...rest,
      key: row.key as RigKey,
      default: fromLibrary(row, defaultValue),
      suggested: fromLibrary(row, suggested),
    };
  });
}

/** @internal */
export function presetNames(): string[] {
  return Array.from({ length: wasm.jib_preset_count() }, (_, index) =>
    readString(wasm.jib_preset_name(index)),
  );
}

/** Each preset's name, and a line on what it is for. */
export function presets(): Record<string, string> {
  const helpAt = (index: number) => readString(help().jib_preset_help(index));
  return Object.fromEntries(presetNames().map((name, index) => [name, helpAt(index)]));
}
