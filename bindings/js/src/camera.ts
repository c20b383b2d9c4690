import { check, integer, JibError, real } from "./errors.js";
import {
  CameraBase,
  MAX_TARGETS,
  readCameraEvent,
  readLive,
  updateAndView,
  writeTarget,
  writeVec2,
} from "./generated.js";
import type { CameraEvent, Live, Rect, Size, Target, Vec2 } from "./generated.js";
import type { Level } from "./level.js";
import { allocate, f64, i32, wasm } from "./memory.js";
import {
  SCENE_LEVEL,
  SCENE_TARGETS,
  SCENE_TARGET_COUNT,
  SCENE_WEIGHTS,
  TARGET_POSITION,
} from "./offsets.js";
import { Rig, writeRig, type RigSource } from "./rig.js";
import * as SIZES from "./sizes.js";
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
const live = allocate(SIZES.live);
const event = allocate(SIZES.cameraEvent);
const NO_EVENTS: readonly CameraEvent[] = Object.freeze([]);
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
  writeVec2(point + TARGET_POSITION, target);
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
  i32[(scene + SCENE_TARGETS) >> 2] = first;
  i32[(scene + SCENE_TARGET_COUNT) >> 2] = count;
  i32[(scene + SCENE_WEIGHTS) >> 2] = weighted ? weights : 0;
  i32[(scene + SCENE_LEVEL) >> 2] = level;
  return scene;
}

function nameAt(names: readonly string[] | undefined, index: number): string | undefined {
  return (index >= 0 && names?.[index]) || undefined;
}

function named(event: CameraEvent, level: Level | null): CameraEvent {
  const { kind, index } = event;
  const names = kind.startsWith("room")
    ? level?.roomNames
    : kind.startsWith("zone")
      ? level?.zoneNames
      : undefined;
  event.name = nameAt(names, index);
  return event;
}

const isGroup = Array.isArray as (value: unknown) => value is readonly Member[];

/** One rig plus state. Commands show in the view after the next update. */
export class Camera extends CameraBase {
  #level: Level | null = null;

  /** @internal What was last set, which the library does not give back. */
  world: Readonly<{ bounds?: Rect; wrap?: Size }> = {};

  constructor(size: Size, source: RigSource = "smooth") {
    super(wasm.jib_sizeof_camera());
    writeRig(rig, source);
    writeVec2(viewport, { x: size.width, y: size.height });
    check(wasm.jib_camera_init(this.address, rig, viewport));
  }

  /**
   * What directs the camera, and names its zones. Its parts are remembered by index: after a change,
   * restart, cut or retarget. A restart keeps it.
   */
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

  /** What directs the camera now. */
  get live(): Live {
    wasm.jib_camera_live(live, this.address);
    const parts = readLive(live);
    parts.zoneName = nameAt(this.#level?.zoneNames, parts.zone);
    return parts;
  }

  /** What happened in the last update, in order. Playing shots takes out "shots-over". */
  get events(): readonly CameraEvent[] {
    if (wasm.jib_camera_events(this.address) === 0) return NO_EVENTS;
    const events: CameraEvent[] = [];
    for (let i = 0; i < wasm.jib_camera_event_count(this.address); i++) {
      wasm.jib_camera_event_at(event, this.address, i);
      events.push(named(readCameraEvent(event), this.#level));
    }
    return events;
  }

  /**
   * Makes a zone active wherever the target is, until it is switched off. A name is that of the
   * first such zone in `level`.
   */
  override switchZone(zone: number | string, on = true): void {
    super.switchZone(this.#indexOf(zone), on);
  }

  /** Whether a zone, or any with this name, is active, be it the highest or not. */
  override inZone(zone: number | string): boolean {
    let index = this.#indexOf(zone);
    while (index >= 0 && !super.inZone(index))
      index = this.#level?.zoneNames.indexOf(zone as string, index + 1) ?? -1;
    return index >= 0;
  }

  #indexOf(zone: number | string): number {
    if (typeof zone !== "string") return integer(zone, "zone");
    if (this.#level) return this.#level.findZone(zone);
    throw new JibError("JIB_BAD_VALUE", `no zone is named "${zone}": set the camera's level first`);
  }

  override setBounds({ x, y, width, height }: Rect): void {
    const bounds = { x, y, width, height };
    super.setBounds(bounds);
    this.world = { ...this.world, bounds };
  }

  override clearBounds(): void {
    super.clearBounds();
    this.world = { wrap: this.world.wrap };
  }

  override setWrap({ width, height }: Size): void {
    const wrap = { width, height };
    super.setWrap(wrap);
    this.world = { ...this.world, wrap };
  }

  /**
   * Resets the camera for another level or life. It keeps only its rig, its pane, its comfort
   * settings, the direction of its y axis and `level`.
   */
  override restart(): void {
    super.restart();
    this.world = {};
  }

  override clone(): this {
    return new Camera({ width: 1, height: 1 }, (anyRig ??= new Rig())).copyFrom(this) as this;
  }

  override copyFrom(other: Camera): this {
    this.level = other.#level;
    this.world = other.world;
    this.cachedView = undefined;
    return super.copyFrom(other as this);
  }
}
