// The Record and Cancel buttons, and keeping what they record.
import { part } from "./dom";
import { Draft, finishDrafts } from "./draft";
import { deck, type Deck } from "./host";
import { focusGame } from "./keyboard";
import { complain, tell } from "./notice";
import { noteTake, store, unlist } from "./run-list";
import { freeName, hasUnstoredRuns, makeRun, type Run } from "./runs";
import { noteRun, work } from "./work";

let recordings = 0;
let draft: Draft | undefined;

const tellKept = ({ name }: Run) => tell(`Kept ${name}, under Replay.`);

function begin({ ofMap }: Deck): Draft {
  const name = freeName((count) => `Recording ${count}`);
  const run = { ...makeRun(name, ""), map: ofMap ? work.map : "" };
  unlist(run);
  return new Draft(run);
}

function finish(begun: Run, { source }: Deck): void {
  const [bytes, second] = [0, 1].map((player) => new Blob([deck.writeTake(player)]));
  const run = { ...begun, bytes, second };
  const storing = store(run);
  noteTake(run);
  void storing.then((warning) => {
    if (warning) complain(warning);
    else if (source !== "take") tellKept(run);
  });
}

const warnOfDraft = () =>
  complain("The browser would not store this recording, so a reload may lose it.");

/** Call on each frame. A recording may end by itself, or with a change of scene. */
export function keepRecording(state: Deck): void {
  const isFinished = state.recordings !== recordings;
  recordings = state.recordings;
  if (draft && (isFinished || !state.recording)) {
    if (isFinished) finish(draft.run, state);
    else draft.discard().catch(complain);
    draft = undefined;
  }
  if (state.recording) (draft ??= begin(state)).keep(state.rows, warnOfDraft);
}

export function record(on: boolean): void {
  deck.record(on);
  keepRecording(deck.state());
}

function leave(): void {
  const state = deck.state();
  keepRecording(state);
  try {
    draft?.leave(state.rows);
  } catch {
    // The run ends where it was last stored.
  }
}

async function keepEnded(run: Run): Promise<void> {
  if (!work.onTake) noteRun({ run: run.id });
  const warning = await store(run);
  if (warning) complain(warning);
  else tellKept(run);
}

/** Call once the runs are loaded. */
export async function startRecording(): Promise<void> {
  part("record").onclick = ({ detail }) => {
    if (detail <= 1) record(!deck.state().recording); // a double click counts once
    focusGame();
  };
  part("cancel").onclick = () => {
    deck.cancelRecording();
    keepRecording(deck.state());
  };
  addEventListener("beforeunload", (event) => {
    if (deck.state().recording || hasUnstoredRuns()) event.preventDefault();
  });
  addEventListener("pagehide", leave);
  addEventListener("pageshow", () => draft?.resume());
  await finishDrafts(keepEnded).catch(() => undefined); // the storage may be withheld
}
