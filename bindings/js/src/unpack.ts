// WebAssembly travels inside the scripts, so that no bundler or server needs to be told about it.
import { unpacker } from "./unpacker.binary.js";

/** A module's LZMA in base64, and its size once unpacked. */
export interface Packed {
  text: string;
  size: number;
}

interface Unpacker {
  memory: WebAssembly.Memory;
  unpack: (from: number, packedSize: number, to: number, size: number) => number;
}

export const PAGE_BYTES = 65536;

function decode(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** This is the first WebAssembly to compile, so a page's policy refuses it here. */
function compileUnpacker(): WebAssembly.Module {
  try {
    return new WebAssembly.Module(new Uint8Array(unpacker));
  } catch (cause) {
    const cure = "a Content-Security-Policy must have 'wasm-unsafe-eval' in its script-src";
    throw new Error(`Jib cannot compile WebAssembly here: ${cure}`, { cause });
  }
}

export function compile({ text, size }: Packed): WebAssembly.Module {
  const instance = new WebAssembly.Instance(compileUnpacker());
  const { memory, unpack } = instance.exports as unknown as Unpacker;
  const packed = decode(text);
  const from = memory.grow(Math.ceil((packed.length + size) / PAGE_BYTES)) * PAGE_BYTES;
  const to = from + packed.length;
  new Uint8Array(memory.buffer).set(packed, from);
  if (unpack(from, packed.length, to, size) !== 0) throw new Error("Jib's script is damaged");
  return new WebAssembly.Module(new Uint8Array(memory.buffer, to, size));
}

/** The C library links its streams and its clock, which need do nothing here. */
export function noSystem(): WebAssembly.Imports {
  return { wasi_snapshot_preview1: new Proxy({}, { get: () => () => 0 }) };
}
