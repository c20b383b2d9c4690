// The ways into the Auto-tune dialog, which is fetched when it is first opened.
import { fetched } from "./faults";
import { deck } from "./host";
import { complain, type Offer } from "./notice";
import { takenRun } from "./run-list";

/** The run on show, if it has a camera's columns. */
function logOnShow(): File | undefined {
  const run = takenRun();
  return run && deck.state().logsCamera ? new File([run.bytes], run.name) : undefined;
}

export function autoTune(log = logOnShow()): void {
  fetched(import("./tuner"))
    .then(({ openTuner }) => openTuner(log))
    .catch(complain);
}

/** For a log that has just been opened. If the dialog is open, that takes it at once. */
export function offerFit(): Offer | undefined {
  const log = logOnShow();
  if (!log) return undefined;
  if (!document.querySelector("#tuner[open]"))
    return { label: "Fit a rig to its camera…", act: () => autoTune(log) };
  autoTune(log);
  return undefined;
}
