// A recording's file in Node. The library decides which old runs are kept, through this disk.
import { nodeFiles, type NodeFiles } from "./disk.js";
import { readString, u8 } from "./memory.js";

/** The real paths that this process is recording to. Node has no locks. */
const inUse = new Set<string>();

const isFile = (disk: NodeFiles, path: string) =>
  disk.statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

/** Past any links, if there is a file. */
export const realPath = (disk: NodeFiles, path: string): string =>
  isFile(disk, path) ? disk.realpathSync(path) : path;

function peek(disk: NodeFiles, path: string, into: Uint8Array): number {
  if (!isFile(disk, path)) return 0;
  if (inUse.has(disk.realpathSync(path))) return -1;
  const file = disk.openSync(path, "r+");
  try {
    return disk.readSync(file, into);
  } finally {
    disk.closeSync(file);
  }
}

/** An exception must not pass through WebAssembly, whose stack would not unwind. */
function onDisk(task: (disk: NodeFiles) => number, failure: number): number {
  try {
    const disk = nodeFiles();
    return disk ? task(disk) : failure;
  } catch {
    return failure;
  }
}

/** What files/record/old_runs.h asks of a host. */
export const oldRunDisk = {
  jib_old_run_peek: (path: number, at: number, size: number): number =>
    onDisk((disk) => peek(disk, readString(path), u8.subarray(at, at + size)), -1),
  jib_old_run_move: (from: number, to: number): number =>
    onDisk((disk) => (disk.renameSync(readString(from), readString(to)), 1), 0),
};

export class TraceFile {
  readonly #disk: NodeFiles;
  readonly #file: number;
  readonly #path: string;

  constructor(disk: NodeFiles, path: string) {
    this.#disk = disk;
    this.#file = disk.openSync(path, "a");
    inUse.add((this.#path = realPath(disk, path)));
  }

  /** Writes all of the rows or none: a torn number would read as another. */
  append(rows: string): void {
    const before = this.#disk.fstatSync(this.#file);
    try {
      this.#disk.writeFileSync(this.#file, rows);
    } catch (error) {
      if (before.isFile()) this.#disk.ftruncateSync(this.#file, before.size);
      throw error;
    }
  }

  close(): void {
    inUse.delete(this.#path);
    this.#disk.closeSync(this.#file);
  }
}
