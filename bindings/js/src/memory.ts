// The WebAssembly instance and its memory.
import { packed } from "./core.binary.js";
import type { Exports } from "./generated.js";
import { compile, PAGE_BYTES } from "./unpack.js";

interface Runtime {
  memory: WebAssembly.Memory;
}

const instance = new WebAssembly.Instance(compile(packed));
export const wasm = { ...instance.exports } as unknown as Exports & Runtime;

// Growing the memory replaces these: keep none of them across allocate().
export let u8 = new Uint8Array(wasm.memory.buffer);
export let i32 = new Int32Array(u8.buffer);
export let f32 = new Float32Array(u8.buffer);
export let f64 = new Float64Array(u8.buffer);

const MOST_BYTES = 2 ** 31; // so that an address is a positive int32
const freeBlocks: Partial<Record<number, number[]>> = {}; // their addresses, by blockSize()
let top = u8.length; // the memory starts with the stacks and data alone

/** Rounds up by an eighth at most, so that a freed block suits many later sizes. */
function blockSize(size: number): number {
  const step = Math.max(16, 2 ** (28 - Math.clz32(size)));
  return Math.ceil(size / step) * step;
}

/** By half at least: each growth sets off a garbage collection, whose time is that of the heap. */
function growTo(bytes: number): void {
  const wanted = Math.min(Math.max(bytes, 1.5 * u8.length), MOST_BYTES);
  wasm.memory.grow(Math.ceil((wanted - u8.length) / PAGE_BYTES));
  u8 = new Uint8Array(wasm.memory.buffer);
  i32 = new Int32Array(u8.buffer);
  f32 = new Float32Array(u8.buffer);
  f64 = new Float64Array(u8.buffer);
}

function newBlock(size: number): number {
  if (top + size > MOST_BYTES) throw new RangeError(`Jib has no memory left for ${size} bytes`);
  if (top + size > u8.length) growTo(top + size);
  top += size;
  return top - size;
}

/** Zeroed bytes. */
export function allocate(size: number): number {
  const address = freeBlocks[blockSize(size)]?.pop() ?? newBlock(blockSize(size));
  u8.fill(0, address, address + size);
  return address;
}

function free(address: number, size: number): void {
  (freeBlocks[blockSize(size)] ??= []).push(address);
}

type Block = [address: number, size: number];

const owners = new FinalizationRegistry<Block[]>((blocks) => {
  for (const block of blocks) free(...block);
});

type Writer<T> = (at: number, item: T, arena: Arena) => void;

/** Memory that is freed once its owner has been garbage collected. */
export class Arena {
  readonly #blocks: Block[] = [];

  constructor(owner: object) {
    owners.register(owner, this.#blocks);
  }

  allocate(size: number): number {
    const address = allocate(size);
    this.#blocks.push([address, size]);
    return address;
  }

  /** Copies `items` in, and stores their address, or NULL for none, at `pointer`. */
  attach<T>(pointer: number, items: readonly T[], size: number, write: Writer<T>): void {
    const address = items.length > 0 ? this.allocate(items.length * size) : 0;
    for (let i = 0; i < items.length; i++) write(address + i * size, items[i], this);
    i32[pointer >> 2] = address;
  }

  attachText(pointer: number, text: string | undefined): void {
    const bytes = text == null ? [] : [...encoder.encode(text.replaceAll("\0", "\uFFFD")), 0];
    this.attach(pointer, bytes, 1, (at, byte) => (u8[at] = byte));
  }
}

let spareSize = 65536;
let spareAddress = allocate(spareSize);

/** A buffer that lasts until the next call of spare(). */
export function spare(size: number): number {
  if (size > spareSize) {
    const larger = allocate(size);
    free(spareAddress, spareSize);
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
