// Loading Tiled and LDtk files, with a WebAssembly module of their own.
import { decodeText, isRemote } from "./disk.js";
import { integer, JibError } from "./errors.js";
import { isEditorMap, parseMap, type GameMap, type MapUnits } from "./level-file.js";
import { MapFiles } from "./map-files.js";
import { packed } from "./maps.binary.js";
import { compile, noSystem } from "./unpack.js";

export type { GameMap, MapUnits };

export interface MapOptions extends MapUnits {
  /** One of an LDtk world's depths. */
  floor?: number;
  /** From a server: a Tiled project, or a world's maps by pattern, as paths from the map's folder. */
  files?: readonly string[];
}

interface Loader {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  convert(path: number, hasFloor: number, floor: number): number;
  failure(): number;
}

const IMAGE = /\.(png|jpe?g|gif|bmp|webp|svg|tga|tiff?|avif|ase|aseprite)$/i;
const HAS_PATTERNS = /"patterns"\s*:\s*\[\s*\{/;

/** Ends a run of the loader, to fetch a file and run it again. */
class Unfetched extends Error {}

let module: WebAssembly.Module | undefined;

/** One run, in an instance of its own, since a run that ends early frees nothing. */
function convert(files: MapFiles, floor: number | undefined): string {
  const bytes = () => new Uint8Array(loader.memory.buffer);
  const text = (at: number) => decodeText(bytes().subarray(at, bytes().indexOf(0, at)));
  const store = (string: string) => {
    const encoded = new TextEncoder().encode(`${string}\0`);
    const at = loader.malloc(encoded.length);
    bytes().set(encoded, at);
    return at;
  };
  const file = (path: number) => {
    const found = files.get(text(path));
    if (found === undefined) throw new Unfetched(text(path));
    return found;
  };
  let listing: string[] = [];
  const host = {
    size: (path: number) => file(path)?.length ?? -1,
    read: (path: number, at: number) => bytes().set(file(path) ?? [], at),
    has: (path: number) => IMAGE.test(text(path)) || file(path) !== null,
    name(folder: number, index: number) {
      if (index === 0) listing = files.list(text(folder));
      return index < listing.length ? store(listing[index]) : 0;
    },
    giveUp(): never {
      throw new JibError("JIB_BAD_LEVEL", text(loader.failure()));
    },
  };
  const imports = { host, ...noSystem() };
  const { exports } = new WebAssembly.Instance((module ??= compile(packed)), imports);
  const loader = exports as unknown as Loader;
  loader._initialize();
  const depth = integer(floor ?? 0, "floor");
  return text(
    loader.convert(store(files.path), Number(floor !== undefined), depth) || host.giveUp(),
  );
}

async function convertFetching(files: MapFiles, floor: number | undefined): Promise<string> {
  for (;;)
    try {
      return convert(files, floor);
    } catch (error) {
      if (!(error instanceof Unfetched)) throw error;
      await files.fetch(error.message);
    }
}

/** Reads a Tiled or LDtk file, or what `jib map --json` printed: a URL, or in Node a path. */
export async function loadMap(source: string | URL, options: MapOptions = {}): Promise<GameMap> {
  const files = new MapFiles(source, options.files ?? []);
  await files.fetch(files.path);
  const bytes = files.get(files.path);
  if (!bytes) throw new JibError("JIB_BAD_LEVEL", `${String(source)}: there is no such file`);
  const text = decodeText(bytes);
  if (/\.json$/i.test(files.path) && options.floor === undefined && !isEditorMap(text))
    return parseMap(text, String(source), options);
  if (isRemote(source) && !options.files && HAS_PATTERNS.test(text)) {
    const cause = "a server cannot list the maps that fit its patterns: name them in `files`";
    throw new JibError("JIB_BAD_LEVEL", `${String(source)}: ${cause}`);
  }
  const json = await convertFetching(files, options.floor);
  for (const warning of (JSON.parse(json) as { warnings?: string[] }).warnings ?? [])
    console.warn(warning);
  return parseMap(json, String(source), options);
}
