// Driving a Phaser camera. Phaser is not imported: these are the parts of it that are used.
import type { Camera, Subject } from "./camera.js";
import type { View } from "./generated.js";

export interface PhaserCamera {
  width: number;
  height: number;
  setOrigin(x: number, y: number): unknown;
  setScroll(x: number, y: number): unknown;
  setZoom(zoom: number): unknown;
  setRotation(radians: number): unknown;
  stopFollow(): unknown;
  removeBounds(): unknown;
}

type Listener = (time: number, milliseconds: number) => void;

export interface PhaserScene {
  cameras: { main: PhaserCamera };
  events: {
    on(event: string, listener: Listener): unknown;
    off(event: string, listener: Listener): unknown;
  };
}

/** Makes a Phaser camera show what a view does. Phaser's y grows downward, so the view's must. */
export function applyView(output: PhaserCamera, view: View): void {
  const { x, y } = view.position;
  output.setOrigin(0.5, 0.5);
  output.setScroll(x - output.width / 2, y - output.height / 2);
  output.setZoom(view.zoom * view.pane.scale);
  output.setRotation((view.rotation * Math.PI) / 180);
}

/**
 * After each of the scene's updates, updates `camera` and shows it in `output`, whose size it takes.
 * `subject` is a game object, or a function that gives this frame's. Returns a function that stops
 * this, as the scene's shutdown does.
 */
export function follow(
  scene: PhaserScene,
  camera: Camera,
  subject: Subject | (() => Subject),
  output: PhaserCamera = scene.cameras.main,
): () => void {
  const step: Listener = (_time, milliseconds) => {
    const { width, height } = camera.view.pane.area;
    const resized = output.width !== width || output.height !== height;
    if (resized && output.width > 0 && output.height > 0) camera.setViewport(output);
    camera.update(typeof subject === "function" ? subject() : subject, milliseconds / 1000);
    applyView(output, camera.view);
  };
  const stop = () => {
    scene.events.off("postupdate", step);
    scene.events.off("shutdown", stop);
  };
  output.stopFollow();
  output.removeBounds();
  scene.events.on("postupdate", step);
  scene.events.on("shutdown", stop);
  return stop;
}
