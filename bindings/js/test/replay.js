// JavaScript's side of tests/bindings/test_agreement.py, which describes the questions.
import { json } from "node:stream/consumers";
import { Camera, JibError, Level, Rig } from "jib2d";

const point = (pair) => pair && { x: pair[0], y: pair[1] };
const size = (pair) => pair && { width: pair[0], height: pair[1] };
const rect = ([x, y, width, height]) => ({ x, y, width, height });

const member = (target) => ({
  ...target,
  position: point(target.position),
  size: size(target.size),
  velocity: point(target.velocity),
  input: point(target.input),
});

function step(camera, rigs, frame) {
  if ("rig" in frame) camera.setRig(rigs[frame.rig]);
  if ("zoom" in frame) camera.setZoom(frame.zoom);
  if ("rotation" in frame) camera.setRotation(frame.rotation);
  if ("trauma" in frame) camera.addTrauma(frame.trauma);
  if ("cut" in frame) camera.cut();
  if ("warp" in frame) camera.warp(point(frame.warp));
  const targets = frame.targets.map(member);
  camera.update(targets.length > 1 ? targets : (targets[0] ?? null), frame.dt);
  const { exact, position } = camera.view;
  return [exact.position.x, exact.position.y, exact.zoom, exact.rotation, position.x, position.y];
}

function play({ rigs, view, bounds, rooms, frames }) {
  const camera = new Camera(size(view), rigs[0]);
  if (bounds) camera.setBounds(rect(bounds));
  if (rooms.length > 0) camera.level = new Level({ rooms: rooms.map(rect) });
  return frames.map((frame) => step(camera, rigs, frame));
}

function rewrite(text) {
  try {
    return Rig.parse(text);
  } catch (error) {
    if (error instanceof JibError || error instanceof SyntaxError) return null;
    throw error;
  }
}

const items = await json(process.stdin);
console.log(JSON.stringify(items.map(process.argv[2] === "rigs" ? rewrite : play)));
