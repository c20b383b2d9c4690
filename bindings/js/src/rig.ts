import { check, failure, JibError, real } from "./errors.js";
import { readParam, readProblem, readVec2, RIG_VERSION, SIZES, writeVec2 } from "./generated.js";
import type { ParamFields, RigJson, RigKeys } from "./generated.js";
import { allocate, lendString, u8, wasm } from "./memory.js";
import { fromLibrary, params, presets, toLibrary, type RigKey } from "./params.js";

/** A rig, a preset's name, or the contents of a rig file. */
export type RigSource = Rig | string | RigJson;

// A value, a problem, then a rig; taken on first use, since this module loads before SIZES does.
let scratch = 0;
const valueAt = () => (scratch ||= allocate(32 + SIZES.rig));
const problemAt = () => valueAt() + 16;
const rigAt = () => valueAt() + 32;

/** A camera's settings. A camera copies them, so pass a changed rig to its tune() or setRig(). */
export class Rig {
  /** @internal */
  bytes: Uint8Array;

  /** Throws with the key at fault, and what it allows. */
  constructor(source: RigSource = {}) {
    if (source instanceof Rig) {
      this.bytes = source.bytes;
      return;
    }
    if (typeof source === "string") loadPreset(source);
    else wasm.jib_rig_default(rigAt());
    this.bytes = bytesAt(rigAt());
    if (typeof source !== "string") readJson(this, source);
    this.validate();
  }

  /** Reads the text of a rig file. Malformed JSON throws a SyntaxError. */
  static parse(text: string): Rig {
    return new Rig(jsonObject(JSON.parse(text.replace(/^\uFEFF/, ""))));
  }

  get<Key extends RigKey>(key: Key): RigKeys[Key] {
    const row = findParam(key);
    check(wasm.jib_rig_get(load(this), lendString(key), valueAt()));
    return fromLibrary(row, readVec2(valueAt())) as RigKeys[Key];
  }

  /** Keys that depend on each other may be set in any order: validate() checks the whole. */
  set<Key extends RigKey>(key: Key, value: RigKeys[Key]): this {
    const row = findParam(key);
    writeVec2(valueAt(), toLibrary(row, value));
    const status = wasm.jib_rig_set(load(this), lendString(key), valueAt());
    const shape = row.type === "pair" ? ", as one number or [x, y]" : "";
    if (status !== 0) throw failure(status, `${key} ${row.rule}${shape}`);
    this.bytes = bytesAt(rigAt());
    return this;
  }

  /** A copy with world lengths times `world`, and screen pixels times `screen`. */
  scaled(world: number, screen: number): Rig {
    check(wasm.jib_rig_scale(load(this), real(world), real(screen)));
    return readRig(rigAt());
  }

  validate(): void {
    const status = wasm.jib_rig_validate(load(this), problemAt());
    if (status === 0) return;
    const { key, rule } = readProblem(problemAt());
    throw failure(status, `${key} ${rule}`);
  }

  /** A rig file's contents, with the keys that differ from their defaults. */
  toJSON(): RigJson {
    const json: Record<string, unknown> = { version: RIG_VERSION };
    for (const param of params()) {
      const value = this.get(param.key);
      if (String(value) === String(param.default)) continue;
      const [group, name] = param.key.split(".");
      json[group] = name ? { ...(json[group] as object), [name]: value } : value;
    }
    return json;
  }
}

function bytesAt(at: number): Uint8Array {
  return u8.slice(at, at + SIZES.rig);
}

function load(rig: Rig): number {
  const at = rigAt();
  u8.set(rig.bytes, at);
  return at;
}

function loadPreset(name: string): void {
  wasm.jib_preset(rigAt(), lendString(name));
  const status = wasm.jib_rig_validate(rigAt(), 0);
  if (status === 0) return;
  const names = Object.keys(presets()).join(", ");
  throw failure(status, `no preset is named ${JSON.stringify(name)}; there are ${names}`);
}

function findParam(key: string): ParamFields {
  const row = wasm.jib_param_find(lendString(key));
  if (row !== 0) return readParam(row);
  const nearest = readParam(wasm.jib_param_nearest(lendString(key))).key;
  const message = `${JSON.stringify(key)} is not a rig key; did you mean ${nearest}?`;
  throw new JibError("JIB_UNKNOWN_KEY", message);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === "[object Object]";
}

function jsonObject(value: unknown): Record<string, unknown> {
  return isObject(value) ? value : refuse("a rig is one JSON object");
}

function refuse(message: string): never {
  throw new JibError("JIB_BAD_RIG", message);
}

let groups: Set<string> | undefined;

/** The keys of a rig file, by their dotted names. */
function flatten(json: Record<string, unknown>): [string, unknown][] {
  groups ??= new Set(params().flatMap(({ key }) => key.split(".").slice(0, -1)));
  return Object.entries(json).flatMap(([name, value]): [string, unknown][] => {
    if (value === undefined || !groups?.has(name)) return [[name, value]];
    if (!isObject(value)) refuse(`${name} must be an object of keys`);
    return Object.entries(value).map(([key, inner]) => [`${name}.${key}`, inner]);
  });
}

function readJson(rig: Rig, json: unknown): void {
  const { $schema = "", version = RIG_VERSION, ...keys } = jsonObject(json);
  if (version !== RIG_VERSION) refuse(`version must be the number ${RIG_VERSION}`);
  if (typeof $schema !== "string") refuse("$schema must be text");
  const seen = new Set<string>();
  for (const [key, value] of flatten(keys)) {
    if (seen.has(key)) refuse(`${key} is given twice`);
    seen.add(key);
    if (value !== undefined) rig.set(key as RigKey, value as never);
  }
}

/** @internal */
export function readRig(at: number): Rig {
  const bytes = bytesAt(at);
  return Object.assign(Object.create(Rig.prototype) as Rig, { bytes });
}

/** @internal */
export function writeRig(at: number, source: RigSource): void {
  const rig = new Rig(source);
  rig.validate();
  u8.set(rig.bytes, at);
}
