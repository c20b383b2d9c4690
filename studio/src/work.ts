// What the designer has set: kept in step with the host, undoable, and saved for the next visit.
import { remember, travel, type Gesture } from "../../bindings/js/src/panel/history";
import { deck, sceneNamed, scenes, type Pair } from "./host";
import { MAP_OF_020 } from "./database";
import { complain } from "./notice";
import {
  check,
  isEdited,
  presetSlot,
  same,
  title,
  type History,
  type Linked,
  type Slot,
} from "./slots";
import { load, startFrom, store } from "./storage";

export interface Settings extends Linked {
  /** The ids of the maps that are open in this tab, and of the one that the host has. */
  maps: string[];
  map: string;
  compare: "off" | "rigs" | "rates";
  fps: number;
  shapes: boolean;
  slow: boolean;
  /** The slot that the controls edit. */
  editing: number;
}

interface Work extends Settings {
  /** The id of the run that Replay plays. */
  run: string;
  onTake: boolean;
  slots: Slot[];
  histories: History[];
}

export const USUAL_VIEW: Pair = [640, 480]; // as `jib run` has
export const MOST_VIEW = 16384;
export const FIRST_SCENE = (sceneNamed("platformer") ?? scenes[0]).name;

const SAVE_MS = 300;

const sceneSlot = (scene: string): Slot => ({
  ...presetSlot(sceneNamed(scene)?.preset ?? ""),
  ofScene: true,
});

function fresh(): Work {
  const slots = [sceneSlot(FIRST_SCENE), presetSlot("smooth")];
  const histories = slots.map(() => ({ past: [], future: [] }));
  const settings = { players: 1, fps: 15, shapes: true, slow: false, editing: 0 };
  return {
    ...settings,
    scene: FIRST_SCENE,
    maps: [MAP_OF_020], // it is dropped if the database lacks it
    map: MAP_OF_020,
    compare: "off",
    view: null,
    run: "",
    onTake: false,
    slots,
    histories,
  };
}

function restore(): Work {
  try {
    const saved = { ...fresh(), ...load() };
    [saved.slots[0], saved.slots[1]].forEach(check);
    return saved;
  } catch (error) {
    // Withheld storage is reported by the first save.
    if (!(error instanceof DOMException))
      complain("The last visit's work could not be restored, as it is damaged.");
    return fresh();
  }
}

const state = restore();

/** It may be a map, which is no scene until it has been loaded again. */
export const lastScene = state.scene;
state.scene = sceneNamed(lastScene)?.name ?? FIRST_SCENE;

const listeners: (() => void)[] = [];
const settingsListeners: (() => void)[] = [];
let saveTimer = 0;
let refused = false;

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
  saveSoon();
}

function saveSoon(): void {
  saveTimer ||= setTimeout(save, SAVE_MS);
}

/** Saves any change that is waiting. */
export function save(): void {
  if (saveTimer === 0) return;
  clearTimeout(saveTimer);
  saveTimer = 0;
  try {
    store(state);
    refused = false;
  } catch {
    if (!refused)
      complain("The browser would not store your rig, so a reload loses it. Use Download rig.");
    refused = true;
  }
}

export const editedSlot = () => state.slots[state.editing];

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
  deck.setView(state.view);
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

/** So that the next visit opens on the same run. */
export function noteRun(change: Partial<Pick<Work, "run" | "onTake">>): void {
  const { run = state.run, onTake = state.onTake } = change;
  if (run === state.run && onTake === state.onTake) return;
  Object.assign(state, change);
  saveSoon();
}

function put(index: number, slot: Slot, blend: boolean): void {
  state.slots = state.slots.with(index, slot);
  sendRigs(blend);
  announce();
}

function replace(index: number, slot: Slot, blend: boolean, gesture?: Gesture): void {
  if (same(slot, state.slots[index])) return announce();
  remember(state.histories[index], state.slots[index], gesture);
  put(index, slot, blend);
}

/** Starts over from a preset, a file or a link. */
export function adopt(slot: Slot, index = state.editing): void {
  replace(index, check(slot), true);
}

export function edit(rig: string, gesture?: Gesture): void {
  replace(state.editing, { ...editedSlot(), rig }, false, gesture);
}

/** The present values of those settings that `change` would alter, if there are any. */
function settingsBefore(change: Partial<Linked> = {}): Partial<Linked> | undefined {
  const names = (Object.keys(change) as (keyof Linked)[]).filter(
    (name) => !same(change[name], state[name]),
  );
  return names.length > 0
    ? Object.fromEntries(names.map((name) => [name, state[name]]))
    : undefined;
}

/** The rig and the settings are one step of Undo. */
export function adoptLink(slot: Slot, change: Partial<Linked>): void {
  const settings = settingsBefore(change);
  if (settings ?? !same(slot, editedSlot()))
    remember(state.histories[state.editing], { ...editedSlot(), settings });
  put(state.editing, slot, true);
  configure(change);
}

/** Each slot has its own history, so this changes only the rig whose controls are on show. */
function step(way: keyof History): void {
  const history = state.histories[state.editing];
  const now = { ...editedSlot(), settings: settingsBefore(history[way].at(-1)?.settings) };
  const next = travel(history, way, now);
  if (!next) return;
  const { settings, ...slot } = next;
  put(state.editing, slot, false);
  if (settings?.scene && !sceneNamed(settings.scene)) delete settings.scene; // a map, since closed
  if (settings) configure(settings);
}

export const undo = () => step("past");
export const redo = () => step("future");

/** A scene brings its own preset, unless that would replace a rig of the designer's choosing. */
export function chooseScene(scene: string): void {
  const [slot] = state.slots;
  if (slot.ofScene && !isEdited(slot)) replace(0, sceneSlot(scene), true);
  configure({ scene });
}

startFrom(state.slots);
deck.open(state.scene, state.players);
sendSettings();
deck.goLive(true);
addEventListener("pagehide", save);
document.addEventListener("visibilitychange", save);
