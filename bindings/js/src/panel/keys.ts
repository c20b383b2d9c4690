// What the controls know of a rig, and the edits that take several keys at once.
// This folder's controls serve the studio too, which has its own copy of the library: so they
// import nothing from outside it.
import type { Gesture } from "./history.js";

export type Pair = [number, number];

/** By key, as jib_rig_get() gives them; null for one that is off. */
export type Values = Record<string, Pair | null>;

export interface Param {
  key: string;
  stage: string;
  help: string;
  type: "number" | "pair" | "bool" | "integer" | "choice";
  unit: string;
  choices: string[];
  /** The slider's range, not the legal one. */
  min: number;
  max: number;
  default: Pair | null;
  /** Where an optional key starts when it is switched on. */
  suggested: Pair;
}

export interface Editor {
  params: Param[];
  /** The rig as it was picked or opened. */
  base(): Values;
  /** Sets these keys together. Throws, and sets none, unless the rig is then valid. */
  change(keys: Values, gesture?: Gesture): void;
}

export const differs = (a: Pair | null, b: Pair | null) => String(a) !== String(b);

const isCorner = ({ type, key }: Param) => type === "pair" && /min|max/.test(key);
const shareGroup = (a: Param, b: Param) => a.key.split(".")[0] === b.key.split(".")[0];

/** The corners of a group's boxes come all together or not at all. */
const goTogether = (a: Param, b: Param) =>
  a === b || (isCorner(a) && isCorner(b) && shareGroup(a, b));

function changeRelated(
  editor: Editor,
  related: (other: Param) => boolean,
  value: (other: Param) => Pair | null,
): void {
  const params = editor.params.filter(related);
  editor.change(Object.fromEntries(params.map((param) => [param.key, value(param)])));
}

/** Keys come on as the base has them, if it does. */
export function switchKey(editor: Editor, param: Param, on: boolean): void {
  const base = editor.base();
  const value = ({ key, suggested }: Param) => (on ? (base[key] ?? suggested) : null);
  changeRelated(editor, (other) => goTogether(param, other), value);
}

/** No rule spans two groups, so a whole group can always go back. */
export function revertKey(editor: Editor, param: Param): void {
  const base = editor.base();
  const value = ({ key }: Param) => base[key];
  try {
    changeRelated(editor, (other) => goTogether(param, other), value);
  } catch {
    changeRelated(editor, (other) => shareGroup(param, other), value);
  }
}
