// Which map some given files are, or are part of, and what it takes from the maps that are held.
import { IMAGE, isVersionOf, nameOf, type Files, type Source } from "./map-disk";

/** A map, and the names of the files that its loader asked for. */
export interface Tried extends Source {
  asked: Set<string>;
}

export interface Known {
  /** The one that the host has. */
  shown?: Tried;
  /** One that failed for lack of a file, which may follow. */
  waiting?: Tried;
  /** Those that are open in this tab, oldest first. */
  open: Source[];
}

const WORLD = /\.(world|ldtk)$/i;
const MAP = /\.tm[xj]$/i;
const PROJECT = /\.tiled-project$/i;
const PART = /\.(ts[xj]|t[xj]|ldtkl)$/i;
const JSON_MAP = /"type"\s*:\s*"map"|"jsonVersion"/;
const SNIFFED_BYTES = 2 ** 20; // at each end: LDtk names its format first, and Tiled last
const MOST_NAMED = 4;

/** A tileset, a template, an image or the like, which is of no use by itself. */
export const isPart = (name: string) => PART.test(name) || IMAGE.test(name);

/** Whether a map may name a file such as this. */
export const isForMaps = (name: string) =>
  [WORLD, MAP, PROJECT, PART, IMAGE, /\.(json|xml)$/i].some((kind) => kind.test(name));

async function isJsonMap(file: Blob): Promise<boolean> {
  const ends = new Blob([file.slice(0, SNIFFED_BYTES), file.slice(-SNIFFED_BYTES)]);
  return JSON_MAP.test(await ends.text());
}

/** A world before its maps, and a file that was given by itself before one in a folder. */
async function rank(path: string, file: Blob): Promise<number> {
  const isMap = MAP.test(path) || (/\.json$/i.test(path) && (await isJsonMap(file)));
  const kind = WORLD.test(path) ? 2 : Number(isMap);
  return kind && kind + (path.includes("/") ? 0 : 2);
}

/** Of a folder's maps, the one that was given by itself, now or last time. */
function narrow(best: string[], paths: string[], last?: Source): string[] {
  const name = nameOf(best.length === 1 ? best[0] : (last?.path ?? ""));
  const inFolders = paths.filter((path) => path.endsWith(`/${name}`));
  return best.length > 0 && inFolders.length === 1 ? inFolders : best;
}

async function mapAmong(files: Files, last?: Source): Promise<string | undefined> {
  const paths = [...files.keys()];
  const ranks = await Promise.all([...files].map((entry) => rank(...entry).catch(() => 0)));
  const top = Math.max(1, ...ranks);
  const best = narrow(
    paths.filter((_, at) => ranks[at] === top),
    paths,
    last,
  );
  if (best.length > 1)
    throw new Error(
      `There are ${best.length} maps, such as ${best.slice(0, MOST_NAMED).join(", ")}. ` +
        "Open one of them, and then drop the folder that has its files.",
    );
  return best.at(0);
}

/** Where a given file goes among held ones: in the place of its earlier version, if it has one. */
function placeOf(path: string, held: Files): string {
  const versions = [...held.keys()].filter((old) => isVersionOf(path, old));
  if (held.has(path) || versions.length === 0) return path;
  if (versions.length === 1) return versions[0];
  throw new Error(`${path}: the map has ${versions.length} files of this name. Drop its folder.`);
}

function laidOver(held: Files, files: Files): Files {
  return new Map([
    ...held,
    ...[...files].map(([path, file]) => [placeOf(path, held), file] as const),
  ]);
}

/** A map in a folder has its files with it. One that is given by itself takes those of its earlier
 * version, or else the tilesets and images of the map on show. */
function withHeldFiles(path: string, files: Files, { shown, open }: Known): Source {
  if (path.includes("/")) return { path, files };
  const earlier = [...open, ...(shown ? [shown] : [])].findLast((map) =>
    isVersionOf(path, map.path),
  );
  const parts = [...(shown?.files ?? [])].filter(([name]) => isPart(name));
  const held = earlier?.files ?? new Map(parts);
  return { path: placeOf(path, held), files: laidOver(held, files) };
}

/** A project is found by a search, and not asked for by name. */
const wants = (paths: string[]) => (map?: Tried) =>
  paths.some((path) => PROJECT.test(path) || map?.asked.has(nameOf(path)));

/** The map among these files; or else one that has asked for some of them. */
export async function findMap(files: Files, known: Known): Promise<Source | undefined> {
  const { shown, waiting } = known;
  const path = await mapAmong(files, waiting ?? shown);
  if (path !== undefined) return withHeldFiles(path, files, known);
  const paths = [...files.keys()];
  const mayBeWanted = paths.some(isPart);
  const map =
    [waiting, shown].filter(Boolean).find(wants(paths)) ?? (mayBeWanted ? waiting : undefined);
  return map && { path: map.path, files: laidOver(map.files, files) };
}
