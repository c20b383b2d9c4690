import { check, failure, JibError } from "./errors.js";
import { readParam, readProblem, readVec2, RIG_VERSION, rigScale } from "./generated.js";
import type { ParamFields, RigJson, RigKeys } from "./generated.js";
import { jsonObject, membersOf, readKeys, setKey } from "./keys.js";
import { parseJson } from "./json.js";
import { allocate, lendString, u8, wasm } from "./memory.js";
import { fromLibrary, paramRows, presetNames, type RigKey } from "./params.js";
import * as SIZES from "./sizes.js";

/** A rig, a preset's name, or the contents of a rig file. */
export type RigSource = Rig | string | RigJson;

const valueAt = allocate(SIZES.vec2);
const problemAt = allocate(SIZES.problem);
const rigAt = allocate(SIZES.rig);

/** A camera's settings. A camera copies them, so pass a changed rig to its tune() or setRig(). */
export class Rig {
  /** @internal */
  bytes: Uint8Array;

  /** Lays `keys` over the source. Throws with the key at fault, and what it allows. */
  constructor(source: RigSource = {}, keys?: RigJson) {
    const overrides = keys === undefined ? undefined : membersOf(keys);
    if (source instanceof Rig) load(source);
    else if (typeof source === "string") loadPreset(source);
    else loadJson(source);
    if (overrides) readKeys(overrides, rigAt);
    this.bytes = bytesAt(rigAt);
  }

  /** Reads the text of a rig file. Malformed JSON throws a SyntaxError. */
  static parse(text: string): Rig {
    return new Rig(jsonObject(parseJson(text, "JIB_BAD_RIG")));
  }

  get<Key extends RigKey>(key: Key): RigKeys[Key] {
    const row = findParam(key);
    check(wasm.jib_rig_get(load(this), lendString(key), valueAt));
    return fromLibrary(row, readVec2(valueAt)) as RigKeys[Key];
  }

  /** Keys that depend on each other may be set in any order: validate() checks the whole. */
  set<Key extends RigKey>(key: Key, value: RigKeys[Key]): this {
    setKey(key, value, load(this));
    this.bytes = bytesAt(rigAt);
    return this;
  }

  /** A copy with world lengths times `world`, and screen pixels times `screen`. */
  scaled(world: number, screen: number): Rig {
    return rigScale(this, world, screen);
  }

  validate(): void {
    const status = wasm.jib_rig_validate(load(this), problemAt);
    if (status === 0) return;
    const { key, rule } = readProblem(problemAt);
    throw failure(status, `${key} ${rule}`);
  }

  /** A rig file's contents, with the keys that differ from their defaults. */
  toJSON(): RigJson {
    const json: Record<string, unknown> = { version: RIG_VERSION };
    for (const param of paramRows()) {
      const value = this.get(param.key as RigKey);
      if (String(value) === String(fromLibrary(param, param.defaultValue))) continue;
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
  u8.set(rig.bytes, rigAt);
  return rigAt;
}

function loadPreset(name: string): void {
  wasm.jib_preset(rigAt, lendString(name));
  const status = wasm.jib_rig_validate(rigAt, 0);
  if (status === 0) return;
  const names = presetNames().join(", ");
  throw failure(status, `no preset is named ${JSON.stringify(name)}; there are ${names}`);
}

function loadJson(json: RigJson): void {
  const members = membersOf(json);
  wasm.jib_rig_default(rigAt);
  readKeys(members, rigAt);
}

function findParam(key: string): ParamFields {
  const row = wasm.jib_param_find(lendString(key));
  if (row !== 0) return readParam(row);
  const nearest = readParam(wasm.jib_param_nearest(lendString(key))).key;
  const message = `${key}: unknown key; did you mean ${nearest}?`;
  throw new JibError("JIB_UNKNOWN_KEY", message);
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

/** @internal Plain keys go over the rig that is at `at` already. */
export function writeTuning(at: number, source: RigSource): void {
  if (source instanceof Rig || typeof source === "string") writeRig(at, source);
  else readKeys(membersOf(source), at);
}

/** @internal */
export function writePatch(at: number, keys: RigJson): void {
  const patch = readKeys(membersOf(keys), 0);
  u8.copyWithin(at, patch, patch + SIZES.patch);
}
