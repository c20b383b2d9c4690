// The playground's web host, with types. A rig is the text of a rig file.
import type { Pair, Param, Values } from "../../bindings/js/src/panel/keys";
import type { Module } from "./module";
import { askJson, askText, attempt, call, memory, useModule } from "./wasm";

export type { Pair };

export const MAP_SCENE = "map";

export interface Preset {
  name: string;
  help: string;
  rig: string;
  /** Else it is a building block. */
  forGames: boolean;
}

export interface Scene {
  name: string;
  about: string;
  preset: string;
  players: number;
  keys: [keys: string, action: string][];
}

export interface Deck {
  source: "demo" | "play" | "take";
  scene: string;
  caption: string;
  paused: boolean;
  recording: boolean;
  /** The game itself is on show, and not a replay. */
  live: boolean;
  time: number;
  start: number;
  end: number;
  rows: number;
  measured: number;
  /** The rigs have changed since those rows were measured. */
  outdated: boolean;
  /** Measuring it takes more than a few frames. */
  long: boolean;
  /** Changes with the run on show. */
  tapes: number;
  /** How many have been finished. The last is the take, until another is loaded. */
  recordings: number;
  /** The game's camera is zoomed or turned from how it starts. */
  zoomed: boolean;
  /** The run's file switched or tuned rigs, which the studio passes over. */
  hadRigs: boolean;
  /** The run was played in a level that the studio lacks. */
  outOfPlace: boolean;
  /** The run was played on the host's map, and is not just on show there. */
  ofMap: boolean;
  /** The run's file has a camera's columns too. */
  logsCamera: boolean;
  /** Two players have a camera each. The figures are the first one's. */
  split: boolean;
  /** They share a screen that merges, which no figure describes. */
  merged: boolean;
}

/** A trace that the host has read, for loadTake(). */
export type Tape = number;

export interface Figure {
  key: string;
  label: string;
  unit: string;
  help: string;
  values: [number | null, number | null];
  at: number | null;
}

/** The host gives a share from 0 to 1, and the page shows and takes it in percent. */
export const isShare = ({ key }: Figure) => key.endsWith("_share");

export interface Edge {
  key: string;
  slot: number;
  sideways: boolean;
}

export const { params, presets, scenes } = askJson("web_catalogue") as {
  params: Param[];
  presets: Preset[];
  scenes: Scene[];
};

export const sceneNamed = (name: string) => scenes.find((scene) => scene.name === name);

/** JSON would write a typed infinity as null. */
const asNumber = (_key: string, value: unknown) =>
  value === Infinity || value === -Infinity ? Math.sign(value) * 1e300 : value;

export const rigs = {
  forGame: (preset: string, game: number[]) => askText("web_preset_for", preset, ...game),
  read: (bytes: Uint8Array, name: string) => askText("web_rig_read", bytes, bytes.length, name),
  schema: (bytes: Uint8Array) => askJson("web_rig_schema", bytes, bytes.length) as string | null,
  values: (rig: string) => askJson("web_rig_values", rig) as Values,
  set: (rig: string, keys: Values) => askText("web_rig_set", rig, JSON.stringify(keys, asNumber)),
};

export const deck = {
  open: (scene: string, players: number) => attempt("web_open", scene, players),
  useRig: (camera: number, rig: string, blend: boolean) =>
    attempt("web_use_rig", camera, rig, blend),
  compare: (shown: boolean, fps: number) => call("web_compare", shown, fps),
  setView: (size: Pair | null) => call("web_set_view", ...(size ?? [0, 0])),
  setAids: (shapes: boolean, slow: boolean) => call("web_set_aids", shapes, slow),
  merge: (on: boolean) => call("web_merge", on),
  resize: (size: Pair, density: number) => call("web_resize", ...size, density),
  goLive: (demo: boolean) => call("web_go_live", demo),
  goToTake: () => call("web_go_to_take"),
  pause: (paused: boolean) => call("web_pause", paused),
  seek: (t: number) => call("web_seek", t),
  finishDemo: () => call("web_finish_demo"),
  record: (on: boolean) => call("web_record", on),
  cancelRecording: () => call("web_cancel_recording"),
  readTrace: (bytes: Uint8Array, name: string): Tape =>
    attempt("web_trace_read", bytes, bytes.length, name),
  playedIn: (tape: Tape) => askText("web_trace_played_in", tape),
  warningsOf: (tape: Tape) => askText("web_trace_warnings", tape),
  joinTraces: (tape: Tape, second: Tape) => call("web_trace_join", tape, second),
  freeTrace: (tape: Tape) => call("web_trace_free", tape),
  swapTake: (tape: Tape) => call("web_take_swap", tape),
  loadTake: (tape: Tape) => call("web_take_load", tape),
  writeTake: (player: number) => askText("web_take_write", player),
  writeRecording: (player: number, skipped: number) =>
    askText("web_recording_write", player, skipped),
  writeTrace: (camera: number) => askText("web_trace_write", camera),
  advance: (dt: number) => askJson("web_advance", dt) as Deck,
  state: () => askJson("web_advance", 0) as Deck,
  measureGame: () => askJson("web_measure_game") as number[],
  figures: () => askJson("web_figures") as Figure[],
};

/** Goes on in a new module, with another map or none. It has no scene, settings or take yet. */
export function useHost(module: Module): void {
  const { tapes, recordings } = deck.state();
  useModule(module);
  call("web_carry_on", tapes, recordings);
  scenes.splice(0, Infinity, ...(askJson("web_catalogue") as { scenes: Scene[] }).scenes);
}

/** The colour of each guide that is on show, by its name. */
export const guideColors = () => askJson("web_legend") as Record<string, string>;

export const input = {
  key: (key: number, down: boolean) => call("web_key", key, down),
  pad: (player: number, move: Pair, jump: boolean, dash: boolean) =>
    call("web_pad", player, ...move, jump, dash),
  cursor: (point: Pair, dragging: boolean) => call("web_cursor", ...point, dragging),
  touch: (points: Pair[]) =>
    call("web_touch", points.length, ...[...points, [0, 0], [0, 0]].flat().slice(0, 4)),
  wheel: (steps: number) => call("web_wheel", steps),
  resetZoom: () => call("web_reset_zoom"),
  grab: (point: Pair, reach: number) => askJson("web_grab", ...point, reach) as Edge | null,
  drag: (point: Pair) => askText("web_drag", ...point),
};

/** Where each of a web_sample's numbers is. */
export const SAMPLE = { t: 0, target: 1, first: 3, second: 6, size: 9 };

/** Lasts until the next call to the host. */
export function samples(count: number): Float64Array {
  const address = call("web_samples");
  return new Float64Array(memory.buffer, address, count * SAMPLE.size);
}
