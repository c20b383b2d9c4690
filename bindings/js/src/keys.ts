// Hands an object's members to the library, which decides what they mean.
import { failure, JibError } from "./errors.js";
import { valueKindNames, writeVec2 } from "./generated.js";
import type { ValueKind } from "./generated.js";
import { allocate, i32, lendStrings, readString, u8, wasm } from "./memory.js";
import {
  KEY_ERROR_TEXT,
  RIG_READER_ERROR,
  RIG_READER_PATCH,
  VALUE_KIND,
  VALUE_NUMBER,
  VALUE_TEXT,
} from "./offsets.js";
import * as SIZES from "./sizes.js";

type Member = [group: string | null, name: string, value: unknown];

const valueAt = allocate(SIZES.value);
const reader = allocate(SIZES.rigReader);
const patch = reader + RIG_READER_PATCH;

function isObject(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

export function jsonObject(value: unknown): Record<string, unknown> {
  if (isObject(value)) return value;
  throw new JibError("JIB_BAD_RIG", "not a rig file: a rig is one JSON object");
}

/** Runs any getters, which may call Jib themselves: do this before loading a rig. */
export function membersOf(object: unknown, group: string | null = null): Member[] {
  return Object.entries(jsonObject(object)).flatMap(
    ([name, value]: [string, unknown]): Member[] => {
      const inner = group === null && isObject(value) ? membersOf(value, name) : [];
      return value === undefined ? [] : [[group, name, value], ...inner];
    },
  );
}

function describe(value: unknown): [kind: ValueKind, text: string, x?: number, y?: number] {
  if (typeof value === "string") return ["text", value];
  if (typeof value === "number") return ["number", String(value), value];
  if (typeof value === "boolean") return ["bool", String(value), Number(value)];
  if (value === null) return ["null", "null"];
  if (!Array.isArray(value))
    return isObject(value) ? ["object", "an object"] : ["other", typeof value];
  const [x, y] = value as unknown[];
  const text = `[${value.map((item) => (typeof item === "string" ? `"${item}"` : String(item))).join(", ")}]`;
  if (value.length !== 2) return ["other", text];
  if (typeof x === "number" && typeof y === "number") return ["pair", text, x, y];
  if (typeof x === "number" && y === null) return ["only-x", text, x];
  return x === null && typeof y === "number" ? ["only-y", text, 0, y] : ["other", text];
}

/** Stores a value, and gives the addresses of the two names. */
function lendMember([group, name, value]: Member): [group: number, name: number] {
  const [kind, text, x = 0, y = 0] = describe(value);
  const [groupAt, nameAt, textAt] = lendStrings(group ?? "", name, text);
  i32[(valueAt + VALUE_KIND) >> 2] = valueKindNames.indexOf(kind);
  i32[(valueAt + VALUE_TEXT) >> 2] = textAt;
  writeVec2(valueAt + VALUE_NUMBER, { x, y });
  return [group === null ? 0 : groupAt, nameAt];
}

function clearReader(): void {
  u8.fill(0, reader, reader + SIZES.rigReader);
}

function checkKeys(status: number): void {
  if (status !== 0) throw failure(status, readString(reader + RIG_READER_ERROR + KEY_ERROR_TEXT));
}

/** Lays the keys over the rig at `rig`, unless that is 0. Gives the address of their patch. */
export function readKeys(members: Member[], rig: number): number {
  clearReader();
  for (const member of members) wasm.jib_rig_reader_add(reader, ...lendMember(member), valueAt);
  checkKeys(wasm.jib_rig_reader_finish(reader, rig));
  return patch;
}

/** Sets one key of the rig at `rig`, and does not check it against the others. */
export function setKey(key: string, value: unknown, rig: number): void {
  clearReader();
  const [, keyAt] = lendMember([null, key, value]);
  checkKeys(wasm.jib_patch_set(patch, keyAt, valueAt, reader + RIG_READER_ERROR));
  wasm.jib_patch_apply(patch, rig);
}
