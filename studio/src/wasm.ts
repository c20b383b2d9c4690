// The WebAssembly module of playground/web, whose web.h describes each call.
import url from "../../build/web/playground.wasm?url";

type Argument = number | boolean | string | Uint8Array;
type Exported = (...numbers: number[]) => number;

// The C library links in a few system calls, for files and a clock. There is neither here.
const ENOSYS = 52;
const system = new Proxy({}, { get: () => () => ENOSYS });

const response = await fetch(url);
if (!response.ok) throw new Error(`${url}: ${response.status} ${response.statusText}`);
const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), {
  wasi_snapshot_preview1: system,
});
const exported = instance.exports as Record<string, Exported>;
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
exported._initialize();

/** Any call may grow the memory, and so detach views of its buffer. */
export const memory = instance.exports.memory as WebAssembly.Memory;

/** Lends `use` the address of `size` bytes. */
export function withBytes<T>(size: number, use: (address: number) => T): T {
  const address = exported.malloc(size + 1);
  if (address === 0) throw new Error("The studio is out of memory.");
  try {
    return use(address);
  } finally {
    exported.free(address);
  }
}

/** Text and bytes are copied in for the length of the call, with a NUL after them. */
export function call(name: string, ...given: Argument[]): number {
  const index = given.findIndex((value) => typeof value === "string" || typeof value === "object");
  if (index < 0) return exported[name](...given.map(Number));
  const value = given[index] as string | Uint8Array;
  const bytes = typeof value === "string" ? encoder.encode(value) : value;
  return withBytes(bytes.length, (address) => {
    const copy = new Uint8Array(memory.buffer, address, bytes.length + 1);
    copy.set(bytes);
    copy[bytes.length] = 0;
    return call(name, ...given.with(index, address));
  });
}

function textAt(address: number): string {
  const bytes = new Uint8Array(memory.buffer, address);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** For a call that may fail: throws its message. */
export function attempt(name: string, ...given: Argument[]): number {
  const result = call(name, ...given);
  if (result === 0) throw new Error(textAt(call("web_error")));
  return result;
}

export function askText(name: string, ...given: Argument[]): string {
  return textAt(attempt(name, ...given));
}

export function askJson(name: string, ...given: Argument[]): unknown {
  return JSON.parse(askText(name, ...given));
}
