import { check, JibError, real } from "./errors.js";
import {
  CameraBase,
  MAX_TARGETS,
  SCENE,
  SIZES,
  TARGET,
  updateAndView,
  writeTarget,
  writeVec2,
} from "./generated.js";
import type { Size, Target, Vec2 } from "./generated.js";
import type { Level } from "./level.js";
import { allocate, f64, i32, wasm } from "./memory.js";
import { Rig, writeRig, type RigSource } from "./rig.js";
import { isBare, targetOfPoint, type Point } from "./target.js";

/** One of a group. It keeps its index from frame to frame; a weight of 0, or null, is absent. */
export type Member = ((Vec2 | Point | Target) & { weight?: number }) | null;

/** What a camera follows: a point, a target, a group, or null to hold the last aim. */
export type Subject = Vec2 | Point | Target | readonly Member[] | null;

const ABSENT = { position: { x: 0, y: 0 }, weight: 0 };
const reused: Target = { position: ABSENT.position }; // so that a point makes no garbage
const point = allocate(SIZES.target); // only its position is ever written
const targets = allocate(SIZES.target * MAX_TARGETS);
const weights = allocate(8 * MAX_TARGETS);
const scene = allocate(SIZES.scene);
const viewport = allocate(SIZES.vec2);
const rig = allocate(SIZES.rig);
let anyRig: Rig | undefined;

function isTarget(subject: Vec2 | Target): subject is Target {
  if (typeof subject === "object") return "position" in subject;
  const wanted = "{x, y}, {position}, an array of those, or null";
  throw new JibError("JIB_BAD_TARGET", `a camera follows ${wanted}, not ${String(subject)}`);
}

function store(at: number, target: Vec2 | Target): number {
  writeTarget(at, isTarget(target) ? target : targetOfPoint(target, reused));
  return at;
}

/** To write only a bare point's position saves a fifth of a basic update. */
function storeOne(target: Vec2 | Target): number {
  if (isTarget(target) || !isBare(target)) return store(targets, target);
  writeVec2(point + TARGET.position, target);
  return point;
}

function storeGroup(group: readonly Member[]): void {
  if (group.length > MAX_TARGETS)
    throw new JibError("JIB_TOO_MANY", `a group has at most ${MAX_TARGETS} members`);
  for (let i = 0; i < group.length; i++) {
    const member: NonNullable<Member> = group[i] ?? ABSENT;
    store(targets + i * SIZES.target, member);
    f64[(weights >> 3) + i] = real(member.weight ?? 1);
  }
}

function storeScene(first: number, count: number, weighted: boolean, level: number): number {
  i32[(scene + SCENE.targets) >> 2] = first;
  i32[(scene + SCENE.target_count) >> 2] = count;
  i32[(scene + SCENE.weights) >> 2] = weighted ? weights : 0;
  i32[(scene + SCENE.level) >> 2] = level;
  return scene;
}

const isGroup = Array.isArray as (value: unknown) => value is readonly Member[];

/** One rig plus state. Commands show in the view after the next update. */
export class Camera extends CameraBase {
  #level: Level | null = null;

  constructor(size: Size, source: RigSource = "smooth") {
    super(wasm.jib_sizeof_camera());
    writeRig(rig, source);
    writeVec2(viewport, { x: size.width, y: size.height });
    check(wasm.jib_camera_init(this.address, rig, viewport));
  }

  /** What directs the camera. Its parts are remembered by index: after a change, cut or retarget. */
  get level(): Level | null {
    return this.#level;
  }

  set level(level: Level | null) {
    if (level !== null && !level?.isLevel) throw new TypeError("level must be a Level or null");
    this.#level = level;
    this.levelAddress = level?.address ?? 0;
  }

  /** Call once a frame, after physics, with dt in seconds. */
  update(target: Subject, dt: number): void {
    // A browser's first frame can be stamped earlier than the performance.now() that preceded it.
    if (typeof dt === "number" && dt < 0 && dt > -1) dt = 0;
    this.cachedView = undefined;
    if (isGroup(target)) {
      storeGroup(target);
      this.#updateScene(targets, target.length, true, dt);
      return;
    }
    const one = target === null ? 0 : storeOne(target);
    if (this.levelAddress === 0 && !this.recorder) updateAndView(this, one, real(dt));
    else this.#updateScene(one, one === 0 ? 0 : 1, false, dt);
  }

  #updateScene(first: number, count: number, weighted: boolean, dt: number): void {
    const stored = storeScene(first, count, weighted, this.levelAddress);
    check(wasm.jib_camera_update_scene(this.address, stored, real(dt)));
    this.recorder?.afterUpdate(stored, dt);
  }

  override clone(): this {
    return new Camera({ width: 1, height: 1 }, (anyRig ??= new Rig())).copyFrom(this) as this;
  }

  override copyFrom(other: Camera): this {
    this.level = other.#level;
    this.cachedView = undefined;
    return super.copyFrom(other as this);
  }
}
