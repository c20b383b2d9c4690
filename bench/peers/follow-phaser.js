// Follows the "t,x,y" trace in a file, and prints "centre X Y" for each row.
import { readFileSync } from "node:fs";
import process from "node:process";
import { smoothCamera } from "./phaser.js";

const lines = readFileSync(process.argv[2], "utf8").trim().split("\n").slice(1);
const rows = lines.map((line) => line.split(",").map(Number));
const target = { x: rows[0][1], y: rows[0][2] };
const camera = smoothCamera(target);
let before = rows[0][0];
for (const [t, x, y] of rows) {
  Object.assign(target, { x, y });
  camera.update(0, (t - before) * 1000);
  camera.preRender();
  process.stdout.write(`centre ${camera.midPoint.x} ${camera.midPoint.y}\n`);
  before = t;
}
