// What a Phaser game object or body knows, as a target.
import type { Target, Vec2 } from "./generated.js";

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
  return { position, size, facing: facingOf(thing, position.x, flipped), heading };
}

/** Matter's velocity is for each step, so it is left to be measured. */
function ofMatterBody({ position, angle, bounds: { min, max } }: MatterBody): Target {
  return {
    position,
    size: { width: max.x - min.x, height: max.y - min.y },
    heading: angle * DEGREES,
  };
}

export type Followed = GameObject | ArcadeBody | Vec2 | Target;

/** The centre, size, velocity, facing, heading and grounded flag of a game object or a body. */
export function targetOf(thing: Followed): Target {
  if ("scene" in thing && "type" in thing) return ofGameObject(thing);
  if ("positionPrev" in thing) return ofMatterBody(thing as unknown as MatterBody);
  if (!("blocked" in thing && "center" in thing))
    return "position" in thing ? thing : { position: thing };
  const owner = thing.gameObject;
  return owner && "scene" in owner
    ? ofGameObject(owner as GameObject)
    : ofArcadeBody(thing, thing.center, false, thing.rotation);
}
