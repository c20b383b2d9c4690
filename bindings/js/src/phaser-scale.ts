// Phaser's RESIZE mode gives the canvas one pixel for each CSS pixel, which blurs on a dense screen.
// This does that mode's work in device pixels.
import type { Size } from "./generated.js";

export interface PhaserScale extends Size {
  scaleMode: number;
  zoom: number;
  canvas: HTMLCanvasElement;
  parentSize: Size;
  displaySize: { minWidth: number; maxWidth: number; minHeight: number; maxHeight: number };
  resize(width: number, height: number): unknown;
  setZoom(zoom: number): unknown;
  refresh(): unknown;
}

const [NONE, RESIZE] = [0, 5]; // of Phaser.Scale

const holders = new WeakMap<PhaserScale, Set<object>>();

const clamp = (value: number, min: number, max: number) => Math.min(Math.max(value, min), max);

/** Call before each step, as the pixel ratio changes with no event. It leaves other modes alone. */
export function holdSharp(scale: PhaserScale, holder: object): void {
  if (scale.scaleMode === RESIZE) {
    holders.set(scale, new Set());
    scale.scaleMode = NONE;
  }
  if (!holders.get(scale)?.add(holder)) return;
  const { parentSize, displaySize: limits } = scale;
  const ratio = devicePixelRatio;
  const width = Math.round(ratio * clamp(parentSize.width, limits.minWidth, limits.maxWidth));
  const height = Math.round(ratio * clamp(parentSize.height, limits.minHeight, limits.maxHeight));
  const same = width === scale.width && height === scale.height && scale.zoom === 1 / ratio;
  if (same || width < 1 || height < 1) return;
  scale.zoom = 1 / ratio;
  scale.resize(width, height);
  scale.setZoom(1 / ratio); // resize() leaves an old CSS size at a ratio of 1
}

/** Once the last holder lets go, the game is in RESIZE mode again. */
export function releaseSharp(scale: PhaserScale, holder: object): void {
  const all = holders.get(scale);
  if (!all?.delete(holder) || all.size > 0) return;
  holders.delete(scale);
  scale.scaleMode = RESIZE;
  scale.zoom = 1;
  scale.canvas.style.width = scale.canvas.style.height = "";
  scale.refresh();
}

/** The canvas's pixels for each CSS pixel. */
export function densityOf(scale: PhaserScale): number {
  return holders.has(scale) ? 1 / scale.zoom : 1;
}
