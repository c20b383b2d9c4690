// The player's own hand on a camera: a mouse, a wheel, a trackpad and fingers.
import type { Camera } from "./camera.js";
import { pointerToScreen } from "./canvas.js";
import type { Vec2 } from "./generated.js";

export interface ControlOptions {
  /** Whether a pointer drags the view, and lets it glide, while the camera has no target. */
  drag?: boolean;
  /** Whether the wheel and two fingers zoom. */
  zoom?: boolean;
  /** Whether two fingers that zoom also turn the view. */
  turn?: boolean;
}

/** The zoom's logarithm for each pixel of scrolling. A trackpad's pinch comes with ctrlKey. */
const WHEEL_RATE = 1 / 600;
const PINCH_RATE = 1 / 100;
const PIXELS_PER_DELTA = [1, 33, 600]; // by deltaMode: pixels, lines, pages

function zoomByWheel(camera: Camera, event: WheelEvent, screen: Vec2): void {
  const pixels = event.deltaY * PIXELS_PER_DELTA[event.deltaMode];
  const step = -pixels * (event.ctrlKey ? PINCH_RATE : WHEEL_RATE);
  camera.setZoomAt(camera.zoomGoal * Math.exp(Math.min(Math.max(step, -0.5), 0.5)), screen);
}

/** Where both are once one has moved. Unless they may pan, their middle stays where it was. */
function fingersAfter(from: Vec2, to: Vec2, other: Vec2, pans: boolean): [Vec2, Vec2] {
  const [dx, dy] = pans ? [0, 0] : [(to.x - from.x) / 2, (to.y - from.y) / 2];
  const back = ({ x, y }: Vec2) => ({ x: x - dx, y: y - dy });
  return [back(to), back(other)];
}

function isInPane(camera: Camera, { x, y }: Vec2): boolean {
  const { area } = camera.view.pane;
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/** Lets the player drag, pinch and wheel within the camera's pane. Returns a function that stops it. */
export function bindControls(
  canvas: HTMLCanvasElement,
  camera: Camera,
  { drag = true, zoom = true, turn = false }: ControlOptions = {},
): () => void {
  const held = new Map<number, Vec2>(); // each pointer's place, by its id
  const stopper = new AbortController();
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ) => canvas.addEventListener(name, listener, { signal: stopper.signal, passive: false });

  on("pointerdown", (event) => {
    const screen = pointerToScreen(canvas, event);
    if (event.button > 1 || held.size === 2 || !isInPane(camera, screen)) return;
    held.set(event.pointerId, screen);
    if (drag) camera.grab();
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });
  on("pointermove", (event) => {
    const [from, to] = [held.get(event.pointerId), pointerToScreen(canvas, event)];
    if (!from) return;
    held.set(event.pointerId, to);
    const other = [...held.values()].find((place) => place !== to);
    if (other && zoom) camera.pinch(from, other, ...fingersAfter(from, to, other, drag), turn);
    else if (drag) camera.drag({ x: (to.x - from.x) / held.size, y: (to.y - from.y) / held.size });
  });
  on("pointerup", ({ pointerId }) => {
    if (held.delete(pointerId) && held.size === 0 && drag) camera.release();
  });
  on("pointercancel", ({ pointerId }) => void held.delete(pointerId));
  on("wheel", (event) => {
    const screen = pointerToScreen(canvas, event);
    if (!zoom || !isInPane(camera, screen)) return;
    event.preventDefault();
    zoomByWheel(camera, event, screen);
  });

  const { touchAction } = canvas.style;
  canvas.style.touchAction = "none";
  return () => {
    stopper.abort();
    canvas.style.touchAction = touchAction;
  };
}
