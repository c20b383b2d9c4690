// The named runs, as trace files in the browser's database. All tabs share them.
import { del, set } from "idb-keyval";
import { newKey, recordsOf, RUNS } from "./database";

export interface Run {
  /** Its key in the database. They sort oldest first. */
  readonly id: string;
  name: string;
  readonly bytes: Blob | Uint8Array<ArrayBuffer>; // 0.1.0 stored an array
  /** The second player's trace, if the screen was split. It may be empty. */
  readonly second?: Blob;
  /** The id of the map that it was played on, or "". 0.2.0 did not say. */
  readonly map?: string;
}

const otherTabs = new BroadcastChannel(RUNS);
const unstored = new Map<string, Run>(); // being written, or refused
let stored: Run[] = [];

export const hasUnstoredRuns = () => unstored.size > 0;

export function runs(): Run[] {
  const byId = new Map([...stored, ...unstored.values()].map((run) => [run.id, run]));
  return [...byId.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

export async function loadRuns(): Promise<void> {
  stored = await recordsOf<Run>(RUNS);
}

export function watchOtherTabs(listener: () => void): void {
  otherTabs.onmessage = () => void loadRuns().then(listener);
}

/** The first of name(1), name(2)... that no other run has. */
export function freeName(name: (count: number) => string, except?: Run): string {
  const taken = new Set(runs().map((run) => run.id !== except?.id && run.name));
  let count = 1;
  while (taken.has(name(count))) count++;
  return name(count);
}

export function makeRun(name: string, trace: BlobPart): Run {
  return { id: newKey(RUNS, runs().at(-1)?.id), name, bytes: new Blob([trace]), map: "" };
}

/** It is listed at once. If the browser refuses it, this rejects, and it lasts for the visit. */
export async function storeRun(run: Run): Promise<void> {
  const { id, ...record } = run;
  unstored.set(id, run);
  await set(id, record);
  stored = [...stored.filter((old) => old.id !== id), run];
  if (unstored.get(id) === run) unstored.delete(id);
  otherTabs.postMessage(null);
}

export async function deleteRun(run: Run): Promise<void> {
  if (!unstored.delete(run.id) || stored.some(({ id }) => id === run.id)) await del(run.id);
  stored = stored.filter(({ id }) => id !== run.id);
  otherTabs.postMessage(null);
}

export async function bytesOf(trace: Run["bytes"]): Promise<Uint8Array> {
  return new Uint8Array(await new Blob([trace]).arrayBuffer());
}
