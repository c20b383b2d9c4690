export type { Numbers } from "./batch.js";
export { Camera, type Member, type Subject } from "./camera.js";
export { JibError } from "./errors.js";
export * from "./public.js";
export { Level } from "./level.js";
export type { LevelJson } from "./level-json.js";
export { params, presets, type Param, type RigKey, type RigValue } from "./params.js";
export type { Point } from "./target.js";
export { Rig, type RigSource } from "./rig.js";
