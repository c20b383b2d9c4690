// Following a rig file as it is saved.
import type { Camera } from "./camera.js";
import { readText } from "./disk.js";
import { Rig } from "./rig.js";

const POLL_MILLISECONDS = 100;

export interface RigWatch {
  /** The last good rig. */
  rig: Rig;
  /** Why the file as it stands is refused, or null. */
  error: string | null;
  stop(): void;
}

/** In Node, the wait does not keep the process alive. */
function pause(): Promise<void> {
  return new Promise((wake) => {
    (setTimeout(wake, POLL_MILLISECONDS) as unknown as { unref?(): void }).unref?.();
  });
}

/** Tunes the cameras from a rig file, now and whenever it is saved. It must be good at the start. */
export async function watchRig(source: string | URL, ...cameras: Camera[]): Promise<RigWatch> {
  let [applied, running] = [await readText(source), true];
  const watch: RigWatch = { rig: Rig.parse(applied), error: null, stop: () => (running = false) };
  for (const camera of cameras) camera.tune(watch.rig);

  const reload = async () => {
    const text = await readText(source);
    if (text === applied || !running) return;
    watch.rig = Rig.parse(text);
    applied = text;
    for (const camera of cameras) camera.tune(watch.rig);
  };
  void (async () => {
    for (let repeats = 0; await pause().then(() => running);) {
      const error = await reload().then(
        () => null,
        (fault: Error) => fault.message,
      );
      repeats = error === watch.error ? repeats + 1 : 0;
      // A fault that is seen only once may be an editor halfway through saving.
      if (error && repeats === 1)
        console.warn(`${String(source)}: ${error}; keeping the last good rig`);
      watch.error = error;
    }
  })();
  return watch;
}
