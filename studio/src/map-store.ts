// The maps in the browser's database. Each is kept for as long as a run or a tab uses it.
import { del, delMany, set } from "idb-keyval";
import { MAP_OF_020, MAPS, newKey, recordsOf, RUNS, TABS } from "./database";
import type { Files, Source } from "./map-disk";
import { runs, type Run } from "./runs";
import { sharedMaps } from "./storage";
import { save, work } from "./work";

export interface HeldMap extends Source {
  /** Its key in the database. They sort oldest first. */
  readonly id: string;
}

/** The maps that a tab had open at a time. */
interface Claim {
  id: string;
  maps: string[];
  time: number;
}

// A tab that is closed or asleep may come back, and nothing tells if it never will.
const CLAIM_MS = 30 * 24 * 3600 * 1000;

const held = new Map<string, HeldMap>(); // with those that the browser refused
let tab = newKey(TABS);

export const heldMap = (id = "") => held.get(id);

/** Oldest first. */
export const heldMaps = () => [...held.values()].sort((a, b) => (a.id < b.id ? -1 : 1));

/** Takes in what other tabs have stored. Rejects if the browser withholds its database. */
export async function loadMaps(): Promise<void> {
  for (const map of await recordsOf<HeldMap>(MAPS)) held.set(map.id, map);
}

/** It holds copies, as a file that has changed on disk can no longer be read. */
export async function holdMap({ path, files }: Source): Promise<HeldMap> {
  const copies: Files = new Map();
  for (const [name, file] of files) copies.set(name, new Blob([await file.arrayBuffer()]));
  const map = { id: newKey(MAPS, heldMaps().at(-1)?.id), path, files: copies };
  held.set(map.id, map);
  return map;
}

async function claim(): Promise<void> {
  await (work.maps.length > 0 ? set(tab, { maps: work.maps, time: Date.now() }) : del(tab));
}

/** Call once this tab lists it. It is claimed first, or another tab might delete it as unused. */
export async function storeMap({ id, path, files }: HeldMap): Promise<void> {
  await claim();
  await set(id, { path, files });
}

/** A run that 0.2.0 stored may be of the one map that it kept. */
export const mapOfRun = ({ map }: Run) => map ?? MAP_OF_020;

async function sweep(): Promise<void> {
  save();
  await claim();
  // Maps are read first, so that one that is stored meanwhile is not taken for unused.
  const ids = (await recordsOf<HeldMap>(MAPS)).map(({ id }) => id);
  const claims = await recordsOf<Claim>(TABS);
  const lapsed = claims.filter(({ time }) => Date.now() - time > CLAIM_MS);
  const used = new Set([
    ...claims.flatMap((claim) => (lapsed.includes(claim) ? [] : claim.maps)),
    ...[...(await recordsOf<Run>(RUNS)), ...runs()].map(mapOfRun),
    ...sharedMaps(),
  ]);
  const unused = [...ids, ...held.keys()].filter((id) => !used.has(id));
  await delMany([...unused, ...lapsed.map(({ id }) => id)]);
  for (const id of unused) held.delete(id);
}

/** Claims this tab's maps, and deletes those that nothing uses. If in doubt, it deletes none. */
export const sweepMaps = () => sweep().catch(() => undefined);

/** A tab hands its claim on across a reload. A duplicate of the tab finds none, and makes its own. */
export function takeOverClaim(): void {
  try {
    tab = sessionStorage.getItem(TABS) ?? tab;
    sessionStorage.removeItem(TABS);
    addEventListener("pagehide", () => sessionStorage.setItem(TABS, tab));
    addEventListener("pageshow", () => sessionStorage.removeItem(TABS));
  } catch {
    // With no storage, a reload starts afresh.
  }
}
