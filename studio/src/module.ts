// Loads a WebAssembly module that keeps to playground/web/web.h, and passes text to and from it.
import { fetched, UNFETCHED } from "./faults";

type Argument = number | boolean | string | Uint8Array;
type Exported = (...numbers: number[]) => number;

// The C library links in a few system calls, for files and a clock. There is neither here.
const ENOSYS = 52;
const system = new Proxy({}, { get: () => () => ENOSYS });
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export class Module {
  private readonly exported: Record<string, Exported>;
  /** Any call may grow the memory, and so detach views of its buffer. */
  readonly memory: WebAssembly.Memory;

  private constructor({ exports }: WebAssembly.Instance) {
    this.exported = exports as Record<string, Exported>;
    this.memory = exports.memory as WebAssembly.Memory;
    this.exported._initialize();
  }

  static async load(url: string, imports: WebAssembly.Imports = {}): Promise<Module> {
    const response = await fetched(fetch(url));
    if (!response.ok) throw new Error(UNFETCHED);
    const all = { ...imports, wasi_snapshot_preview1: system };
    const bytes = await fetched(response.arrayBuffer());
    return new Module((await WebAssembly.instantiate(bytes, all)).instance);
  }

  /** Lends `use` the address of `size` bytes. */
  readonly withBytes = <T>(size: number, use: (address: number) => T): T => {
    const address = this.exported.malloc(size + 1);
    if (address === 0) throw new Error("The studio is out of memory.");
    try {
      return use(address);
    } finally {
      this.exported.free(address);
    }
  };

  /** Text and bytes are copied in for the length of the call, with a NUL after them. */
  readonly call = (name: string, ...given: Argument[]): number => {
    const index = given.findIndex(
      (value) => typeof value === "string" || typeof value === "object",
    );
    if (index < 0) return this.exported[name](...given.map(Number));
    const value = given[index] as string | Uint8Array;
    const bytes = typeof value === "string" ? encoder.encode(value) : value;
    return this.withBytes(bytes.length, (address) => {
      const copy = new Uint8Array(this.memory.buffer, address, bytes.length + 1);
      copy.set(bytes);
      copy[bytes.length] = 0;
      return this.call(name, ...given.with(index, address));
    });
  };

  textAt(address: number): string {
    const bytes = new Uint8Array(this.memory.buffer, address);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** For a call that may fail: throws its message. */
  readonly attempt = (name: string, ...given: Argument[]): number => {
    const result = this.call(name, ...given);
    if (result === 0) throw new Error(this.textAt(this.call("web_error")));
    return result;
  };

  readonly askText = (name: string, ...given: Argument[]): string =>
    this.textAt(this.attempt(name, ...given));

  readonly askJson = (name: string, ...given: Argument[]): unknown =>
    JSON.parse(this.askText(name, ...given));
}
