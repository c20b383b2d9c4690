// Reading what a game follows as a target.
import type { Size, Target, Vec2 } from "./generated.js";

/** A point, which may have any other field of a target. */
export type Point = Vec2 & Omit<Target, "position">;

type Own = Partial<Record<keyof Target, unknown>>;

function isVec2(value: unknown): value is Vec2 {
  return typeof (value as Vec2 | undefined)?.x === "number";
}

function isSize(value: unknown): value is Size {
  return typeof (value as Size | undefined)?.width === "number";
}

/** @internal Whether it has none of a target's other fields. */
export function isBare(point: Vec2): boolean {
  const { size, velocity, input, facing, grounded, heading, groundVelocity } = point as Own;
  return (
    (size ?? velocity ?? input ?? facing ?? grounded ?? heading ?? groundVelocity) === undefined
  );
}

/**
 * @internal A point may be the game's own object, so a field of another type than a target's is
 * left to the game.
 */
export function targetOfPoint(point: Vec2, target: Target = { position: point }): Target {
  const { size, velocity, input, facing, grounded, heading, groundVelocity } = point as Own;
  target.position = point;
  target.size = isSize(size) ? size : undefined;
  target.velocity = isVec2(velocity) ? velocity : undefined;
  target.input = isVec2(input) ? input : undefined;
  target.facing = facing === 1 || facing === -1 ? facing : undefined;
  target.grounded = grounded === true;
  target.heading = typeof heading === "number" ? heading : undefined;
  target.groundVelocity = isVec2(groundVelocity) ? groundVelocity : undefined;
  return target;
}
