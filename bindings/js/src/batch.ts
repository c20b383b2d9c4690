// Batches pass through wasm memory in pieces that stay in the processor's cache.
import { check, integer, JibError, real } from "./errors.js";
import { f32, f64, i32, spare } from "./memory.js";

export type Numbers = Float64Array | Float32Array;

type Call = (...addressesAndNumbers: number[]) => number;

const PIECE_NUMBERS = 4096;

function refuse(message: string): never {
  throw new JibError("JIB_BAD_VALUE", message);
}

function countItems(items: Numbers, size: number, stride: number): number {
  if (!(items instanceof Float64Array || items instanceof Float32Array))
    refuse("a batch must be a Float64Array or a Float32Array");
  if (integer(stride, "stride") < size) refuse(`stride must be at least ${size}`);
  const rest = items.length % stride;
  if (rest > 0 && rest < size) refuse(`the batch ends part way through an item of ${size}`);
  return Math.ceil(items.length / stride);
}

/** @internal */
export function convert<T extends Numbers>(
  doubles: Call,
  floats: Call,
  view: number,
  size: number,
  items: T,
  out: T,
  stride: number,
): T {
  const total = countItems(items, size, stride);
  const width = items.BYTES_PER_ELEMENT;
  if (out.constructor !== items.constructor || out.length < items.length)
    refuse("the output must be of the input's type, and at least as long");
  const shift =
    out === items || out.buffer !== items.buffer ? 0 : out.byteOffset - items.byteOffset;
  if (shift > 0 && shift < items.byteLength) refuse("the output must not start inside the input");
  const most = Math.ceil(PIECE_NUMBERS / stride);
  const at = spare(Math.min(most * stride, items.length) * width);
  const [call, heap] = width === 8 ? [doubles, f64] : [floats, f32];
  for (let first = 0; first < total; first += most) {
    const piece = total > most ? items.subarray(first * stride, (first + most) * stride) : items;
    heap.set(piece, at / width);
    check(call(view, at, stride * width, at, stride * width, Math.min(most, total - first)));
    out.set(heap.subarray(at / width, at / width + piece.length), first * stride);
  }
  return out;
}

/** @internal */
export function cull(
  doubles: Call,
  floats: Call,
  view: number,
  size: number,
  items: Numbers,
  margin: number,
  stride: number,
  indices?: Int32Array,
): Int32Array {
  const total = countItems(items, size, stride);
  const width = items.BYTES_PER_ELEMENT;
  const out = indices ?? new Int32Array(total);
  if (out.length < total) refuse("indices must have room for every item");
  const most = Math.ceil(PIECE_NUMBERS / stride);
  const list = spare(4 * PIECE_NUMBERS + Math.min(most * stride, items.length) * width);
  const at = list + 4 * PIECE_NUMBERS;
  const [call, heap] = width === 8 ? [doubles, f64] : [floats, f32];
  let found = 0;
  for (let first = 0; first < total; first += most) {
    const count = Math.min(most, total - first);
    const piece = total > most ? items.subarray(first * stride, (first + most) * stride) : items;
    heap.set(piece, at / width);
    const hits = call(view, at, stride * width, count, real(margin), list, count);
    for (let i = 0; i < hits; i++) out[found++] = first + i32[(list >> 2) + i];
  }
  return out.subarray(0, found);
}
