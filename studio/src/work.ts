// What the designer has set: kept in step with the host, undoable, and saved for the next visit.
import { deck, presets, rigs, scenes, type Pair } from "./host";
import { complain, describe } from "./notice";

export interface Slot {
  name: string;
  /** The rig as it was picked or opened. */
  base: string;
  rig: string;
}

export interface Settings {
  scene: string;
  players: number;
  compare: "off" | "rigs" | "rates";
  fps: number;
  /** The game's size in pixels; with none, it fills its pane. */
  view: Pair | null;
  shapes: boolean;
  slow: boolean;
  /** The slot that the controls edit. */
  editing: number;
}

interface Work extends Settings {
  onTake: boolean;
  slots: Slot[];
  past: Slot[][];
  future: Slot[][];
}

export const USUAL_VIEW: Pair = [640, 480]; // as `jib run` has

const STORAGE_KEY = "jib-studio";
const MOST_UNDOS = 50;
const SAVE_MS = 300;
const GESTURE_MS = 700; // changes to one key that come this close are undone together

export function presetSlot(name: string): Slot {
  const { rig } = presets.find((preset) => preset.name === name) ?? presets[0];
  return { name, base: rig, rig };
}

export const sceneNamed = (name: string) => scenes.find((scene) => scene.name === name);

function fresh(): Work {
  const scene = sceneNamed("platformer") ?? scenes[0];
  const slots = [presetSlot(scene.preset), presetSlot("smooth")];
  const settings = { players: 1, fps: 15, shapes: true, slow: false, editing: 0, onTake: false };
  return {
    ...settings,
    scene: scene.name,
    compare: "off",
    view: null,
    slots,
    past: [],
    future: [],
  };
}

/** A tab keeps its own work; a new tab starts from whatever was saved last. */
function restore(): Work {
  try {
    const text = sessionStorage.getItem(STORAGE_KEY) ?? localStorage.getItem(STORAGE_KEY);
    const saved = { ...fresh(), ...(JSON.parse(text ?? "{}") as Partial<Work>) };
    for (const { base, rig } of [saved.slots[0], saved.slots[1]]) [base, rig].forEach(rigs.values);
    return { ...saved, scene: sceneNamed(saved.scene)?.name ?? fresh().scene };
  } catch (error) {
    complain(`The last visit's work could not be restored: ${describe(error)}`);
    return fresh();
  }
}

const state = restore();
const listeners: (() => void)[] = [];
const settingsListeners: (() => void)[] = [];
let saveTimer = 0;
let gesture = { key: "", time: 0 };

export const work: Readonly<Work> = state;

/** Calls `listener` now, and after each change. */
export function watch(listener: () => void): void {
  listeners.push(listener);
  listener();
}

/** The same, but not for a change to a rig, which may come on every frame. */
export function watchSettings(listener: () => void): void {
  settingsListeners.push(listener);
  listener();
}

function announce(): void {
  for (const listener of listeners) listener();
  saveTimer ||= setTimeout(save, SAVE_MS);
}

function save(): void {
  if (saveTimer === 0) return;
  clearTimeout(saveTimer);
  saveTimer = 0;
  try {
    const text = JSON.stringify(state);
    for (const storage of [sessionStorage, localStorage]) storage.setItem(STORAGE_KEY, text);
  } catch (error) {
    complain(`A reload would lose this rig, so download it. ${describe(error)}`);
  }
}

export const isEdited = (slot: Slot) => slot.rig !== slot.base;
export const title = (slot: Slot) => (isEdited(slot) ? `${slot.name}, edited` : slot.name);

/** What the first camera is measured against: the other pane, or else itself before the edits. */
export function rival(): { rig: string; label: string } | null {
  const [first, second] = state.slots;
  if (state.compare === "rigs") return { rig: second.rig, label: `B · ${title(second)}` };
  if (state.compare === "rates") return { rig: first.rig, label: `${state.fps} FPS` };
  return isEdited(first) ? { rig: first.base, label: `${first.name}, before` } : null;
}

function sendRigs(blend: boolean): void {
  deck.useRig(0, state.slots[0].rig, blend);
  deck.useRig(1, rival()?.rig ?? state.slots[0].rig, blend);
}

function sendSettings(): void {
  sendRigs(false);
  deck.compare(state.compare !== "off", state.compare === "rates" ? state.fps : 0);
  deck.setView(state.view ?? USUAL_VIEW);
  deck.setAids(state.shapes, state.slow);
}

export function configure(change: Partial<Settings>): void {
  Object.assign(state, change);
  if (state.compare !== "rigs") state.editing = 0;
  if (change.scene ?? change.players) deck.open(state.scene, state.players);
  sendSettings();
  for (const listener of settingsListeners) listener();
  announce();
}

/** So that the next visit opens on the take, if this one ends there. */
export function noteSource(onTake: boolean): void {
  if (onTake === state.onTake) return;
  state.onTake = onTake;
  announce();
}

function replace(index: number, slot: Slot, key: string, blend: boolean): void {
  const now = performance.now();
  if (JSON.stringify(slot) === JSON.stringify(state.slots[index])) return announce();
  if (key === "" || key !== gesture.key || now - gesture.time > GESTURE_MS)
    state.past = [...state.past, state.slots].slice(-MOST_UNDOS);
  gesture = { key, time: now };
  state.future = [];
  state.slots = state.slots.with(index, slot);
  sendRigs(blend);
  announce();
}

/** Starts over from a preset, a file or a link. */
export function adopt(slot: Slot, index = state.editing): void {
  replace(index, slot, "", true);
}

export function edit(key: string, rig: string): void {
  replace(state.editing, { ...state.slots[state.editing], rig }, key, false);
}

function travel(from: Slot[][], to: Slot[][]): void {
  const slots = from.pop();
  if (!slots) return;
  to.push(state.slots);
  state.slots = slots;
  gesture.key = "";
  sendRigs(false);
  announce();
}

export const undo = () => travel(state.past, state.future);
export const redo = () => travel(state.future, state.past);

/** A scene brings its own preset, unless that would replace a rig of the designer's choosing. */
export function chooseScene(name: string): void {
  const [old, next] = [sceneNamed(state.scene), sceneNamed(name)];
  if (old && next && state.slots[0].rig === presetSlot(old.preset).rig)
    adopt(presetSlot(next.preset), 0);
  configure({ scene: name });
}

deck.open(state.scene, state.players);
sendSettings();
deck.goLive(true);
addEventListener("pagehide", save);
document.addEventListener("visibilitychange", save);
