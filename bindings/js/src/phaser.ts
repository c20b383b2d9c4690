// Driving a camera of Phaser 3 or 4. Phaser is not imported: these are the parts that are used.
import type { Camera, Subject } from "./camera.js";
import { paneFit, type Fit, type Rect, type Size, type View } from "./generated.js";
import { targetOf, type Followed } from "./phaser-targets.js";

export { targetOf, type Followed };

export interface PhaserCamera extends Rect {
  zoom: number;
  roundPixels: boolean;
  on(event: string, listener: () => void): unknown;
  setOrigin(x: number, y: number): unknown;
  setScroll(x: number, y: number): unknown;
  setZoom(zoom: number): unknown;
  setRotation(radians: number): unknown;
  setViewport(x: number, y: number, width: number, height: number): unknown;
  stopFollow(): unknown;
  removeBounds(): unknown;
}

type Listener = (time: number, milliseconds: number) => void;

interface Emitter {
  on(event: string, listener: Listener): unknown;
  off(event: string, listener: Listener): unknown;
}

export interface PhaserScene {
  cameras: { main: PhaserCamera };
  events: Emitter;
  scale: Emitter & Size;
}

/** A game object, a body, a point or a target; a group of those; or null to hold the last aim. */
export type PhaserSubject = Followed | readonly ((Followed & { weight?: number }) | null)[] | null;

/** Device pixels. It keeps float error from flickering a sprite that is on a half pixel. */
const TIE_BIAS = 1 / 128;

const pixelArt = new WeakSet<PhaserCamera>();

/**
 * With roundPixels, Phaser 3 rounds the scroll and each sprite to world units, apart, so a sprite
 * hops by the zoom. This keeps only its last step, which rounds to the screen's pixels.
 */
function roundOnScreenOnly(output: PhaserCamera): void {
  output.roundPixels = false;
  if (pixelArt.has(output)) return;
  pixelArt.add(output);
  output.on("prerender", () =>
    Object.assign(output, { renderRoundPixels: Number.isInteger(output.zoom) }),
  );
}

/** Device pixels by which to move the picture, along one axis of the output. */
function nudge(output: PhaserCamera, half: number, remainder: number): number {
  const isPhaser3 = !("matrixExternal" in output); // which turns about a whole pixel
  const pivot = isPhaser3 ? half - Math.round(half) : 0;
  // Phaser rounds a sprite's corner and Jib its centre: both at once would flicker an odd size.
  return pixelArt.has(output) ? pivot + remainder + TIE_BIAS : pivot;
}

/** Makes a Phaser camera show what a view does. Phaser's y grows downward, so the view's must. */
export function applyView(output: PhaserCamera, view: View): void {
  if (output.roundPixels) roundOnScreenOnly(output);
  const [halfWidth, halfHeight] = [output.width / 2, output.height / 2];
  const dx = nudge(output, halfWidth, view.remainder.x);
  const dy = nudge(output, halfHeight, view.remainder.y);
  const { position, xAxis, yAxis } = view;
  const zoom = view.zoom * view.pane.scale;
  const x = position.x - (dx * xAxis.x + dy * xAxis.y) / zoom ** 2;
  const y = position.y - (dx * yAxis.x + dy * yAxis.y) / zoom ** 2;
  output.setOrigin(0.5, 0.5);
  output.setScroll(x - halfWidth, y - halfHeight);
  output.setZoom(zoom);
  output.setRotation((view.rotation * Math.PI) / 180);
}

/** Listens until the scene shuts down, or the function that this returns is called. */
function listen(scene: PhaserScene, emitter: Emitter, event: string, listener: Listener) {
  const stop = () => {
    emitter.off(event, listener);
    scene.events.off("shutdown", stop);
    scene.events.off("destroy", stop);
  };
  emitter.on(event, listener);
  scene.events.on("shutdown", stop);
  scene.events.on("destroy", stop);
  return stop;
}

/** The pane keeps its scale. */
function takeArea(camera: Camera, { x, y, width, height }: Rect): void {
  const { pane } = camera.view;
  const { area } = pane;
  const same = area.x === x && area.y === y && area.width === width && area.height === height;
  if (!same && width > 0 && height > 0) camera.setPane({ ...pane, area: { x, y, width, height } });
}

const isGroup = Array.isArray as (value: unknown) => value is readonly unknown[];

function subjectOf(subject: PhaserSubject): Subject {
  if (!isGroup(subject)) return subject && targetOf(subject);
  return subject.map((member) => member && { ...targetOf(member), weight: member.weight });
}

/**
 * After each of the scene's updates, updates `camera` and shows it in `output`, whose area it takes.
 * `subject` may be a function that gives this frame's. Returns a function that stops this, as the
 * scene's shutdown does.
 */
export function follow(
  scene: PhaserScene,
  camera: Camera,
  subject: PhaserSubject | (() => PhaserSubject),
  output: PhaserCamera = scene.cameras.main,
): () => void {
  output.stopFollow();
  output.removeBounds();
  return listen(scene, scene.events, "postupdate", (_time, milliseconds) => {
    takeArea(camera, output);
    const followed = typeof subject === "function" ? subject() : subject;
    camera.update(subjectOf(followed), milliseconds / 1000);
    applyView(output, camera.view);
  });
}

/** Fits a game designed at `design` into the canvas, now and after each resize. Stops alike. */
export function fitScene(
  scene: PhaserScene,
  camera: Camera,
  design: Size,
  fit: Fit = "letterbox",
  output: PhaserCamera = scene.cameras.main,
): () => void {
  const resize = () => {
    const { width, height } = scene.scale;
    if (!(width >= 1 && height >= 1)) return;
    const pane = paneFit({ x: 0, y: 0, width, height }, design, fit);
    output.setViewport(pane.area.x, pane.area.y, pane.area.width, pane.area.height);
    camera.setPane(pane);
  };
  resize();
  return listen(scene, scene.scale, "resize", resize);
}

/** Keeps a scene still over the camera's pane, in the design's pixels from its top-left corner. */
export function fitHud(hud: PhaserScene, camera: Camera): () => void {
  return listen(hud, hud.events, "postupdate", () => {
    const { area, scale } = camera.view.pane;
    const output = hud.cameras.main;
    output.setViewport(area.x, area.y, area.width, area.height);
    output.setOrigin(0, 0);
    output.setZoom(scale);
  });
}
