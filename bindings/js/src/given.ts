import { choice, real } from "./errors.js";
import { f64 } from "./memory.js";

/** @internal Lays the fields that are given over a struct of doubles, and refuses a mistyped one. */
export function writeGiven<Name extends string>(
  at: number,
  names: readonly Name[],
  given: Partial<Record<Name, number>>,
  what: string,
): void {
  if (typeof given !== "object" || !given) throw new TypeError(`${what} must be an object`);
  for (const key of Object.keys(given)) choice(names, key, `${what} has "${key}", but each key`);
  names.forEach((name, i) => {
    if (given[name] !== undefined) f64[(at >> 3) + i] = real(given[name]);
  });
}
