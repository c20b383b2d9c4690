// The Tiled and LDtk maps that are open in this tab. The host has one at a time.
import { part } from "./dom";
import { describe, fetched } from "./faults";
import { deck, MAP_SCENE, useHost } from "./host";
import { findMap, type Tried } from "./map-choice";
import { isVersionOf, MapDisk, nameOf, type Files, type Source } from "./map-disk";
import * as store from "./map-store";
import type { Module } from "./module";
import { complain } from "./notice";
import { record } from "./recording";
import { runs } from "./runs";
import { inTurn } from "./turns";
import { loadHost } from "./wasm";
import { chooseScene, configure, FIRST_SCENE, lastScene, work } from "./work";

export interface Opened {
  name: string;
  warnings: string[];
  /** The names of the files that it asked for, and of those that a new map file took from an earlier map. */
  asked: Set<string>;
  reused: string[];
}

let shown: Tried | undefined;
let waiting: Tried | undefined;

const openMaps = () => store.heldMaps().filter(({ id }) => work.maps.includes(id));

/** For the list of scenes. */
export function mapLabels(): { id: string; label: string }[] {
  return openMaps().map(({ id, path }, at, all) => {
    const isOld = all.slice(at + 1).some((later) => isVersionOf(path, later.path));
    const isAmbiguous = all.some(
      (map) => nameOf(map.path) === nameOf(path) && !isVersionOf(path, map.path),
    );
    return { id, label: (isAmbiguous ? path : nameOf(path)) + (isOld ? " (earlier)" : "") };
  });
}

async function load(path: string, disk: MapDisk) {
  const { loadMap } = await fetched(import("./map-loader"));
  return loadMap(path, disk, work.slots[0].rig);
}

/** Any recording is kept first. */
function changeHost(module: Module, scene: string, map: string, maps: string[]): void {
  record(false);
  useHost(module);
  configure({ scene, map, maps });
  deck.goLive(true);
}

export async function showMap(map: store.HeldMap, scene = MAP_SCENE): Promise<void> {
  const disk = await MapDisk.read(map.files);
  const { module } = await load(map.path, disk);
  shown = { ...map, asked: disk.asked };
  changeHost(module, scene, map.id, [...new Set([...work.maps, map.id])]);
  await store.sweepMaps();
}

/** The map that a run is to play on: its own, or else the latest that has the name that its trace
 * gives. If the scene is another version of that map, it plays there. */
export async function mapFor(
  own: string | undefined,
  playedIn: string,
): Promise<store.HeldMap | undefined> {
  if (own && !store.heldMap(own)) await store.loadMaps().catch(() => undefined);
  const isNamed = ({ path }: Source) => nameOf(path) === playedIn;
  const scene = work.scene === MAP_SCENE ? store.heldMap(work.map) : undefined;
  const map =
    store.heldMap(own) ??
    [...store.heldMaps(), ...openMaps(), ...(scene ? [scene] : [])].findLast(isNamed);
  return map && scene && isVersionOf(map.path, scene.path) ? scene : map;
}

/** An earlier version of the map is closed, unless a run was played on it. */
function listWith({ id, path }: store.HeldMap): string[] {
  const played = runs().map(store.mapOfRun);
  const others = openMaps().filter(
    (map) => !isVersionOf(path, map.path) || played.includes(map.id),
  );
  return [...others.map((map) => map.id), id];
}

async function loadGiven(source: Source, disk: MapDisk) {
  try {
    return await load(source.path, disk);
  } catch (error) {
    const isLack = error instanceof Error && error.message.includes("there is no file");
    if (!isLack) throw error;
    waiting = { ...source, asked: disk.asked };
    throw new Error(`${error.message}\nDrop that file here too, or its folder.`, { cause: error });
  }
}

async function open(source: Source): Promise<Opened> {
  waiting = undefined;
  const disk = await MapDisk.read(source.files);
  const { module, warnings } = await loadGiven(source, disk);
  const [name, { asked, used }] = [nameOf(source.path), disk];
  const wasHeld = new Set(openMaps().flatMap(({ files }) => [...files.values()]));
  const map = await store.holdMap({ path: source.path, files: used });
  shown = { ...map, asked };
  changeHost(module, MAP_SCENE, map.id, listWith(map));
  chooseScene(MAP_SCENE);
  await store.storeMap(map).catch(() => {
    warnings.push(`The browser would not store ${name}, so a reload closes it.`);
  });
  await store.sweepMaps();
  const held = [...used].filter(([, file]) => wasHeld.has(file)).map(([path]) => path);
  const reused = held.includes(map.path) ? [] : held.map(nameOf);
  return { name, warnings, asked, reused };
}

/** Opens the map that these files are, or are part of, if there is one. */
export function openMap(files: Files): Promise<Opened | undefined> {
  return inTurn(async () => {
    const source = await findMap(files, { shown, waiting, open: openMaps() });
    return source && open(source);
  });
}

export function chooseMap(id: string): Promise<void> {
  return inTurn(async () => {
    const map = store.heldMap(id);
    if (map && id !== work.map) await showMap(map);
    chooseScene(MAP_SCENE);
  });
}

async function closeMap(): Promise<void> {
  if (work.scene !== MAP_SCENE) return;
  const others = work.maps.filter((id) => id !== work.map);
  changeHost(await loadHost(), FIRST_SCENE, "", others);
  shown = undefined;
  chooseScene(FIRST_SCENE);
  await store.sweepMaps();
}

async function restore(): Promise<void> {
  // With no database there are no maps to restore. Storing one will say so.
  const isRead = await store.loadMaps().then(
    () => true,
    () => false,
  );
  const map = store.heldMap(work.map);
  try {
    if (map) await showMap(map, lastScene === MAP_SCENE ? MAP_SCENE : work.scene);
    else if (lastScene === MAP_SCENE)
      throw new Error("the browser no longer has it. Open it again.");
  } finally {
    configure({
      map: shown ? work.map : "",
      maps: isRead ? work.maps.filter(store.heldMap) : work.maps,
    });
    await store.sweepMaps();
  }
}

export async function startMaps(): Promise<void> {
  store.takeOverClaim();
  part("close-map").onclick = () => void inTurn(closeMap).catch(complain);
  document.addEventListener("visibilitychange", () => void inTurn(store.sweepMaps));
  await inTurn(restore).catch((error: unknown) => {
    complain(`The last visit's map could not be restored: ${describe(error)}`);
  });
}
