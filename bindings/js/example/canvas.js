// Arrows move, the wheel or a pinch zooms, a click plants a flower, space shakes,
// D shows the camera's rules.
import { Camera, Grid } from "jib2d";
import { drawDebug, drawParallax, fitCanvas, inWorld, pointerToScreen } from "jib2d/canvas";
import { bindControls } from "jib2d/controls";

const DESIGN = { width: 640, height: 480 };
const MAP = { x: 0, y: 0, width: 60, height: 40 };
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const grid = new Grid({ cellSize: { width: 40, height: 40 } });
const bounds = grid.bounds([MAP]);

export const player = { x: 500, y: 400 };
/** @type {import("jib2d").Vec2[]} */
export const flowers = [];
export const camera = new Camera(DESIGN, "top-down");
camera.setBounds(bounds);

const held = new Set();
let debugging = false;
addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("keydown", ({ code }) => {
  held.add(code);
  if (code === "Space") camera.addTrauma(0.7);
  if (code === "KeyD") debugging = !debugging;
});
bindControls(canvas, camera, { drag: false });
canvas.addEventListener("pointerdown", (event) => {
  flowers.push(camera.view.screenToWorld(pointerToScreen(canvas, event)));
});

const clouds = new OffscreenCanvas(520, 380);
const brush = /** @type {OffscreenCanvasRenderingContext2D} */ (clouds.getContext("2d"));
brush.fillStyle = "#ffffff30";
brush.ellipse(140, 90, 110, 45, 0, 0, 2 * Math.PI);
brush.fill();

/** @param {number} dt */
function move(dt) {
  const x = Number(held.has("ArrowRight")) - Number(held.has("ArrowLeft"));
  const y = Number(held.has("ArrowDown")) - Number(held.has("ArrowUp"));
  const step = (280 * dt) / (Math.hypot(x, y) || 1);
  player.x = Math.min(Math.max(player.x + x * step, 12), bounds.width - 12);
  player.y = Math.min(Math.max(player.y + y * step, 12), bounds.height - 12);
}

function drawWorld() {
  for (const cell of grid.list(camera.view, 0, MAP)) {
    const { x, y, width, height } = grid.cellBox(cell);
    context.fillStyle = (cell.x + cell.y) % 2 === 0 ? "#387a50" : "#2f6b45";
    context.fillRect(x, y, width, height);
  }
  context.fillStyle = "#ff7eb6";
  for (const { x, y } of flowers) context.fillRect(x - 5, y - 5, 10, 10);
  context.fillStyle = "#ffd23f";
  context.fillRect(player.x - 12, player.y - 12, 24, 24);
}

let before = performance.now();

/** @param {number} now in milliseconds */
function frame(now) {
  requestAnimationFrame(frame);
  const dt = (now - before) / 1000;
  before = now;
  const pane = fitCanvas(canvas, DESIGN);
  if (pane) camera.setPane(pane);
  move(dt);
  camera.update(player, dt);

  context.clearRect(0, 0, canvas.width, canvas.height);
  inWorld(context, camera.view, drawWorld);
  const sky = { factor: { x: 1.4, y: 1.4 }, drift: { x: 12, y: 0 }, repeatX: true, repeatY: true };
  drawParallax(context, camera.view, clouds, sky);
  if (debugging) drawDebug(context, camera);
}

requestAnimationFrame(frame);
