// Recording, and choosing, naming and deleting runs. The host has one at a time: the take.
import { button, find, make, part } from "./dom";
import { deck, MAP_SCENE, type Deck, type Tape } from "./host";
import { focusGame } from "./keyboard";
import { complain, describe, tell } from "./notice";
import * as kept from "./runs";
import { same } from "./slots";
import { configure, noteRun, work } from "./work";

const picker = find("runs", HTMLSelectElement);
let recordings = 0;
let hosts = 0; // a tape is only good in the one that read it
let take: kept.Run | undefined;

const chosen = () => kept.runs().find(({ id }) => id === work.run) ?? kept.runs().at(-1);
const numbered = (name: string) => (count: number) => (count > 1 ? `${name} (${count})` : name);

const summary = ({ value, text }: HTMLOptionElement) => [value, text];

export const takeName = () => take?.name ?? "";

function showRuns(): void {
  const runs = kept.runs();
  take = runs.find(({ id }) => id === take?.id) ?? take;
  const options = runs.map(({ id, name }) => make("option", { value: id }, name));
  // A growing trace is stored every second, which must not close the open list.
  if (!same(options.map(summary), [...picker.options].map(summary)))
    picker.replaceChildren(...options);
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
  // On a map, it is read again: a trace that names no scene plays there.
  if (run.id === take?.id && work.scene !== MAP_SCENE) return showTake();
  load(run, deck.readTrace(await kept.bytesOf(run), run.name));
}

/** It is shown only once it is stored, so that no reload loses what was on show. Returns its id,
 * and what there is to warn of. */
export async function addTrace(bytes: Uint8Array<ArrayBuffer>, name: string) {
  const [tape, host] = [deck.readTrace(bytes, name), hosts];
  const run = kept.makeRun(kept.freeName(numbered(name)), bytes);
  const warning = await store(run);
  load(run, host === hosts ? tape : deck.readTrace(bytes, name));
  return { id: run.id, warning };
}

/** The file of run `id` has changed: it goes on, or holds a new run. No game or recording is
 * interrupted. Returns as addTrace() does. */
export async function updateTrace(
  id: string,
  bytes: Uint8Array<ArrayBuffer>,
  name: string,
  goesOn: boolean,
) {
  const tape = deck.readTrace(bytes, name);
  const old = kept.runs().find((run) => goesOn && run.id === id);
  const run = old
    ? { ...old, bytes: new Blob([bytes]) }
    : kept.makeRun(kept.freeName(numbered(name)), bytes);
  const storing = store(run);
  if (take?.id === id) {
    deck.swapTake(tape);
    noteTake(run);
    const { source, scene } = deck.state();
    if (source === "take" && (!old || scene !== work.scene)) showTake();
  } else deck.freeTrace(tape);
  return { id: run.id, warning: await storing };
}

/** Keeps any recording, before `change` puts in a host that has no take. */
export function changeHost(change: () => void): void {
  record(false);
  change();
  take = undefined;
  hosts++;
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
