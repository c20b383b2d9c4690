// Driving a camera of Phaser 3 or 4. Phaser is not imported: these are the parts that are used.
import type { Camera, Subject } from "./camera.js";
import { paneFit } from "./generated.js";
import type { Fit, Rect, Size, View } from "./generated.js";
import { EFFECTS, type Effect, type PhaserEffects } from "./phaser-effects.js";
import { densityOf, holdSharp, releaseSharp, type PhaserScale } from "./phaser-scale.js";
import { targetIn, targetOf, type Followed } from "./phaser-targets.js";

export { targetOf, type Followed };

export interface PhaserCamera extends Rect, Emitter, PhaserEffects {
  zoom: number;
  roundPixels: boolean;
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
  game: { events: Emitter };
  scale: Emitter & PhaserScale;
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

type Listening = [emitter: Emitter, event: string, listener: Listener];

/** Listens until the scene shuts down, or the function that this returns is called. */
function listen(scene: PhaserScene, listenings: Listening[], onStop?: () => void) {
  const stop = () => {
    for (const [emitter, event, listener] of all) emitter.off(event, listener);
    onStop?.();
  };
  const { events } = scene;
  const all: Listening[] = [...listenings, [events, "shutdown", stop], [events, "destroy", stop]];
  for (const [emitter, event, listener] of all) emitter.on(event, listener);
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

function subjectOf(scene: PhaserScene, subject: PhaserSubject): Subject {
  if (!isGroup(subject)) return subject && targetIn(scene, subject);
  return subject.map((member) => member && { ...targetIn(scene, member), weight: member.weight });
}

/** A game may set its bounds and wrap once, for all its scenes. */
function restartInSameWorld(camera: Camera): void {
  const { bounds, wrap } = camera.world;
  camera.restart();
  if (bounds) camera.setBounds(bounds);
  if (wrap) camera.setWrap(wrap);
}

/** What drives a Phaser camera. It outlasts a change of subject, as its effects do. */
interface Drive {
  camera: Camera;
  effects: Map<string, Effect>;
  stop?: () => void;
}

const drives = new WeakMap<PhaserCamera, Drive>();
const lastOutputs = new WeakMap<Camera, PhaserCamera>();

/** Takes `output` over from an earlier follow(). */
function driveOf(output: PhaserCamera, camera: Camera): Drive {
  const earlier = drives.get(output);
  earlier?.stop?.();
  if (earlier?.camera === camera) camera.retarget();
  const drive = earlier?.camera === camera ? earlier : { camera, effects: new Map() };
  drives.set(output, drive);
  lastOutputs.set(camera, output);
  return drive;
}

/**
 * After each of the scene's updates, updates `camera` and shows it in `output`, whose area it takes.
 * `subject` may be a function that gives this frame's. A later call for the same output takes this
 * one's place, with a blend. Returns a function that stops this. The scene's shutdown stops it too,
 * and restarts the camera for the next scene, with the same bounds, wrap and level.
 */
export function follow(
  scene: PhaserScene,
  camera: Camera,
  subject: PhaserSubject | (() => PhaserSubject),
  output: PhaserCamera = scene.cameras.main,
): () => void {
  const drive = driveOf(output, camera);
  let updated = false;
  let shown: View | undefined;

  function update(_time: number, milliseconds: number): void {
    takeArea(camera, output);
    const followed = typeof subject === "function" ? subject() : subject;
    for (const [name, play] of drive.effects)
      if (!play(followed !== null)) drive.effects.delete(name);
    camera.update(subjectOf(scene, followed), milliseconds / 1000);
    applyView(output, (shown = camera.view));
    updated = true;
  }

  // A paused scene is still drawn, so a resize or a command must still show.
  function beforeDrawing(): void {
    if (!updated && lastOutputs.get(camera) === output) {
      takeArea(camera, output);
      if (camera.view !== shown) update(0, 0);
    }
    updated = false;
  }

  // In a transition, the next scene has the camera before this one shuts down.
  const shutDown = () => lastOutputs.get(camera) === output && restartInSameWorld(camera);

  output.stopFollow();
  output.removeBounds();
  const stop = (drive.stop = listen(scene, [
    [scene.events, "postupdate", update],
    [scene.events, "prerender", beforeDrawing],
    [scene.events, "shutdown", shutDown],
    ...Object.entries(EFFECTS).map(([event, start]): Listening => {
      return [output, event, () => drive.effects.set(event, start(output, camera))];
    }),
  ]));
  return () => {
    stop();
    // Nothing else would end the pan's shot.
    if (drive.stop === stop && drive.effects.delete("camerapanstart")) camera.skipShots();
  };
}

/**
 * Fits a game designed at `design` into the canvas, now and after each resize. Meanwhile a game in
 * RESIZE mode is sized in device pixels. Stops as follow() does.
 */
export function fitScene(
  scene: PhaserScene,
  camera: Camera,
  design: Size,
  fit: Fit = "letterbox",
  output: PhaserCamera = scene.cameras.main,
): () => void {
  const { scale } = scene;
  const sharpen = () => holdSharp(scale, output);
  const resize = () => {
    const { width, height } = scale;
    if (!(width >= 1 && height >= 1)) return;
    const pane = paneFit({ x: 0, y: 0, width, height }, design, fit, densityOf(scale));
    output.setViewport(pane.area.x, pane.area.y, pane.area.width, pane.area.height);
    camera.setPane(pane);
  };
  sharpen();
  resize();
  const listenings: Listening[] = [
    [scene.game.events, "prestep", sharpen],
    [scale, "resize", resize],
  ];
  return listen(scene, listenings, () => releaseSharp(scale, output));
}

/** Keeps a scene still over the camera's pane, in the design's pixels from its top-left corner. */
export function fitHud(hud: PhaserScene, camera: Camera): () => void {
  const fit = () => {
    const { area, scale } = camera.view.pane;
    const output = hud.cameras.main;
    output.setViewport(area.x, area.y, area.width, area.height);
    output.setOrigin(0, 0);
    output.setZoom(scale);
  };
  return listen(hud, [[hud.events, "prerender", fit]]);
}
