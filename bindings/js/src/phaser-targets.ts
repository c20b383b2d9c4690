// What a Phaser game object or body knows, as a target.
import type { Target, Vec2 } from "./generated.js";
import { targetOfPoint, type Point } from "./target.js";

export interface ArcadeBody {
  center: Vec2;
  width: number;
  height: number;
  velocity: Vec2;
  blocked: { up: boolean; down: boolean; left: boolean; right: boolean };
  /** In degrees, unlike a game object's. */
  rotation?: number;
  gameObject?: object;
}

interface MatterBody {
  position: Vec2;
  positionPrev: Vec2;
  angle: number;
  bounds: { min: Vec2; max: Vec2 };
  isSleeping: boolean;
  gameObject?: GameObject | null;
}

interface MatterPair {
  isActive: boolean;
  isSensor: boolean;
  /** The normal points from B to A. */
  collision: { parentA: object; parentB: object; normal: Vec2 };
}

interface MatterScene {
  matter?: { world?: { engine: { pairs: { list: MatterPair[] } } } };
}

export interface GameObject extends Vec2 {
  scene: unknown;
  type: string;
  body?: object | null;
  displayWidth?: number;
  displayHeight?: number;
  flipX?: boolean;
  rotation?: number;
  getParentRotation?(): number;
  getCenter?(output?: undefined, includeParent?: boolean): Vec2;
}

const DEGREES = 180 / Math.PI;

/** The cosine of the steepest slope that counts as ground: 60 degrees. */
const LEAST_SUPPORT = 0.5;

/** Which way each object faced, and what that was told from. */
const facings = new WeakMap<object, { facing: number; flipped: boolean; x: number }>();

/** Art may face either way, so a flip is read as a turn, and motion says which way is which. */
function facingOf(thing: object, x: number, flipped: boolean, speed?: number): number {
  let last = facings.get(thing);
  if (!last) facings.set(thing, (last = { facing: 0, flipped: false, x }));
  if (flipped !== last.flipped) last.facing = -last.facing || -1;
  const motion = speed ?? x - last.x;
  if (Math.abs(motion) > 1e-6) last.facing = Math.sign(motion);
  last.flipped = flipped;
  last.x = x;
  return last.facing;
}

/** None if the body is still: a tween or a platform may be moving it. A wall stops it. */
function velocityOf({ velocity, blocked }: ArcadeBody): Vec2 | undefined {
  const x = (velocity.x < 0 ? blocked.left : blocked.right) ? 0 : velocity.x;
  const y = (velocity.y < 0 ? blocked.up : blocked.down) ? 0 : velocity.y;
  return x === 0 && y === 0 ? undefined : { x, y };
}

function ofArcadeBody(
  body: ArcadeBody,
  position: Vec2,
  flipped: boolean,
  heading?: number,
): Target {
  const facing = facingOf(body, position.x, flipped, body.velocity.x);
  return {
    position,
    size: body,
    velocity: velocityOf(body),
    facing,
    heading,
    grounded: body.blocked.down,
  };
}

/** Whether something pushes the body up. Matter drops the contacts of one that sleeps. */
function isSupported(body: MatterBody, scene: unknown): boolean {
  const pairs = (scene as MatterScene | undefined)?.matter?.world?.engine.pairs.list ?? [];
  const holdsUp = ({ isActive, isSensor, collision: { parentA, parentB, normal } }: MatterPair) => {
    const upward = parentA === body ? -normal.y : parentB === body ? normal.y : 0;
    return isActive && !isSensor && upward >= LEAST_SUPPORT;
  };
  return body.isSleeping || pairs.some(holdsUp);
}

function isMatterBody(thing: object | null | undefined): thing is MatterBody {
  return thing != null && "positionPrev" in thing;
}

function ofGameObject(thing: GameObject): Target {
  // Where it is drawn: a body catches up with a sprite that was moved only on the next step.
  const position = thing.getCenter?.(undefined, true) ?? { x: thing.x, y: thing.y };
  const flipped = thing.flipX ?? false;
  const heading = ((thing.rotation ?? 0) + (thing.getParentRotation?.() ?? 0)) * DEGREES;
  if (thing.body && "velocity" in thing.body && "blocked" in thing.body)
    return ofArcadeBody(thing.body as ArcadeBody, position, flipped, heading);
  const size = {
    width: Math.abs(thing.displayWidth ?? 0),
    height: Math.abs(thing.displayHeight ?? 0),
  };
  const grounded = isMatterBody(thing.body) && isSupported(thing.body, thing.scene);
  return { position, size, facing: facingOf(thing, position.x, flipped), heading, grounded };
}

/** Matter's velocity is for each step, so it is left to be measured. */
function ofMatterBody(body: MatterBody, scene: unknown): Target {
  const { position, angle, bounds } = body;
  const { min, max } = bounds;
  return {
    position,
    size: { width: max.x - min.x, height: max.y - min.y },
    heading: angle * DEGREES,
    grounded: isSupported(body, body.gameObject?.scene ?? scene),
  };
}

export type Followed = GameObject | ArcadeBody | Vec2 | Point | Target;

/** The centre, size, velocity, facing, heading and grounded flag of a game object or a body. */
export function targetOf(thing: Followed): Target {
  return targetIn(undefined, thing);
}

/** @internal A Matter body with no game object does not know its scene. */
export function targetIn(scene: unknown, thing: Followed): Target {
  if ("scene" in thing && "type" in thing) return ofGameObject(thing);
  if (isMatterBody(thing)) return ofMatterBody(thing, scene);
  if (!("blocked" in thing && "center" in thing))
    return "position" in thing ? thing : targetOfPoint(thing);
  const owner = thing.gameObject;
  return owner && "scene" in owner
    ? ofGameObject(owner as GameObject)
    : ofArcadeBody(thing, thing.center, false, thing.rotation);
}
