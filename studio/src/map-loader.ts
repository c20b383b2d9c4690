// Reads a map into a new instance of the host, built with the map readers. It is loaded on demand.
import url from "../../build/web/map-host.wasm?url";
import { MapDisk, type Files } from "./map-disk";
import { Module } from "./module";

interface Loaded {
  /** Null for one that is missing. */
  images: (string | null)[];
  warnings: string[];
}

async function decode(file: Blob): Promise<ImageData> {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" });
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
  if (!context) throw new Error("This browser has no 2D canvas.");
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, bitmap.width, bitmap.height);
}

/** Throws the loader's message. Nothing on the page changes. */
export async function loadMap(path: string, files: Files, rig: string) {
  const disk = await MapDisk.read(files);
  const module: Module = await Module.load(url, { host: disk.imports(() => module) });
  const { images, warnings } = module.askJson("web_map_load", path, rig) as Loaded;
  for (const [index, image] of images.entries()) {
    const file = image === null ? undefined : disk.open(image)?.file;
    if (!file) continue;
    try {
      const { data, width, height } = await decode(file);
      module.attempt("web_map_image", index, new Uint8Array(data.buffer), width, height);
    } catch {
      warnings.push(`${image ?? ""}: this browser cannot read it as an image`);
    }
  }
  return { module, warnings, used: disk.used };
}
