// Phaser's own pan, zoomTo, rotateTo and shake, played through Jib's camera.
// Phaser still times each effect and fires its events. Only what the effect does is taken over.
import type { Camera } from "./camera.js";
import type { Vec2 } from "./generated.js";

interface Tween<Value> {
  isRunning: boolean;
  progress: number;
  destination: Value;
  // eslint-disable-next-line @typescript-eslint/no-unsafe-function-type -- as Phaser declares it
  ease: Function;
}

interface Shake {
  isRunning: boolean;
  /** Shares of the camera's width and height. */
  intensity: Vec2;
}

export interface PhaserEffects {
  panEffect: Tween<Vec2>;
  zoomEffect: Tween<number>;
  rotateToEffect: Tween<number> & { source: number };
  shakeEffect: Shake;
}

/** Plays one frame of an effect, before the update. Returns false once it is over. */
export type Effect = (hasTarget: boolean) => boolean;

/** Seconds. The pan ends its shot itself. */
const UNTIL_SKIPPED = 1e6;

function between(from: number, to: number, { ease, progress }: Tween<unknown>): number {
  return from + (to - from) * (progress < 1 ? (ease as (t: number) => number)(progress) : 1);
}

/** A shot that moves by Phaser's ease. It then blends back to the target, if there is one. */
function pan({ panEffect: tween }: PhaserEffects, camera: Camera): Effect {
  const from = camera.view.exact.position;
  let arrived = false;
  camera.playShots([{ position: from, hold: UNTIL_SKIPPED }], 0);
  return (hasTarget) => {
    const { x, y } = tween.destination;
    const position = { x: between(from.x, x, tween), y: between(from.y, y, tween) };
    if (arrived) {
      if (!hasTarget) camera.setStart(position);
      camera.skipShots();
      return false;
    }
    camera.moveShot(0, position);
    arrived = !tween.isRunning;
    return true;
  };
}

/** The destination is Jib's zoom, which leaves out the pane's scale. */
function zoom({ zoomEffect: tween }: PhaserEffects, camera: Camera): Effect {
  const from = camera.view.exact.zoom;
  return () => {
    const value = between(from, tween.destination, tween);
    if (value > 0) camera.setZoom(value); // an ease may overshoot
    return tween.isRunning;
  };
}

function rotate({ rotateToEffect: tween }: PhaserEffects, camera: Camera): Effect {
  return () => {
    camera.setRotation((between(tween.source, tween.destination, tween) * 180) / Math.PI);
    return tween.isRunning;
  };
}

/** Holds the trauma where it shakes as far as Phaser would, or as far as the rig lets it. */
function shake({ shakeEffect: effect }: PhaserEffects, camera: Camera): Effect {
  const { area, scale } = camera.view.pane;
  const { intensity } = effect;
  const pixels = Math.max(intensity.x * area.width, intensity.y * area.height) / scale;
  const amplitude = camera.rig.get("shake.amplitude");
  const trauma = pixels < amplitude ? Math.sqrt(pixels / amplitude) : 1;
  intensity.x = intensity.y = 0;
  return () => {
    if (effect.isRunning && camera.trauma < trauma) camera.addTrauma(trauma - camera.trauma);
    return effect.isRunning;
  };
}

/** What starts each effect, by the event with which Phaser's camera announces it. */
export const EFFECTS = {
  camerapanstart: pan,
  camerazoomstart: zoom,
  camerarotatestart: rotate,
  camerashakestart: shake,
};
