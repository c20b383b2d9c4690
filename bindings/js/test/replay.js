// JavaScript's side of tests/bindings/test_agreement.py, which describes the questions.
import { json } from "node:stream/consumers";
import { Camera, JibError, Level, Rig } from "jib2d";
import { parseMap, record } from "jib2d/files";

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
  return outputs(camera.view);
}

function outputs({ exact, position }) {
  return [exact.position.x, exact.position.y, exact.zoom, exact.rotation, position.x, position.y];
}

function play({ rigs, view, bounds, rooms, frames }) {
  const camera = new Camera(size(view), rigs[0]);
  if (bounds) camera.setBounds(rect(bounds));
  if (rooms.length > 0) camera.level = new Level({ rooms: rooms.map(rect) });
  return frames.map((frame) => step(camera, rigs, frame));
}

const COMMANDS = {
  zone_on: (camera, name) => camera.switchZone(name),
  zone_off: (camera, name) => camera.switchZone(name, false),
  insets: (camera, named) => camera.setInsets(named),
  comfort: (camera, named) => camera.setComfort(named),
  shake: (camera, pair) => camera.shake(...pair),
  time_scale: (camera, scale) => camera.setTimeScale(scale),
  gravity: (camera, pair) => camera.setGravity(point(pair)),
  zoom_to: (camera, pair) => camera.zoomTo(...pair),
  shot: (camera, shot) => camera.playShots([{ ...shot, position: point(shot.position) }]),
  continue_shots: (camera) => camera.continueShots(),
  restart: (camera) => camera.restart(),
  restore: (camera, pose) => camera.restore(pose),
};

function tellFrame(camera, { dt, target, ...commands }) {
  for (const [name, value] of Object.entries(commands)) COMMANDS[name](camera, value);
  camera.update({ ...target, groundVelocity: point(target.ground_velocity) }, dt);
  const events = camera.events.map(({ kind, index, name }) => {
    return [kind.replace("-", "_"), index < 0 ? null : index, name];
  });
  const { zoneName, waiting, atRest } = camera.live;
  const asked = [zoneName, waiting, atRest, camera.inZone("water")];
  return [...outputs(camera.view), Object.values(camera.filledArea), events, ...asked];
}

function story({ level, frames, record: path }) {
  const camera = new Camera(size([640, 480]), "platformer");
  camera.level = parseMap(level).level;
  const recording = record(camera, path);
  const told = frames.map((frame) => tellFrame(camera, frame));
  recording.stop();
  return told;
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
console.log(JSON.stringify(items.map({ rigs: rewrite, story }[process.argv[2]] ?? play)));
