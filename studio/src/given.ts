// Files as the browser hands them over: picked, or dropped.
import { find, part } from "./dom";
import { complain } from "./notice";

export interface Given {
  file: File;
  /** Where the browser lets a page read the file again, and ask to write it. */
  handle?: FileSystemFileHandle;
  folder?: FileSystemDirectoryEntry;
}

export interface Contents {
  file: File;
  bytes: Uint8Array<ArrayBuffer>;
}

// Only Chromium has these.
declare global {
  interface Window {
    showOpenFilePicker?(options: { multiple: boolean }): Promise<FileSystemFileHandle[]>;
  }
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
  }
  interface FileSystemHandle {
    requestPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
  }
}

type Open = (all: Given[]) => Promise<void>;

const MOST_MEGABYTES = 64;
const MOST_TRIES = 100; // a game may write on every frame
const MOST_ENTRIES = 10_000;
const PASSED_OVER = /^\.(?!tiled-project$)|^node_modules$/;

export async function fileOf(handle: FileSystemFileHandle): Promise<File> {
  return handle.getFile().catch(() => {
    throw new Error(`${handle.name}: cannot be read; it may have been moved or deleted`);
  });
}

export const fits = (file: Blob) => file.size <= MOST_MEGABYTES * 2 ** 20;

export function checkSize(name: string, file: Blob): void {
  if (!fits(file)) throw new Error(`${name}: is larger than the limit of ${MOST_MEGABYTES} MB`);
}

/** A File cannot be read once it has changed on disk, but its handle gives a newer one. */
export async function read({ file, handle }: Given, tries = MOST_TRIES): Promise<Contents> {
  checkSize(file.name, file);
  try {
    return { file, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    if (handle && tries > 1) return read({ file: await fileOf(handle), handle }, tries - 1);
    throw new Error(`${file.name}: cannot be read; it may have moved, or still be being written`);
  }
}

export const startsWith = (bytes: Uint8Array, start: Uint8Array) =>
  start.length <= bytes.length && start.every((byte, at) => byte === bytes[at]);

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const all: FileSystemEntry[] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (some.length === 0) return all.filter(({ name }) => !PASSED_OVER.test(name));
    all.push(...some);
  }
}

/** By path, at any depth. */
export async function filesIn(
  folder: FileSystemDirectoryEntry,
  isWanted: (name: string) => boolean,
): Promise<[string, File][]> {
  const queue: FileSystemEntry[] = [folder];
  const files: [string, File][] = [];
  for (const entry of queue) {
    if (queue.length > MOST_ENTRIES)
      throw new Error(`${folder.name}: has more than the limit of ${MOST_ENTRIES} files`);
    const leaf = entry as FileSystemFileEntry;
    if (entry.isDirectory) queue.push(...(await entriesOf(entry as FileSystemDirectoryEntry)));
    else if (isWanted(entry.name))
      files.push([entry.fullPath.slice(1), await new Promise<File>(leaf.file.bind(leaf))]);
  }
  return files;
}

/** The item lasts only until the event's end, so all is asked of it before the first wait. */
async function dropped(item: DataTransferItem): Promise<Given[]> {
  const [file, entry] = [item.getAsFile(), item.webkitGetAsEntry()];
  if (!file) return [];
  if (entry?.isDirectory) return [{ file, folder: entry as FileSystemDirectoryEntry }];
  const handle = entry && (await item.getAsFileSystemHandle?.().catch(() => null));
  return [{ file, handle: handle instanceof FileSystemFileHandle ? handle : undefined }];
}

export function takeDrops(open: Open): void {
  const highlight = (on: boolean) => document.body.classList.toggle("dropping", on);
  addEventListener("dragover", (event) => {
    event.preventDefault();
    highlight(event.dataTransfer?.types.includes("Files") ?? false);
  });
  addEventListener("dragleave", () => highlight(false));
  addEventListener("drop", (event) => {
    event.preventDefault();
    highlight(false);
    const items = [...(event.dataTransfer?.items ?? [])];
    Promise.all(items.map(dropped))
      .then((all) => open(all.flat()))
      .catch(complain);
  });
}

export function takePicks(open: Open): void {
  const input = find("file", HTMLInputElement);
  input.onchange = () => {
    const picked = [...(input.files ?? [])].map((file) => ({ file }));
    void open(picked).then(() => (input.value = ""));
  };

  async function pick(): Promise<void> {
    // A frame from another site may not use the picker that gives handles.
    const handles = await window
      .showOpenFilePicker?.({ multiple: true })
      .catch((error: unknown) => ((error as Error).name === "AbortError" ? [] : undefined));
    if (!handles) return input.click();
    const given = handles.map(async (handle) => ({ file: await fileOf(handle), handle }));
    await open(await Promise.all(given));
  }

  part("open").onclick = () => void pick().catch(complain);
}
