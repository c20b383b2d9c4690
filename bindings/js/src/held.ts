import { Arena, u8 } from "./memory.js";

/** An object whose state is one of the library's structs. */
export class Held {
  /** @internal */
  readonly address: number;
  readonly #size: number;

  /** @internal */
  constructor(size: number) {
    this.#size = size;
    this.address = new Arena(this).allocate(size);
  }

  /** A save state: a copy that carries on exactly as this one would. */
  clone(): this {
    return (Reflect.construct(Held, [this.#size], this.constructor) as this).copyFrom(this);
  }

  /** Becomes the same as `other`, with no allocation: for rollback. */
  copyFrom(other: this): this {
    if (other.#size !== this.#size) throw new TypeError("other is of the wrong class");
    u8.copyWithin(this.address, other.address, other.address + this.#size);
    return this;
  }

  /** A copy of the whole state, to compare or hash. Its layout changes between releases. */
  bytes(): Uint8Array {
    return u8.slice(this.address, this.address + this.#size);
  }
}
