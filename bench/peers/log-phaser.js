// Follows the "t,x,y" trace in a file as a Phaser game might, and prints "logged X Y" for each row.
import { readFileSync } from "node:fs";
import process from "node:process";
import { Camera } from "./phaser.js";

const [, ...lines] = readFileSync(process.argv[2], "utf8").trim().split("\n");
const camera = new Camera(0, 0, 640, 480);
const hero = { x: 0, y: 0 };
lines.forEach((line, index) => {
  [, hero.x, hero.y] = line.split(",").map(Number);
  if (index === 0) {
    camera.startFollow(hero, false, 0.1, 0.15, 0, 40);
    camera.setDeadzone(120, 80).setBounds(0, 0, 5120, 1088);
  }
  camera.preRender();
  process.stdout.write(`logged ${camera.midPoint.x} ${camera.midPoint.y}\n`);
});
