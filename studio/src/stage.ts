// The canvas: its size, its labels, and the pointer on it.
import { find, part, setText } from "./dom";
import { make } from "../../bindings/js/src/panel/dom";
import { offsetIn, takeDrags } from "../../bindings/js/src/panel/drag";
import { deck, guideColors, input, type Deck, type Edge, type Pair } from "./host";
import { takePinches } from "./pinch";
import { Renderer } from "./renderer";
import { takenRun } from "./run-list";
import { title } from "./slots";
import { configure, edit, rival, watch, watchSettings, work } from "./work";

const MOST_DENSITY = 2; // more costs frames, and shows nothing in pixel art
const REACH = { mouse: 8, finger: 20 }; // CSS pixels from an edge that can be grabbed
const WHEEL_STEP = 100;

const canvas = find("canvas", HTMLCanvasElement);
const renderer = new Renderer(canvas);
let held: Edge | null = null;
let namedGuides = "";
let size: Pair = [canvas.width, canvas.height];
let playerPanes = 1;

const paneCount = () => (work.compare === "off" ? playerPanes : 2);

/** Time stands still while an edge is held, so that it stays under the pointer. */
export const isHeld = () => held !== null;

/** The largest canvas whose panes have the game's shape. The playground halves the longer side. */
function fit(room: Pair, [width, height]: Pair, panes: number): Pair {
  const shapes: Pair[] = [];
  if (width * panes >= height) shapes.push([width * panes, height]);
  if (width < height * panes) shapes.push([width, height * panes]);
  const scaleOf = (shape: Pair) => Math.min(room[0] / shape[0], room[1] / shape[1]);
  const [best] = shapes.sort((a, b) => scaleOf(b) - scaleOf(a));
  return [best[0] * scaleOf(best), best[1] * scaleOf(best)];
}

function measure(): void {
  const density = Math.min(devicePixelRatio, MOST_DENSITY);
  const room: Pair = [part("stage").clientWidth, part("stage").clientHeight];
  const shown = work.view ? fit(room, work.view, paneCount()) : room;
  size = shown.map((side) => Math.max(1, Math.round(side * density))) as Pair;
  const [width, height] = size.map((side) => `${side / density}px`);
  Object.assign(part("screen").style, { width, height });
  deck.resize(size, density);
  part("labels").classList.toggle("stacked", size[0] < size[1]);
}

function pointOf(event: MouseEvent): Pair {
  const density = canvas.width / canvas.clientWidth;
  return offsetIn(canvas, event).map((at) => at * density) as Pair;
}

function hover(event: PointerEvent): Edge | null {
  const reach = event.pointerType === "touch" ? REACH.finger : REACH.mouse;
  const edge = input.grab(pointOf(event), (reach * canvas.width) / canvas.clientWidth);
  canvas.style.cursor = edge ? (edge.sideways ? "ew-resize" : "ns-resize") : "";
  canvas.title = edge?.key ?? "";
  return edge;
}

function press(event: PointerEvent): void {
  input.cursor(pointOf(event), false);
  held = event.button === 0 ? hover(event) : null;
  if (held && held.slot !== work.editing) configure({ editing: held.slot });
  if (!held) input.cursor(pointOf(event), true);
}

function dragEdge(edge: Edge, event: PointerEvent): void {
  try {
    edit(input.drag(pointOf(event)), edge);
  } catch {
    // It has met another edge, and waits there.
  }
}

function drag(event: PointerEvent): void {
  if (held) dragEdge(held, event);
  else input.cursor(pointOf(event), true);
}

function letGo(): void {
  held = null;
  input.touch([]);
}

function point(event: PointerEvent): void {
  if (event.buttons !== 0) return;
  input.cursor(pointOf(event), false);
  hover(event);
}

/** A cursor that stayed at the edge would go on scrolling a strategy map. */
function leave(): void {
  const split = size[0] < size[1] ? [1, paneCount()] : [paneCount(), 1];
  input.cursor([size[0] / split[0] / 2, size[1] / split[1] / 2], false);
  input.grab([0, 0], 0);
}

function zoom(event: WheelEvent): void {
  event.preventDefault();
  const steps = event.deltaMode === 0 ? event.deltaY / WHEEL_STEP : Math.sign(event.deltaY);
  input.wheel(-steps);
}

function showLabels(): void {
  const name = title(work.slots[0]);
  const labels = { off: name, rigs: `A · ${name}`, rates: `${name} · every frame` };
  for (const id of ["label-0", "legend-0"]) setText(part(id), labels[work.compare]);
  for (const id of ["label-1", "legend-1"]) setText(part(id), rival()?.label ?? "");
  part("labels").classList.toggle("two", work.compare !== "off");
}

function nameGuides(): void {
  const guides = Object.entries(guideColors());
  if (String(guides) === namedGuides) return;
  namedGuides = String(guides);
  const names = guides.map(([name, color]) => {
    const element = make("span", {}, name);
    element.style.color = color;
    return element;
  });
  part("guide-names").replaceChildren(...names);
}

export function drawStage(state: Deck): void {
  const panes = state.split && !state.merged ? 2 : 1;
  if (panes !== playerPanes) {
    playerPanes = panes;
    measure();
  }
  // Resizing clears the canvas, so it waits for a frame to draw.
  if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
  renderer.draw(state.scene);
  nameGuides();
  setText(part("caption"), state.source === "take" ? (takenRun()?.name ?? "") : state.caption);
  part("reset-zoom").toggleAttribute("hidden", !state.zoomed);
}

export function startStage(): void {
  new ResizeObserver(measure).observe(part("stage"));
  watchSettings(measure);
  [canvas.width, canvas.height] = size;
  leave();
  takeDrags(canvas, { begin: press, move: drag, end: letGo });
  takePinches(canvas, pointOf);
  canvas.onpointermove = point;
  canvas.onpointerleave = leave;
  part("reset-zoom").onclick = input.resetZoom;
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.addEventListener("wheel", zoom, { passive: false });
  watch(showLabels);
}
