// Drawing through a view in PixiJS 8. Jib's screen is in device pixels, and Pixi's stage in points.
import { Matrix, Rectangle, Sprite, Texture } from "pixi.js";
import type { Container, Graphics, Renderer, TilingSprite } from "pixi.js";
import type { Camera } from "./camera.js";
import { paneFit } from "./generated.js";
import type { Fit, Pane, Parallax, Size, Target, View } from "./generated.js";

/** The pane for a game designed at `design`, or null while the canvas has no area. */
export function fitRenderer(renderer: Renderer, design: Size, fit: Fit = "letterbox"): Pane | null {
  const { resolution, screen } = renderer;
  const width = Math.round(screen.width * resolution);
  const height = Math.round(screen.height * resolution);
  if (width < 1 || height < 1) return null;
  return paneFit({ x: 0, y: 0, width, height }, design, fit, resolution);
}

/** The centre, size and heading of a child of the world's container. */
export function targetOf(thing: Container): Target {
  const { x, y, width, height } = thing.getLocalBounds();
  thing.updateLocalTransform();
  return {
    position: thing.localTransform.apply({ x: x + width / 2, y: y + height / 2 }),
    size: { width: Math.abs(width * thing.scale.x), height: Math.abs(height * thing.scale.y) },
    heading: thing.angle,
  };
}

const masked = new WeakMap<Graphics, string>();

/** Shapes a mask as the pane, to keep the world out of the bars. */
export function applyPane(mask: Graphics, { area, density }: Pane): void {
  const [x, y, width, height] = [area.x, area.y, area.width, area.height].map((n) => n / density);
  const shape = `${x} ${y} ${width} ${height}`;
  if (masked.get(mask) === shape) return;
  masked.set(mask, shape);
  mask.clear().rect(x, y, width, height).fill(0xffffff);
}

/** Makes a container, whose parents are not moved, show its children as the view does. */
export function applyView(container: Container, view: View): void {
  const { affine, pane } = view;
  const scale = (view.zoom * pane.scale) / pane.density;
  container.pivot.set(0, 0);
  container.position.set(affine.e / pane.density, affine.f / pane.density);
  container.scale.set(scale, view.yUp ? -scale : scale);
  container.angle = view.rotation;
}

const placement = new Matrix();

/** Covers the pane with a layer's texture. `layer.image` defaults to its size, at (0, 0). */
export function applyParallax(sprite: TilingSprite, view: View, layer: Parallax): void {
  const { width, height } = sprite.texture;
  const image = layer.image ?? { x: 0, y: 0, width, height };
  const { area, columns, view: through } = view.parallaxCover({ ...layer, image });
  sprite.visible = columns > 0;
  if (columns === 0) return;
  applyView(sprite, through);
  const { a, b, c, d, e, f } = through.affine;
  const top = view.yUp ? area.y + area.height : area.y;
  const corner = placement.set(a, b, c, d, e, f).apply({ x: area.x, y: top });
  sprite.position.set(corner.x / view.pane.density, corner.y / view.pane.density);
  sprite.scale.y = sprite.scale.x; // upright in a Y-up world too
  sprite.tileScale.set(image.width / width, image.height / height);
  // Before PixiJS 8.3, setSize() scales a tiling sprite.
  sprite.width = area.width;
  sprite.height = area.height;
}

const insets = new WeakMap<Texture, Texture>();

/** The same tile, less the rim at which a smooth filter would blend in the sheet's next tile. */
function inset(texture: Texture): Texture {
  const { source, frame, orig, trim, rotate } = texture;
  const isWholeImage = frame.width === source.width && frame.height === source.height;
  if (isWholeImage || source.scaleMode === "nearest") return texture;
  let inner = insets.get(texture);
  if (!inner) {
    const rim = 0.5 / source.resolution;
    const within = new Rectangle().copyFrom(frame).pad(-rim);
    inner = new Texture({ source, frame: within, orig, trim, rotate });
    insets.set(texture, inner).set(inner, inner);
  }
  return inner;
}

/** Makes the sprites in a container meet with no seams at any zoom. Call it after adding tiles. */
export function joinTiles(container: Container): void {
  if (container instanceof Sprite) {
    container.roundPixels = true;
    container.texture = inset(container.texture);
  }
  for (const child of container.children) joinTiles(child);
}

/** Outlines what the camera is doing, in a Graphics whose parents are not moved. */
export function drawDebug(graphics: Graphics, camera: Camera): void {
  const { view } = camera;
  const scale = (view.zoom * view.pane.scale) / view.pane.density;
  graphics.clear();
  for (const { kind, points, radius, color } of camera.debugShapes()) {
    const corners = points.map((point) => view.screenToWindow(view.worldToScreen(point)));
    if (kind === "circle") graphics.circle(corners[0].x, corners[0].y, radius * scale);
    else graphics.poly(kind === "line" ? corners.slice(0, 2) : corners, kind !== "line");
    graphics.stroke({ width: 1, color: color >>> 8, alpha: (color & 0xff) / 0xff });
  }
}
