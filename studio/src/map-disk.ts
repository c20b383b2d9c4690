// The files that came with a map, as a disk for its loader: see bindings/js/wasm/maps/host.c.
import { fits } from "./given";
import type { Module } from "./module";

/** By path. A file that was not in a folder has only its name. */
export type Files = Map<string, Blob>;

export interface Source {
  path: string;
  files: Files;
}

/** Images that an editor can show, and a browser cannot. */
export const UNDRAWABLE = /\.(aseprite|ase|psd|kra|xcf|tga|tiff?|svg)$/i;
export const IMAGE = new RegExp(`\\.(png|jpe?g|gif|bmp|webp|avif)$|${UNDRAWABLE.source}`, "i");

const IMAGE_HEAD = 64; // bytes: the loader reads only a picture's size
const MOST_MEGABYTES = 256;

function partsOf(path: string): string[] {
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts;
}

export const nameOf = (path: string) => partsOf(path).at(-1) ?? "";

/** How many names at their ends are the same. */
function likeness(a: string[], b: string[]): number {
  let count = 0;
  while (count < a.length && a.at(-1 - count) === b.at(-1 - count)) count++;
  return count;
}

/** Whether two paths may be of one file: one of them ends with the whole of the other. */
export function isVersionOf(a: string, b: string): boolean {
  const parts = [partsOf(a), partsOf(b)] as const;
  return likeness(...parts) === Math.min(parts[0].length, parts[1].length);
}

export class MapDisk {
  /** Those that the loader was given. */
  readonly used: Files = new Map();
  /** The names that it asked for, with those that are lacking. */
  readonly asked = new Set<string>();
  readonly #bytes = new Map<string, Uint8Array>();

  private constructor(private readonly files: Files) {}

  /** The loader cannot wait for a file, so all are read first. */
  static async read(files: Files): Promise<MapDisk> {
    const disk = new MapDisk(files);
    const parts = [...files].map(([path, file]) => ({
      path,
      part: IMAGE.test(path) ? file.slice(0, IMAGE_HEAD) : file,
    }));
    if (parts.reduce((size, { part }) => size + part.size, 0) > MOST_MEGABYTES * 2 ** 20)
      throw new Error(`A map's files may have at most ${MOST_MEGABYTES} MB in all.`);
    for (const { path, part } of parts) {
      const bytes = await part.arrayBuffer().catch(() => null); // it has changed since it was given
      if (bytes) disk.#bytes.set(path, new Uint8Array(bytes));
    }
    return disk;
  }

  /** A browser hides where a file was, so the one whose path ends most like this one serves. */
  #find(path: string): string | undefined {
    const wanted = partsOf(path);
    if (this.#bytes.has(wanted.join("/"))) return wanted.join("/");
    const [best, next] = [...this.#bytes.keys()]
      .map((path) => ({ path, score: likeness(wanted, partsOf(path)) }))
      .sort((a, b) => b.score - a.score)
      .concat({ path: "", score: 0 }, { path: "", score: 0 });
    return best.score > next.score ? best.path : undefined;
  }

  open(path: string): { file: Blob; bytes: Uint8Array } | undefined {
    this.asked.add(nameOf(path));
    const found = this.#find(path) ?? "";
    const [file, bytes] = [this.files.get(found), this.#bytes.get(found)];
    if (!file || !bytes) return undefined;
    if (fits(file) || !IMAGE.test(found)) this.used.set(found, file); // a huge image is never read
    return { file, bytes };
  }

  /** The loader measures only a PNG, so any other image is given to it as the start of one. */
  setImageSize(path: string, width: number, height: number): void {
    const head = new DataView(new ArrayBuffer(IMAGE_HEAD));
    head.setUint32(0, 0x89504e47);
    head.setUint32(16, width);
    head.setUint32(20, height);
    this.#bytes.set(this.#find(path) ?? path, new Uint8Array(head.buffer));
  }

  /** The names of its files and folders. */
  #list(folder: string): string[] {
    const start = partsOf(folder)
      .map((part) => `${part}/`)
      .join("");
    const inside = [...this.#bytes.keys()].filter((path) => path.startsWith(start));
    return [...new Set(inside.map((path) => path.slice(start.length).split("/")[0]))];
  }

  /** The imports of a module that is yet to be made. */
  imports(made: () => Module): WebAssembly.ModuleImports {
    const bytesAt = (path: number) => this.open(made().textAt(path))?.bytes;
    const put = (bytes: Uint8Array, at: number) =>
      new Uint8Array(made().memory.buffer).set(bytes, at);
    let listing: string[] = [];
    return {
      size: (path: number) => bytesAt(path)?.length ?? -1,
      // Dropping such an image would not help, so it is not called missing.
      has: (path: number) => UNDRAWABLE.test(made().textAt(path)) || bytesAt(path) !== undefined,
      read: (path: number, at: number) => put(bytesAt(path) ?? new Uint8Array(), at),
      name: (folder: number, index: number) => {
        if (index === 0) listing = this.#list(made().textAt(folder));
        const name = listing.at(index);
        if (name === undefined) return 0;
        const bytes = new TextEncoder().encode(`${name}\0`);
        const at = made().attempt("malloc", bytes.length);
        put(bytes, at);
        return at;
      },
      giveUp: () => {
        throw new Error(made().askText("web_error"));
      },
    };
  }
}
