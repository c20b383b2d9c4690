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
  progress: number;
  /** In milliseconds. */
  duration: number;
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

/** Seconds, for a shake with no end. */
const ENDLESS = 1e6;

function between(from: number, to: number, { ease, progress }: Tween<unknown>): number {
  return from + (to - from) * (progress < 1 ? (ease as (t: number) => number)(progress) : 1);
}

/** A shot that moves by Phaser's ease. It then blends back to the target, if there is one. */
function pan({ panEffect: tween }: PhaserEffects, camera: Camera): Effect {
  const from = camera.view.exact.position;
  let arrived = false;
  camera.playShots([{ position: from, waits: true }], 0);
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

/** As far as Phaser would shake, or as far as the rig lets it. resetFX() ends it early. */
function shake({ shakeEffect: effect }: PhaserEffects, camera: Camera): Effect {
  const { area, scale } = camera.view.pane;
  const { intensity, duration } = effect;
  const pixels = Math.max(intensity.x * area.width, intensity.y * area.height, 0) / scale;
  const seconds = Math.min(Math.max(duration / 1000, 0), ENDLESS);
  camera.shake(Math.min(pixels, camera.rig.get("shake.amplitude")), seconds);
  intensity.x = intensity.y = 0;
  return () => {
    if (!effect.isRunning && effect.progress < 1) camera.clearShake();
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
