// Recording, and choosing, naming and deleting runs. The host has one at a time: the take.
import { button, find, make, part } from "./dom";
import { deck, type Deck, type Tape } from "./host";
import { focusGame } from "./keyboard";
import { complain, describe, tell } from "./notice";
import * as kept from "./runs";
import { configure, noteRun, work } from "./work";

const picker = find("runs", HTMLSelectElement);
let recordings = 0;
let take: kept.Run | undefined;

const chosen = () => kept.runs().find(({ id }) => id === work.run) ?? kept.runs().at(-1);
const numbered = (name: string) => (count: number) => (count > 1 ? `${name} (${count})` : name);

export const takeName = () => take?.name ?? "";

function showRuns(): void {
  const runs = kept.runs();
  take = runs.find(({ id }) => id === take?.id) ?? take;
  picker.replaceChildren(...runs.map(({ id, name }) => make("option", { value: id }, name)));
  picker.value = chosen()?.id ?? "";
  part("kept").hidden = button("take").disabled = runs.length === 0;
}

/** Returns a warning if the browser refused it. */
async function store(run: kept.Run): Promise<string> {
  const storing = kept.storeRun(run).then(
    () => "",
    () => `The browser would not store ${run.name}, so a reload loses it. Use Save trace.`,
  );
  showRuns();
  return storing;
}

function noteTake(run: kept.Run): void {
  take = run;
  noteRun({ run: run.id });
  showRuns();
}

/** Call on each frame. A recording may end by itself, or with a change of scene. */
export function keepRecording(state: Deck): void {
  if (state.recordings === recordings) return;
  recordings = state.recordings;
  const run = kept.makeRun(
    kept.freeName((count) => `Recording ${count}`),
    deck.writeTake(),
  );
  const storing = store(run);
  noteTake(run);
  void storing.then((warning) => {
    if (warning) complain(warning);
    else if (state.source !== "take") tell(`Kept ${run.name}, under Replay.`);
  });
}

function record(on: boolean): void {
  deck.record(on);
  keepRecording(deck.state());
}

/** The scene becomes the take's, so that whatever names the scene is right. */
function showTake(): void {
  deck.goToTake();
  const { scene } = deck.state();
  if (scene === work.scene) return;
  configure({ scene });
  deck.goToTake();
}

function load(run: kept.Run, tape: Tape): void {
  record(false);
  deck.loadTake(tape);
  noteTake(run);
  showTake();
}

async function replay(run: kept.Run | undefined): Promise<void> {
  if (!run) return;
  record(false);
  if (run.id === take?.id) return showTake();
  load(run, deck.readTrace(await kept.bytesOf(run), run.name));
}

/** It is shown only once it is stored, so that no reload loses what was on show. Returns what
 * there is to warn of. */
export async function addTrace(bytes: Uint8Array<ArrayBuffer>, name: string): Promise<string> {
  const tape = deck.readTrace(bytes, name);
  const run = kept.makeRun(kept.freeName(numbered(name)), bytes);
  const warning = await store(run);
  load(run, tape);
  return warning;
}

async function rename(run = chosen()): Promise<void> {
  const name = run && prompt("Name this run", run.name)?.trim();
  if (!name) return;
  run.name = kept.freeName(numbered(name), run);
  const warning = await store(run);
  if (warning) complain(warning);
}

async function remove(run = chosen()): Promise<void> {
  if (!run || !confirm(`Delete ${run.name}? This cannot be undone.`)) return;
  await kept.deleteRun(run);
  if (work.onTake && run.id === take?.id) deck.goLive(true);
  showRuns();
}

function startRecorder(): void {
  part("record").onclick = ({ detail }) => {
    if (detail <= 1) record(!deck.state().recording); // a double click counts once
    focusGame();
  };
  part("cancel").onclick = deck.cancelRecording;
  addEventListener("beforeunload", (event) => {
    if (deck.state().recording || kept.hasUnstoredRuns()) event.preventDefault();
  });
}

export async function startReplay(): Promise<void> {
  startRecorder();
  part("take").onclick = () => void replay(chosen()).catch(complain);
  picker.onchange = () =>
    void replay(kept.runs().find(({ id }) => id === picker.value)).catch(complain);
  part("rename").onclick = () => void rename();
  part("delete").onclick = () => void remove().catch(complain);
  kept.watchOtherTabs(showRuns);
  // With no database there are no runs to restore. Storing one will say so.
  await kept.loadRuns().catch(() => undefined);
  showRuns();
  if (!work.onTake) return;
  await replay(chosen()).catch((error: unknown) => {
    complain(`The last visit's run could not be restored: ${describe(error)}`);
  });
}
