// JSON.parse() keeps only the last of two keys with one name, which the library refuses.
import { JibError } from "./errors.js";
import type { Status } from "./generated.js";

const STRING = /"((?:[^"\\]|\\.)*)"(\s*:)?/g;

/** Malformed text throws a SyntaxError, and a key that is given twice a JibError with `code`. */
export function parseJson(text: string, code: Status): unknown {
  text = text.replace(/^\uFEFF/, "");
  const parsed: unknown = JSON.parse(text);
  const numbered = text.replace(STRING, (whole, name: string, colon: string, at: number) =>
    colon ? `"${at} ${name}":` : whole,
  );
  JSON.parse(numbered, (_, value: unknown) => {
    if (typeof value !== "object" || value === null) return null;
    const names = Object.keys(value).map((key) => key.slice(key.indexOf(" ") + 1));
    const twice =
      new Set(names).size < names.length && names.find((name, i) => names.indexOf(name) < i);
    if (twice !== false) throw new JibError(code, `${twice}: is given twice`);
    return null;
  });
  return parsed;
}
