// The browser's database, which all tabs share. Each kind of record has keys with its own prefix.
import { entries } from "idb-keyval";

export const RUNS = "jib-studio-take"; // the whole key of 0.1.0's one run
export const MAPS = "jib-studio-map";
export const TABS = "jib-studio-tab";

export const MAP_OF_020 = MAPS; // 0.2.0 kept one map

/** Each with its key as `id`. Other pages of the site may keep their records here too. */
export async function recordsOf<Record extends { id: string }>(prefix: string): Promise<Record[]> {
  const all = await entries<IDBValidKey, Record>();
  return all.flatMap(([id, record]) =>
    typeof id === "string" && id.startsWith(prefix) ? [{ ...record, id }] : [],
  );
}

/** A key that sorts after `last`, even if the clock has gone back. */
export function newKey(prefix: string, last = ""): string {
  const order = Math.max(Date.now(), Number(last.split(":").at(1) ?? 0) + 1);
  return `${prefix}:${order}:${Math.random()}`;
}
