// The WebAssembly instance and its memory.
import { binary } from "./binary.js";
import type { Exports } from "./generated.js";

interface Runtime {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  malloc: (size: number) => number;
  free: (address: number) => void;
}

// The module travels inside the script, so no bundler or server needs to be told about it.
const module = new WebAssembly.Module(Uint8Array.from(atob(binary), (c) => c.charCodeAt(0)));
export const wasm = { ...new WebAssembly.Instance(module).exports } as unknown as Exports & Runtime;
wasm._initialize();

// Growing the memory replaces these: keep none of them across allocate().
export let u8 = new Uint8Array(wasm.memory.buffer);
export let i32 = new Int32Array(u8.buffer);
export let f32 = new Float32Array(u8.buffer);
export let f64 = new Float64Array(u8.buffer);

/** Zeroed bytes. The module's memory ends at 2 GiB, so an address is a positive int32. */
export function allocate(size: number): number {
  const address = size < 2 ** 31 ? wasm.malloc(size) : 0;
  if (address === 0) throw new RangeError(`Jib has no memory left for ${size} more bytes`);
  if (u8.buffer !== wasm.memory.buffer) {
    u8 = new Uint8Array(wasm.memory.buffer);
    i32 = new Int32Array(u8.buffer);
    f32 = new Float32Array(u8.buffer);
    f64 = new Float64Array(u8.buffer);
  }
  u8.fill(0, address, address + size);
  return address;
}

const owners = new FinalizationRegistry<number[]>((blocks) => {
  for (const address of blocks) wasm.free(address);
});

type Writer<T> = (at: number, item: T, arena: Arena) => void;

/** Memory that is freed once its owner has been garbage collected. */
export class Arena {
  readonly #blocks: number[] = [];

  constructor(owner: object) {
    owners.register(owner, this.#blocks);
  }

  allocate(size: number): number {
    const address = allocate(size);
    this.#blocks.push(address);
    return address;
  }

  /** Copies `items` in, and stores their address, or NULL for none, at `pointer`. */
  attach<T>(pointer: number, items: readonly T[], size: number, write: Writer<T>): void {
    const address = items.length > 0 ? this.allocate(items.length * size) : 0;
    for (let i = 0; i < items.length; i++) write(address + i * size, items[i], this);
    i32[pointer >> 2] = address;
  }
}

let spareSize = 65536;
let spareAddress = allocate(spareSize);

/** A buffer that lasts until the next call of spare(). */
export function spare(size: number): number {
  if (size > spareSize) {
    const larger = allocate(size);
    wasm.free(spareAddress);
    [spareAddress, spareSize] = [larger, size];
  }
  return spareAddress;
}

/** Copies `items` into the spare buffer. */
export function lend<T>(items: readonly T[], size: number, write: (at: number, item: T) => void) {
  const address = spare(items.length * size);
  writeList(address, items, size, write);
  return address;
}

export function writeList<T>(
  at: number,
  items: readonly T[],
  size: number,
  write: (at: number, item: T) => void,
) {
  for (let i = 0; i < items.length; i++) write(at + i * size, items[i]);
}

export function readList<T>(at: number, count: number, size: number, read: (at: number) => T) {
  const items: T[] = [];
  for (let i = 0; i < count; i++) items.push(read(at + i * size));
  return items;
}

/** All that a function lists, when it writes what fits and returns how many there are. */
export function collect<T>(
  size: number,
  read: (at: number) => T,
  list: (at: number, capacity: number) => number,
): T[] {
  const capacity = Math.floor(spareSize / size);
  const count = list(spareAddress, capacity);
  if (count > capacity) list(spare(count * size), count);
  return readList(spareAddress, count, size, read);
}

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** Copies `texts` into the spare buffer. A NUL would cut one short, so it becomes U+FFFD. */
export function lendStrings(...texts: string[]): number[] {
  let next = spare(texts.reduce((room, text) => room + 3 * text.length + 1, 0));
  return texts.map((text) => {
    const address = next;
    next += encoder.encodeInto(`${text.replaceAll("\0", "\uFFFD")}\0`, u8.subarray(next)).written;
    return address;
  });
}

export function lendString(text: string): number {
  return lendStrings(text)[0];
}

export function readString(address: number): string {
  return address === 0 ? "" : decoder.decode(u8.subarray(address, u8.indexOf(0, address)));
}

/** An array of strings that ends with NULL, or is NULL. */
export function readStrings(address: number): string[] {
  const count = address === 0 ? 0 : i32.indexOf(0, address >> 2) - (address >> 2);
  return readList(address, count, 4, (at) => readString(i32[at >> 2]));
}
