// Hands an object's members to the library, which decides what they mean.
import { failure, JibError } from "./errors.js";
import { KEY_ERROR, RIG_READER, SIZES, VALUE, valueKindNames, writeVec2 } from "./generated.js";
import type { ValueKind } from "./generated.js";
import { allocate, i32, lendStrings, readString, u8, wasm } from "./memory.js";

type Member = [group: string | null, name: string, value: unknown];

// A value, then a reader; taken on first use, since this module loads before SIZES does.
let scratch = 0;
const valueAt = () => (scratch ||= allocate(SIZES.value + SIZES.rigReader));
const readerAt = () => valueAt() + SIZES.value;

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
  i32[(valueAt() + VALUE.kind) >> 2] = valueKindNames.indexOf(kind);
  i32[(valueAt() + VALUE.text) >> 2] = textAt;
  writeVec2(valueAt() + VALUE.number, { x, y });
  return [group === null ? 0 : groupAt, nameAt];
}

function freshReader(): number {
  const reader = readerAt();
  u8.fill(0, reader, reader + SIZES.rigReader);
  return reader;
}

function checkKeys(status: number): void {
  if (status !== 0)
    throw failure(status, readString(readerAt() + RIG_READER.error + KEY_ERROR.text));
}

/** Lays the keys over the rig at `rig`, unless that is 0. Gives the address of their patch. */
export function readKeys(members: Member[], rig: number): number {
  const reader = freshReader();
  for (const member of members) wasm.jib_rig_reader_add(reader, ...lendMember(member), valueAt());
  checkKeys(wasm.jib_rig_reader_finish(reader, rig));
  return reader + RIG_READER.patch;
}

/** Sets one key of the rig at `rig`, and does not check it against the others. */
export function setKey(key: string, value: unknown, rig: number): void {
  const reader = freshReader();
  const [, keyAt] = lendMember([null, key, value]);
  const patch = reader + RIG_READER.patch;
  checkKeys(wasm.jib_patch_set(patch, keyAt, valueAt(), reader + RIG_READER.error));
  wasm.jib_patch_apply(patch, rig);
}
