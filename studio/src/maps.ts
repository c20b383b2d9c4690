// Opening a Tiled or LDtk map as the scene, and keeping it for a reload.
import { get, set } from "idb-keyval";
import { deck, MAP_SCENE, useHost } from "./host";
import { IMAGE, nameOf, type Files } from "./map-disk";
import { complain, describe } from "./notice";
import { changeHost } from "./replay";
import { chooseScene, configure, lastScene, work } from "./work";

interface Source {
  path: string;
  files: Files;
}

const KEY = "jib-studio-map";
const WORLD = /\.(world|ldtk)$/i;
const MAP = /\.tm[xj]$/i;
const PART = /\.(ts[xj]|t[xj]|ldtkl|tiled-project)$/i;
const JSON_MAP = /"type"\s*:\s*"map"|"jsonVersion"/;
const MOST_NAMED = 4;

let last: Source | undefined; // even if it failed: what it lacked may follow

/** Whether a map may name a file such as this. */
export const isForMaps = (name: string) =>
  [WORLD, MAP, PART, IMAGE, /\.(json|xml)$/i].some((kind) => kind.test(name));

/** A world before its maps, and a file that was given by itself before one in a folder. */
async function rank(path: string, file: Blob): Promise<number> {
  const isMap = MAP.test(path) || (/\.json$/i.test(path) && JSON_MAP.test(await file.text()));
  const kind = WORLD.test(path) ? 2 : Number(isMap);
  return kind && kind + (path.includes("/") ? 0 : 2);
}

/** Of a folder's maps, the one that was given by itself, now or last time. */
function narrow(best: string[], paths: string[]): string[] {
  const name = nameOf(best.length === 1 ? best[0] : (last?.path ?? ""));
  const inFolders = paths.filter((path) => path.endsWith(`/${name}`));
  return best.length > 0 && inFolders.length === 1 ? inFolders : best;
}

/** The map among these files; or else the last one, if these are more of its parts. */
export async function findMap(files: Files): Promise<Source | undefined> {
  const paths = [...files.keys()];
  const ranks = await Promise.all([...files].map((entry) => rank(...entry).catch(() => 0)));
  const top = Math.max(1, ...ranks);
  const best = narrow(
    paths.filter((_, at) => ranks[at] === top),
    paths,
  );
  if (best.length > 1)
    throw new Error(
      `There are ${best.length} maps, such as ${best.slice(0, MOST_NAMED).join(", ")}. ` +
        "Open one of them, and then drop the folder that has its files.",
    );
  const isMore = best.length === 0 && paths.some((path) => PART.test(path) || IMAGE.test(path));
  if (isMore && last) return { path: last.path, files: new Map([...last.files, ...files]) };
  return best.length === 0 ? undefined : { path: best[0], files };
}

async function show({ path, files }: Source) {
  const { loadMap } = await import("./map-loader");
  const { module, warnings, used } = await loadMap(path, files, work.slots[0].rig);
  changeHost(() => useHost(module));
  configure({ scene: MAP_SCENE });
  deck.goLive(true);
  return { warnings, used };
}

/** Copies, as a file that has changed on disk can no longer be read. */
async function store(path: string, used: Files): Promise<void> {
  const files: Files = new Map();
  for (const [name, file] of used) files.set(name, new Blob([await file.arrayBuffer()]));
  await set(KEY, { path, files });
}

/** Returns what there is to warn of, and the files that the map took. */
export async function openMap(source: Source): Promise<{ warnings: string[]; used: Files }> {
  last = source;
  const { warnings, used } = await show(source).catch((error: unknown) => {
    const isLack = describe(error).includes("there is no file");
    throw isLack ? new Error(`${describe(error)}\nDrop that file here too, or its folder.`) : error;
  });
  chooseScene(MAP_SCENE);
  await store(source.path, used).catch(() => {
    warnings.push(`The browser would not store ${nameOf(source.path)}, so a reload closes it.`);
  });
  return { warnings, used };
}

export async function restoreMap(): Promise<void> {
  if (lastScene !== MAP_SCENE) return;
  try {
    last = await get<Source>(KEY);
    if (last) await show(last);
  } catch (error) {
    complain(`The last visit's map could not be restored: ${describe(error)}`);
  }
}
