// The movement that every timed camera follows.
export const VIEW = { width: 640, height: 480 };
export const WORLD = { x: 0, y: 0, width: 4000, height: 2000 };
export const FRAMES = 4096;

/**
 * x, y and dt in seconds for each frame: a closed lap of about 70 s that sweeps the world from edge
 * to edge, weaving and turning back often, at 40 to 120 frames a second, or at a `steady` 60.
 */
export function benchPath(steady = false) {
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const steps = Array.from({ length: FRAMES }, () => (steady ? 1 / 60 : 1 / 120 + random() / 60));
  const lap = steps.reduce((sum, dt) => sum + dt);
  let turn = 0;
  const frames = steps.flatMap((dt) => {
    turn += (2 * Math.PI * dt) / lap;
    const x = 2000 + 1700 * Math.sin(2 * turn) + 220 * Math.sin(13 * turn);
    const y = 1000 + 800 * Math.sin(3 * turn) + 110 * Math.sin(31 * turn);
    return [x, y, dt];
  });
  return Float64Array.from(frames);
}
