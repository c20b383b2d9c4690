// Prints the nanoseconds of one of Phaser's updates, on the best of many laps.
// Usage: time-phaser.js [steady]
import process from "node:process";
import { benchPath, FRAMES } from "./path.js";
import { phaserLap } from "./phaser.js";

const lap = phaserLap(benchPath(process.argv[2] === "steady"));
let best = Infinity;
for (let round = 0; round < 500; round++) {
  const start = process.hrtime.bigint();
  lap();
  best = Math.min(best, Number(process.hrtime.bigint() - start));
}
process.stdout.write(`${best / FRAMES}\n`);
