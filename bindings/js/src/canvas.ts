// Drawing through a view on a 2D canvas.
import type { Camera } from "./camera.js";
import { paneFit } from "./generated.js";
import type { Fit, Pane, Parallax, Rect, Shape, Size, Vec2, View } from "./generated.js";
import { withoutSeams, type Context } from "./seams.js";

/**
 * Gives the canvas one pixel for each device pixel that it covers, and returns the pane for a game
 * designed at `design`, or null while the canvas is hidden. CSS must set the canvas's size.
 */
export function fitCanvas(canvas: HTMLCanvasElement, design: Size, fit: Fit = "letterbox") {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (width === 0 || height === 0) return null;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return paneFit({ x: 0, y: 0, width, height }, design, fit, devicePixelRatio);
}

/** A pointer event's place in the canvas's own pixels: what view.screenToWorld() takes. */
export function pointerToScreen(
  canvas: HTMLCanvasElement,
  event: { clientX: number; clientY: number },
): Vec2 {
  const box = canvas.getBoundingClientRect();
  const across = (event.clientX - box.left) * (canvas.offsetWidth / box.width);
  const down = (event.clientY - box.top) * (canvas.offsetHeight / box.height);
  return {
    x: ((across - canvas.clientLeft) * canvas.width) / canvas.clientWidth,
    y: ((down - canvas.clientTop) * canvas.height) / canvas.clientHeight,
  };
}

/** Runs `draw` in the screen's pixels, clipped to the pane, and restores the context. */
function inPane(context: Context, { area }: Pane, draw: () => void, scale = 1): void {
  context.save();
  try {
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.beginPath();
    context.rect(area.x, area.y, area.width, area.height);
    context.clip();
    context.beginPath();
    draw();
  } finally {
    context.restore();
  }
}

/** Runs `draw` in world coordinates, clipped to the view's pane. Tiles meet with no seams. */
export function inWorld(context: Context, view: View, draw: () => void): void {
  inPane(context, view.pane, () => {
    context.setTransform(view.affine);
    withoutSeams(context, view, draw);
  });
}

/** Draws an image upright over a world rectangle, leaving the context's transform changed. */
function stamp(context: Context, view: View, image: CanvasImageSource, world: Rect): void {
  if (view.xAxis.y === 0 && view.xAxis.x > 0) {
    // Edges on whole pixels: the canvas would blend each copy's edge, and show the seam.
    const { x, y, width, height } = view.rectToScreen(world);
    const [left, top] = [Math.round(x), Math.round(y)];
    context.drawImage(image, left, top, Math.round(x + width) - left, Math.round(y + height) - top);
    return;
  }
  context.setTransform(view.affine);
  context.translate(world.x, view.yUp ? world.y + world.height : world.y);
  context.scale(1, view.yUp ? -1 : 1);
  context.drawImage(image, 0, 0, world.width, world.height);
}

/** Covers the pane with a parallax layer. `layer.image` defaults to the image's size, at (0, 0). */
export function drawParallax(
  context: Context,
  view: View,
  image: CanvasImageSource & Size,
  layer: Parallax,
): void {
  const whole = { x: 0, y: 0, width: image.width, height: image.height };
  const cover = view.parallaxCover({ ...layer, image: layer.image ?? whole });
  inPane(context, view.pane, () => {
    for (let row = 0; row < cover.rows; row++)
      for (let column = 0; column < cover.columns; column++)
        stamp(context, cover.view, image, cover.copy(column, row));
  });
}

function outline(context: Context, view: View, { kind, points, radius }: Shape): void {
  const corners = points.map((point) => view.worldToScreen(point));
  context.beginPath();
  if (kind === "circle") {
    const pixels = radius * view.zoom * view.pane.scale;
    context.arc(corners[0].x, corners[0].y, pixels, 0, 2 * Math.PI);
  } else {
    for (const { x, y } of kind === "line" ? corners.slice(0, 2) : corners) context.lineTo(x, y);
    context.closePath();
  }
  context.stroke();
}

/**
 * Outlines what the camera is doing: its window, lead, limits and the parts of its level. `scale` is
 * the canvas's pixels for each of the camera's screen.
 */
export function drawDebug(context: Context, camera: Camera, scale = 1): void {
  const { view } = camera;
  const draw = () => {
    context.lineWidth = view.pane.density;
    for (const shape of camera.debugShapes()) {
      context.strokeStyle = `#${shape.color.toString(16).padStart(8, "0")}`;
      outline(context, view, shape);
    }
  };
  inPane(context, view.pane, draw, scale);
}
