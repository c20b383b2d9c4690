// Statuses as exceptions, and the checks on values that wasm would quietly coerce.
import type { Status } from "./generated.js";
import { readString, wasm } from "./memory.js";

/** A call that throws this has changed nothing. */
export class JibError extends Error {
  override readonly name = "JibError";
  readonly code: Status;

  constructor(code: Status, message: string) {
    super(message);
    this.code = code;
  }
}

/** @internal */
export function failure(status: number, message?: string): JibError {
  const code = readString(wasm.jib_status_name(status)) as Status;
  return new JibError(code, message ?? readString(wasm.jib_status_message(status)));
}

/** @internal */
export function check(status: number): void {
  if (status !== 0) throw failure(status);
}

/** @internal Anything but a number becomes NaN, which the library refuses; null would pass as 0. */
export function real(value: unknown): number {
  return typeof value === "number" ? value : NaN;
}

/** @internal For an argument of a call that can fail, as the library's message names none. */
export function number(value: unknown, name: string): number {
  if (typeof value === "number") return value;
  throw new JibError("JIB_BAD_VALUE", `${name} must be a number`);
}

/** @internal A lone item has no length, and would pass as an empty list. */
export function array<T>(items: readonly T[], name: string): readonly T[] {
  if (Array.isArray(items)) return items as readonly T[];
  throw new JibError("JIB_BAD_VALUE", `${name} must be an array`);
}

/** @internal */
export function integer(value: unknown, name: string): number {
  if (typeof value === "number" && (value | 0) === value) return value;
  throw new JibError("JIB_BAD_VALUE", `${name} must be a whole number of 32 bits`);
}

/** @internal */
export function choice(names: readonly string[], value: string, name: string): number {
  const index = names.indexOf(value);
  if (index >= 0) return index;
  throw new JibError("JIB_BAD_VALUE", `${name} must be one of ${names.join(", ")}`);
}

/** @internal */
export function bits(value: unknown, name: string): number {
  if (typeof value === "number" && value >>> 0 === value) return value;
  throw new JibError("JIB_BAD_VALUE", `${name} must be a whole number from 0`);
}

/** @internal */
export function atMost<T>(most: number, items: readonly T[], name: string): readonly T[] {
  if (items.length <= most) return items;
  throw new JibError("JIB_TOO_MANY", `${name} holds at most ${most}`);
}

/** @internal Another class's address would be read as this one's struct. */
export function checkClass(
  value: unknown,
  type: abstract new (...given: never[]) => object,
  name: string,
): void {
  if (!(value instanceof type)) throw new TypeError(`${name} is of the wrong class`);
}
