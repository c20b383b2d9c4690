// A game's camera, as the panel's controls edit it.
import type { Camera } from "./camera.js";
import { unitName } from "./generated.js";
import { remember, travel, type Gesture, type History } from "./panel/history.js";
import type { Editor, Pair, Param, Values } from "./panel/keys.js";
import { params, type RigValue } from "./params.js";
import { Rig } from "./rig.js";

/** Rigs are the text of a rig file. `base` is the preset, or the game's own, before any edits. */
interface State {
  preset: string;
  base: string;
  rig: string;
}

type Row = ReturnType<typeof params>[number];

const textOf = (rig: Rig) => `${JSON.stringify(rig, null, 2)}\n`;

function toPair({ choices }: Row, value: RigValue): Pair | null {
  if (value === null) return null;
  if (typeof value === "object") return [value[0], value[1]];
  return [typeof value === "string" ? choices.indexOf(value) : Number(value), 0];
}

function fromPair({ type, choices }: Row, pair: Pair | null): RigValue {
  if (pair === null || type === "pair") return pair;
  return type === "choice" ? (choices[pair[0]] as RigValue) : type === "bool" ? !!pair[0] : pair[0];
}

function toParam(row: Row): Param {
  return {
    ...row,
    unit: unitName(row.unit),
    min: row.sliderMin,
    max: row.sliderMax,
    default: toPair(row, row.default),
    suggested: toPair(row, row.suggested) ?? [0, 0],
  };
}

export class CameraEditor implements Editor {
  readonly #rows = params();
  readonly params = this.#rows.map(toParam);
  readonly history: History<State> = { past: [], future: [] };
  state: State;
  /** The last rig that the game itself gave the camera. */
  #games: string;
  #known: Uint8Array;
  #base: { text: string; values: Values } | undefined;

  constructor(
    private readonly camera: Camera,
    private readonly changed: () => void,
  ) {
    this.#known = camera.rig.bytes;
    this.#games = textOf(camera.rig);
    this.state = { preset: "", base: this.#games, rig: this.#games };
  }

  values(text = this.state.rig): Values {
    const rig = Rig.parse(text);
    return Object.fromEntries(this.#rows.map((row) => [row.key, toPair(row, rig.get(row.key))]));
  }

  base(): Values {
    const { base } = this.state;
    if (this.#base?.text !== base) this.#base = { text: base, values: this.values(base) };
    return this.#base.values;
  }

  change(keys: Values, gesture?: Gesture): void {
    const rig = Rig.parse(this.state.rig);
    for (const row of this.#rows)
      if (row.key in keys) rig.set(row.key, fromPair(row, keys[row.key]));
    rig.validate();
    this.#replace({ ...this.state, rig: textOf(rig) }, gesture);
  }

  /** "" is the game's own rig. */
  choose(preset: string): void {
    const rig = preset ? textOf(new Rig(preset)) : this.#games;
    this.#replace({ preset, base: rig, rig });
  }

  travel(way: keyof History<State>): void {
    const state = travel(this.history, way, this.state);
    if (state) this.#put(state);
  }

  /** Call on each frame: the game may switch rigs. Each of its rigs keeps its own edits. */
  follow(): void {
    const { rig } = this.camera;
    if (rig.bytes.every((byte, at) => byte === this.#known[at])) return;
    this.#known = rig.bytes;
    const text = textOf(rig);
    if (text === this.state.rig) return;
    if (this.state.rig !== this.#games) remember(this.history, this.state);
    this.#games = text;
    this.state = { preset: "", base: text, rig: text };
    this.restore();
  }

  /** Brings back this tab's edits to the game's rig, as after a reload. Undo takes them away. */
  restore(): void {
    try {
      const kept = sessionStorage.getItem(this.#key());
      if (kept) this.#replace(JSON.parse(kept) as State);
    } catch {
      // Withheld or damaged storage has nothing to bring back.
    }
    this.changed();
  }

  /** False if the browser refuses. */
  keep(): boolean {
    try {
      if (this.state.rig === this.#games) sessionStorage.removeItem(this.#key());
      else sessionStorage.setItem(this.#key(), JSON.stringify(this.state));
      return true;
    } catch {
      return this.state.rig === this.#games;
    }
  }

  #key(): string {
    return `jib-panel ${location.pathname} ${this.#games}`;
  }

  #replace(state: State, gesture?: Gesture): void {
    if (JSON.stringify(state) !== JSON.stringify(this.state))
      remember(this.history, this.state, gesture);
    this.#put(state);
  }

  #put(state: State): void {
    this.camera.tune(Rig.parse(state.rig));
    this.#known = this.camera.rig.bytes;
    this.state = state;
    this.changed();
  }
}
