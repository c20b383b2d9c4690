// The named runs, as trace files in the browser's database. All tabs share them.
import { del, entries, set } from "idb-keyval";

export interface Run {
  /** Its key in the database. They sort oldest first. */
  readonly id: string;
  name: string;
  readonly bytes: Blob | Uint8Array<ArrayBuffer>; // 0.1.0 stored an array
}

const PREFIX = "jib-studio-take"; // the whole key of 0.1.0's one run

const otherTabs = new BroadcastChannel(PREFIX);
const unstored = new Set<Run>(); // being written, or refused
let stored: Run[] = [];

export const hasUnstoredRuns = () => unstored.size > 0;

export function runs(): Run[] {
  const byId = new Map([...stored, ...unstored].map((run) => [run.id, run]));
  return [...byId.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

export async function loadRuns(): Promise<void> {
  const all = await entries<IDBValidKey, Run>(); // other pages of the site may keep theirs here too
  stored = all.flatMap(([id, run]) =>
    typeof id === "string" && id.startsWith(PREFIX) ? [{ ...run, id }] : [],
  );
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
  const order = Math.max(Date.now(), Number(runs().at(-1)?.id.split(":")[1] ?? 0) + 1);
  return { id: `${PREFIX}:${order}:${Math.random()}`, name, bytes: new Blob([trace]) };
}

/** It is listed at once. If the browser refuses it, this rejects, and it lasts for the visit. */
export async function storeRun(run: Run): Promise<void> {
  for (const old of unstored) if (old.id === run.id) unstored.delete(old);
  unstored.add(run);
  await set(run.id, { name: run.name, bytes: run.bytes });
  stored = [...stored.filter(({ id }) => id !== run.id), run];
  unstored.delete(run);
  otherTabs.postMessage(null);
}

export async function deleteRun(run: Run): Promise<void> {
  if (!unstored.delete(run) || stored.includes(run)) await del(run.id);
  stored = stored.filter(({ id }) => id !== run.id);
  otherTabs.postMessage(null);
}

export async function bytesOf(run: Run): Promise<Uint8Array> {
  return new Uint8Array(await new Blob([run.bytes]).arrayBuffer());
}
