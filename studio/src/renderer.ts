// Draws the playground's commands, as playground/commands.h lays them out, on a 2D canvas.
import { call, memory, withBytes } from "./wasm";

const [CLIP, RECT, QUAD, DISC, MASK] = [0, 1, 2, 3, 5];
const [KIND, COLOR, POINTS, IMAGE, SOURCE, WORDS] = [0, 1, 2, 10, 13, 17];
const THICKEST_LINE = 4; // pixels
const MOST_CACHED = 2048;

function paint(id: number, width: number, height: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  withBytes(width * height * 4, (address) => {
    call("web_paint", id, width, height, address);
    const bytes = new Uint8ClampedArray(memory.buffer, address, width * height * 4);
    canvas.getContext("2d")?.putImageData(new ImageData(bytes, width), 0, 0);
  });
  return canvas;
}

function isBroad(p: Float32Array): boolean {
  const sides = [Math.hypot(p[2] - p[0], p[3] - p[1]), Math.hypot(p[6] - p[4], p[7] - p[5])];
  return Math.min(...sides, Math.hypot(p[4] - p[2], p[5] - p[3])) > THICKEST_LINE;
}

export class Renderer {
  readonly #context: CanvasRenderingContext2D;
  readonly #images = new Map<number, HTMLCanvasElement>();
  #scene = "";
  #memory = memory; // each map has a module of its own
  #color = -1;

  constructor(canvas: HTMLCanvasElement) {
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("This browser has no 2D canvas.");
    this.#context = context;
  }

  draw(scene: string): void {
    const list = call("web_draw");
    if (list === 0) return;
    const isNew = scene !== this.#scene || memory !== this.#memory;
    if (isNew || this.#images.size > MOST_CACHED) this.#images.clear();
    [this.#scene, this.#memory] = [scene, memory];
    const [first, count] = new Uint32Array(memory.buffer, list, 2);
    // A copy, since painting an image may grow the memory.
    const commands = memory.buffer.slice(first, first + count * WORDS * 4);
    const [words, floats] = [new Uint32Array(commands), new Float32Array(commands)];
    this.#context.imageSmoothingEnabled = false;
    this.#context.save();
    for (let at = 0; at < words.length; at += WORDS)
      this.#command(words, at, floats.subarray(at + POINTS, at + IMAGE));
    this.#context.restore();
  }

  #command(words: Uint32Array, at: number, points: Float32Array): void {
    const kind = words[at + KIND];
    if (kind === CLIP) this.#clip(points);
    else if (kind === MASK) this.#mask(points);
    else if (kind <= DISC) this.#fill(kind, words[at + COLOR], points);
    else this.#image(words, at, points);
  }

  #clip(p: Float32Array): void {
    const context = this.#context;
    context.restore();
    context.save();
    context.beginPath();
    context.rect(p[0], p[1], p[4] - p[0], p[5] - p[1]);
    context.clip();
    this.#color = -1;
  }

  #mask(p: Float32Array): void {
    this.#context.beginPath();
    for (let i = 0; i < 8; i += 2) this.#context.lineTo(p[i], p[i + 1]);
    this.#context.clip();
  }

  #fill(kind: number, color: number, p: Float32Array): void {
    const context = this.#context;
    if (color !== this.#color) context.fillStyle = `#${color.toString(16).padStart(8, "0")}`;
    this.#color = color;
    if (kind === RECT) return context.fillRect(p[0], p[1], p[4] - p[0], p[5] - p[1]);
    context.beginPath();
    if (kind === QUAD) for (let i = 0; i < 8; i += 2) context.lineTo(p[i], p[i + 1]);
    else context.arc((p[0] + p[4]) / 2, (p[1] + p[5]) / 2, (p[4] - p[0]) / 2, 0, 2 * Math.PI);
    context.fill();
    if (kind === QUAD && (color & 0xff) === 0xff && isBroad(p)) this.#coverSeams();
  }

  /** A canvas softens slanted edges, so turned rectangles that touch would show a hairline. */
  #coverSeams(): void {
    this.#context.strokeStyle = this.#context.fillStyle;
    this.#context.closePath();
    this.#context.stroke();
  }

  #image(words: Uint32Array, at: number, p: Float32Array): void {
    const context = this.#context;
    const id = words[at + IMAGE];
    const image = this.#images.get(id) ?? paint(id, words[at + IMAGE + 1], words[at + IMAGE + 2]);
    const [x, y, width, height] = words.subarray(at + SOURCE, at + WORDS);
    this.#images.set(id, image);
    context.globalAlpha = (words[at + COLOR] & 0xff) / 0xff;
    context.setTransform(p[2] - p[0], p[3] - p[1], p[6] - p[0], p[7] - p[1], p[0], p[1]);
    context.drawImage(image, x, y, width, height, 0, 0, 1, 1);
    context.resetTransform();
    context.globalAlpha = 1;
  }
}
