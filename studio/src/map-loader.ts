// Reads a map into a new instance of the host, built with the map readers. It is loaded on demand.
import url from "../../build/web/map-host.wasm?url";
import { explain } from "./faults";
import { checkSize } from "./given";
import type { Pair } from "./host";
import { UNDRAWABLE, type MapDisk } from "./map-disk";
import { Module } from "./module";

interface Image {
  path: string;
  missing: boolean;
  /** The size that its tiles were cut by. */
  size: Pair;
}

interface Loaded {
  module: Module;
  images: Image[];
  warnings: string[];
}

async function read(path: string, disk: MapDisk, rig: string): Promise<Loaded> {
  const module: Module = await Module.load(url, { host: disk.imports(() => module) });
  return { ...(module.askJson("web_map_load", path, rig) as Omit<Loaded, "module">), module };
}

async function decode(path: string, disk: MapDisk): Promise<ImageBitmap> {
  const file = UNDRAWABLE.test(path) ? undefined : disk.open(path)?.file;
  if (file) checkSize(path, file);
  const bitmap = await (file &&
    createImageBitmap(file, { colorSpaceConversion: "none" }).catch(() => undefined));
  if (bitmap) return bitmap;
  throw new Error(
    `${path}: cannot be drawn in this browser. Export it as a PNG, and use that in the map.`,
  );
}

function pixelsOf(bitmap: ImageBitmap): Uint8Array {
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
  if (!context) throw new Error("This browser has no 2D canvas.");
  context.drawImage(bitmap, 0, 0);
  return new Uint8Array(context.getImageData(0, 0, bitmap.width, bitmap.height).data.buffer);
}

/** Throws the loader's message. Nothing on the page changes. */
export async function loadMap(path: string, disk: MapDisk, rig: string): Promise<Loaded> {
  const first = await read(path, disk, rig);
  const [bitmaps, faults] = [new Map<string, ImageBitmap>(), new Set<string>()];
  let isMiscut = false;
  for (const image of first.images.filter(({ missing }) => !missing)) {
    const bitmap = await decode(image.path, disk).catch(
      (error: unknown) => void faults.add(explain(error)),
    );
    if (!bitmap) continue;
    bitmaps.set(image.path, bitmap);
    disk.setImageSize(image.path, bitmap.width, bitmap.height);
    isMiscut ||= bitmap.width !== image.size[0] || bitmap.height !== image.size[1];
  }
  const { module, images, warnings } = isMiscut ? await read(path, disk, rig) : first;
  for (const [index, image] of images.entries()) {
    const bitmap = bitmaps.get(image.path);
    try {
      if (bitmap)
        module.attempt("web_map_image", index, pixelsOf(bitmap), bitmap.width, bitmap.height);
    } catch {
      faults.add(`${image.path}: is too large for this browser to draw`);
    }
  }
  return { module, images, warnings: [...faults, ...warnings] };
}
