// A canvas blends the edge of each rectangle that ends inside a pixel, so the background shows
// between tiles. Here, rectangles whose edges are on whole world units get edges that meet.
import type { Affine, View } from "./generated.js";

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Device pixels by which turned tiles overlap: half a pixel's diagonal. */
const OVERLAP = Math.SQRT1_2;

const isWhole = (units: number) => Math.abs(units - Math.round(units)) < 1e-3;
const isNear = (a: number, b: number) => Math.abs(a - b) <= 1e-6 * Math.max(1, Math.abs(b));

/** Moves the span box[at], box[at + 2] onto whole pixels, where pixel = scale * x + shift. */
function roundSpan(box: number[], at: number, scale: number, shift: number): void {
  // The bias keeps rounding error from parting two neighbours' ties.
  const start = Math.round(scale * box[at] + shift + 1e-3);
  const end = Math.round(scale * (box[at] + box[at + 2]) + shift + 1e-3);
  if (start === end) return; // a thin line must not vanish
  box[at] = (start - shift) / scale;
  box[at + 2] = (end - start) / scale;
}

/** `box` ends with x, y, width and height, under the transform `now`; the world's is `world`. */
function seal(box: number[], now: Affine, world: Affine): void {
  const at = box.length - 4;
  const [x, y, width, height] = [box[at], box[at + 1], box[at + 2], box[at + 3]];
  if (now.b === 0 && now.c === 0 && world.b === 0) {
    const left = (now.a * x + now.e - world.e) / world.a;
    const top = (now.d * y + now.f - world.f) / world.d;
    const sized = isWhole((width * now.a) / world.a) && isWhole((height * now.d) / world.d);
    if (!(sized && isWhole(left) && isWhole(top))) return;
    roundSpan(box, at, now.a, now.e);
    roundSpan(box, at + 1, now.d, now.f);
  } else if (isNear(now.a, world.a) && isNear(now.b, world.b)) {
    if (!(width > 0 && height > 0 && [x, y, width, height].every(isWhole))) return;
    const more = OVERLAP / Math.hypot(now.a, now.b);
    box.splice(at, 4, x - more, y - more, width + 2 * more, height + 2 * more);
  }
}

/** The size at which drawImage() draws an image when it is given none. */
function naturalSize(image: CanvasImageSource): number[] {
  const sizes = image as unknown as Record<string, number | undefined>;
  return [
    sizes.naturalWidth ?? sizes.videoWidth ?? sizes.displayWidth ?? sizes.width ?? NaN,
    sizes.naturalHeight ?? sizes.videoHeight ?? sizes.displayHeight ?? sizes.height ?? NaN,
  ];
}

interface Painter {
  fillRect: (...box: number[]) => void;
  drawImage: (image: CanvasImageSource, ...box: number[]) => void;
}

/** Runs `draw` with the context's fillRect() and drawImage() sealing their rectangles. */
export function withoutSeams(context: Context, view: View, draw: () => void): void {
  const painter = context as Painter;
  const { fillRect, drawImage } = painter;
  const { affine } = view;
  painter.fillRect = (...box) => {
    seal(box, context.getTransform(), affine);
    fillRect.apply(context, box);
  };
  painter.drawImage = (image, ...box) => {
    if (box.length === 2) box.push(...naturalSize(image));
    seal(box, context.getTransform(), affine);
    drawImage.call(context, image, ...box);
  };
  try {
    draw();
  } finally {
    Object.assign(painter, { fillRect, drawImage });
  }
}
