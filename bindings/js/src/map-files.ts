// The files of one map, fetched ahead of the loader, which cannot wait for one.
import { decodeText, isRemote, nodeFiles, nodeModule, readBytes } from "./disk.js";

/** The quoted names of other maps, tilesets, templates and levels. */
const NAMED_FILES = /"([^"\n]{1,400}\.(?:tm[xj]|ts[xj]|t[xj]|ldtkl))"/g;

function normalised(path: string): string {
  const parts: string[] = [];
  for (const part of path.replaceAll("\\", "/").split("/")) {
    if (part === ".." && parts.length > 1) parts.pop();
    else if (parts.length === 0 || !["", ".", ".."].includes(part)) parts.push(part);
  }
  return parts.join("/");
}

const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);

function localPath(source: string | URL): string {
  const paths = nodeModule("node:path") as { resolve(path: string): string };
  const urls = nodeModule("node:url") as { fileURLToPath(url: URL): string };
  return typeof source === "string" ? paths.resolve(source) : urls.fileURLToPath(source);
}

export class MapFiles {
  /** The map's own path: on disk, or from the root of its site. */
  readonly path: string;
  readonly #site: URL | undefined;
  readonly #listed: string[];
  readonly #read = new Map<string, Uint8Array | null>();
  readonly #asked = new Set<string>();

  /** A site cannot list a folder, so `listed` stands in: paths from the map's folder. */
  constructor(source: string | URL, listed: readonly string[]) {
    const page = (globalThis as { document?: Document }).document?.baseURI;
    this.#site = isRemote(source) ? new URL(source, page ?? globalThis.location?.href) : undefined;
    this.path = normalised(
      this.#site ? decodeURIComponent(this.#site.pathname) : localPath(source),
    );
    this.#listed = listed.map((name) => normalised(folderOf(this.path) + name));
  }

  /** Null if there is no such file; undefined until it has been fetched. */
  get(path: string): Uint8Array | null | undefined {
    return this.#read.get(normalised(path));
  }

  /** Fetches a file, and those that it names all at once, to spare the loader a run for each. */
  async fetch(given: string): Promise<void> {
    const path = normalised(given);
    this.#asked.add(path);
    const bytes = await readBytes(this.#locate(path));
    this.#read.set(path, bytes);
    const named = [...(bytes ? decodeText(bytes) : "").matchAll(NAMED_FILES)];
    const paths = named.map(([, name]) => normalised(folderOf(path) + name.replaceAll("\\/", "/")));
    await Promise.allSettled(paths.map(async (next) => this.#asked.has(next) || this.fetch(next)));
  }

  #locate(path: string): string | URL {
    if (!this.#site) return path;
    if (path === this.path) return this.#site;
    const pathname = path.split("/").map(encodeURIComponent).join("/");
    return Object.assign(new URL(this.#site), { pathname, search: "" });
  }

  list(given: string): string[] {
    const folder = `${normalised(given)}/`;
    if (this.#site)
      return this.#listed.filter((p) => folderOf(p) === folder).map((p) => p.slice(folder.length));
    try {
      return nodeFiles()?.readdirSync(folder) ?? [];
    } catch {
      return []; // as in C, a folder that cannot be opened has no files
    }
  }
}
