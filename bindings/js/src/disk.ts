// Files by path in Node, and by URL in a browser.

export interface NodeFiles {
  readFileSync(path: string | URL): Uint8Array;
  readdirSync(path: string): string[];
  openSync(path: string, flags: string): number;
  readSync(file: number, into: Uint8Array): number;
  writeFileSync(file: number, text: string): void;
  fstatSync(file: number): NodeStats;
  ftruncateSync(file: number, size: number): void;
  closeSync(file: number): void;
  statSync(path: string, options: { throwIfNoEntry: false }): NodeStats | undefined;
  realpathSync(path: string): string;
  renameSync(from: string, to: string): void;
}

interface NodeStats {
  size: number;
  isFile(): boolean;
}

interface NodeGlobals {
  process?: { getBuiltinModule?(name: string): unknown };
}

/** Node's module, unless this is a page. It is not imported, so that bundlers leave it alone. */
export function nodeModule(name: string): unknown {
  if ("location" in globalThis) return undefined;
  return (globalThis as NodeGlobals).process?.getBuiltinModule?.(name);
}

export const nodeFiles = () => nodeModule("node:fs") as NodeFiles | undefined;

export const isRemote = (source: string | URL) => !nodeFiles() || /^https?:/.test(String(source));

/** A file's bytes, never from a cache; or null if there is no such file. */
export async function readBytes(source: string | URL): Promise<Uint8Array | null> {
  if (isRemote(source)) {
    const response = await fetch(source, { cache: "no-store" });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    if (response.status === 404) return null;
    throw new Error(`${String(source)}: the server answered ${response.status}`);
  }
  try {
    return nodeFiles()?.readFileSync(source) ?? null;
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "EISDIR"].includes((error as { code: string }).code)) return null;
    throw error;
  }
}

/** UTF-8, or UTF-16 with a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const marks: Partial<Record<number, string>> = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" };
  return new TextDecoder(marks[bytes[0] * 256 + bytes[1]]).decode(bytes);
}

export async function readText(source: string | URL): Promise<string> {
  const bytes = await readBytes(source);
  if (bytes) return decodeText(bytes);
  throw new Error(`${String(source)}: there is no such file`);
}
