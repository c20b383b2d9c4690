// Recording a camera as a trace.
import { Camera } from "./camera.js";
import { nodeFiles } from "./disk.js";
import { checkClass, JibError } from "./errors.js";
import { files, lastFailure } from "./files-module.js";
import { Arena, lendString, spare, u8 } from "./memory.js";
import { realPath, TraceFile } from "./trace-file.js";

const SAVE_MILLISECONDS = 1000;
const TRIES_AFTER_STOP = 5;
const decoder = /* @__PURE__ */ new TextDecoder();

/** Each of a camera's commands and updates, with its rig and its level, as a trace. */
export class Recording {
  /** Why it stopped by itself, or why saveTo() is behind. What was written still replays. */
  error: Error | null = null;
  readonly #camera: Camera;
  readonly #recorder: number;
  readonly #name: string = "run.csv";
  readonly #kept: string[] = [];
  #append = (text: string): void => void this.#kept.push(text);
  #close?: () => void;
  #room = 4096;

  /** @internal */
  constructor(camera: Camera, to?: string | ((lines: string) => void)) {
    checkClass(camera, Camera, "camera");
    if (camera.recorder) throw new JibError("JIB_BAD_VALUE", "the camera has a recording already");
    this.#camera = camera;
    this.#recorder = new Arena(this).allocate(files().jib_recorder_size());
    if (!files().jib_recorder_start(this.#recorder, camera.address, files().error))
      throw lastFailure("JIB_BAD_VALUE");
    const disk = nodeFiles();
    if (typeof to === "function") this.#append = to;
    else if (to !== undefined && disk) {
      const path = realPath(disk, to);
      if (!files().jib_keep_old_run(lendString(path), files().error))
        throw lastFailure("JIB_BAD_VALUE");
      const file = new TraceFile(disk, path);
      this.#append = (text) => file.append(text);
      this.#close = () => file.close();
    } else this.#name = to ?? this.#name;
    camera.recorder = this;
  }

  /** @internal */
  afterCommand(): void {
    if (files().jib_recorder_is_due(this.#camera.address)) this.afterUpdate(0, 0);
  }

  /** @internal A fault ends the recording, and not the game. */
  afterUpdate(scene: number, dt: number): void {
    try {
      this.#append(this.#lines(scene, dt));
    } catch (error) {
      this.error = error as Error;
      console.warn(`Jib stopped recording: ${this.error.message}`);
      this.#detach();
    }
  }

  #lines(scene: number, dt: number): string {
    const { jib_recorder_write: write, error } = files();
    const at = spare(this.#room);
    const length = write(this.#recorder, this.#camera.address, scene, dt, at, this.#room, error);
    if (length < 0) throw lastFailure("JIB_BAD_VALUE");
    if (length <= this.#room) return decoder.decode(u8.subarray(at, at + length));
    this.#room = length;
    return this.#lines(scene, dt);
  }

  #detach(): void {
    if (this.#camera.recorder !== this) return;
    this.#camera.recorder = undefined;
    this.#close?.();
  }

  stop(): void {
    if (this.#camera.recorder === this) this.afterUpdate(0, 0);
    this.#detach();
  }

  /** The trace so far, unless it goes to a file of Node's or to a function. */
  text(): string {
    return this.#kept.join("");
  }

  /** In a browser, saves the trace so far as a download. */
  download(): void {
    const href = URL.createObjectURL(new Blob(this.#kept, { type: "text/csv" }));
    Object.assign(document.createElement("a"), { href, download: this.#name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /**
   * In a browser, writes the trace to a file each second. A refused write sets `error` and is tried
   * again. Resolves after stop(), once all is saved; rejects if five more tries fail.
   */
  async saveTo(file: FileSystemFileHandle): Promise<void> {
    let [saved, position, triesLeft] = [0, 0, TRIES_AFTER_STOP];
    for (let refusal: Error | null = null; ; await pause(SAVE_MILLISECONDS)) {
      const [running, count] = [this.#camera.recorder === this, this.#kept.length];
      const data = new Blob(this.#kept.slice(saved));
      try {
        await writeAt(file, position, data);
        [saved, position] = [count, position + data.size];
        if (this.error === refusal) this.error = null;
        refusal = null;
        if (!running) return;
      } catch (error) {
        if (!refusal) console.warn(`Jib cannot save the recording yet: ${String(error)}`);
        if (this.error === refusal) this.error = error as Error;
        refusal = error as Error;
        if (!running && --triesLeft === 0) throw error;
      }
    }
  }
}

const pause = (milliseconds: number) => new Promise((wake) => setTimeout(wake, milliseconds));

/** The browser changes the file only as the stream closes, so a failure leaves it as it was. */
async function writeAt(file: FileSystemFileHandle, position: number, data: Blob): Promise<void> {
  const stream = await file.createWritable({ keepExistingData: position > 0 });
  await stream.write({ type: "write", position, data });
  await stream.close();
}

/**
 * Records from now on. `to` is a file's path in Node, where earlier runs are kept beside it; a
 * download's name in a browser; or a function that takes each update's lines.
 */
export function record(camera: Camera, to?: string | ((lines: string) => void)): Recording {
  return new Recording(camera, to);
}
