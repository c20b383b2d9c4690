// Choosing, adding, naming and deleting runs. The host has one at a time: the take.
import { part } from "./dom";
import { describe } from "./faults";
import { deck, type Tape } from "./host";
import { mapFor, showMap } from "./maps";
import { nameOf } from "./map-disk";
import { sweepMaps } from "./map-store";
import { complain, tell } from "./notice";
import { record, startRecording } from "./recording";
import { chosenRun, noteTake, picker, showRuns, store, takenRun } from "./run-list";
import * as kept from "./runs";
import { inTurn } from "./turns";
import { configure, work } from "./work";

type Bytes = Uint8Array<ArrayBuffer>;

interface Added {
  id: string;
  warning: string;
}

const numbered = (name: string) => (count: number) => (count > 1 ? `${name} (${count})` : name);
const newRun = (bytes: Bytes, name: string) => kept.makeRun(kept.freeName(numbered(name)), bytes);

/** The scene becomes the take's, so that whatever names the scene is right. */
function showTake(): void {
  deck.goToTake();
  const { scene } = deck.state();
  if (scene === work.scene) return;
  configure({ scene });
  deck.goToTake();
}

/** Reads a trace in a host that has its map. A bad trace changes nothing. */
async function readOnMap(bytes: Uint8Array, name: string, ownMap?: string): Promise<Tape> {
  const tape = deck.readTrace(bytes, name);
  const map = await mapFor(ownMap, deck.playedIn(tape));
  if (map && ownMap && map.id !== ownMap)
    tell(
      `${name} was played on another version of ${nameOf(map.path)}, and now plays on this one.`,
    );
  if (!map || map.id === work.map) return tape;
  deck.freeTrace(tape);
  await showMap(map);
  return deck.readTrace(bytes, name);
}

/** A run that turns out to be of a map is tied to it, which keeps that map in the store. */
async function load(run: kept.Run, tape: Tape): Promise<void> {
  record(false);
  deck.loadTake(tape);
  noteTake(run);
  showTake();
  if (!run.map && deck.state().ofMap) await store({ ...run, map: work.map });
}

/** It is read again each time, as its scene may depend on the one that is on show. */
async function replay(run: kept.Run | undefined): Promise<void> {
  if (!run) return;
  record(false);
  const tape = await readOnMap(await kept.bytesOf(run.bytes), run.name, run.map);
  if (run.second?.size)
    deck.joinTraces(tape, deck.readTrace(await kept.bytesOf(run.second), run.name));
  await load(run, tape);
}

/** It is shown only once it is stored, so that no reload loses what was on show. */
export function addTrace(bytes: Bytes, name: string): Promise<Added> {
  return inTurn(async () => {
    const tape = await readOnMap(bytes, name);
    const run = newRun(bytes, name);
    const warnings = [await store(run), deck.warningsOf(tape)];
    await load(run, tape);
    return { id: run.id, warning: warnings.filter(Boolean).join("\n") };
  });
}

/** The file of run `id` has changed: it goes on, or holds a new run. No game or recording is
 * interrupted. */
export function updateTrace(
  id: string,
  bytes: Bytes,
  name: string,
  goesOn: boolean,
): Promise<Added> {
  return inTurn(async () => {
    const old = kept.runs().find((run) => goesOn && run.id === id);
    const isTaken = takenRun()?.id === id;
    const isOnShow = isTaken && deck.state().source === "take";
    const tape = isOnShow && !old ? await readOnMap(bytes, name) : deck.readTrace(bytes, name);
    const run = old ? { ...old, bytes: new Blob([bytes]) } : newRun(bytes, name);
    const storing = store(run);
    if (isTaken) noteTake(run);
    if (!isOnShow) deck.freeTrace(tape);
    else if (!old) await load(run, tape);
    else {
      deck.swapTake(tape);
      if (deck.state().scene !== work.scene) showTake();
    }
    return { id: run.id, warning: await storing };
  });
}

async function rename(run = chosenRun()): Promise<void> {
  const name = run && prompt("Name this run", run.name)?.trim();
  if (!name) return;
  run.name = kept.freeName(numbered(name), run);
  const warning = await store(run);
  if (warning) complain(warning);
}

async function remove(run = chosenRun()): Promise<void> {
  if (!run || !confirm(`Delete ${run.name}? This cannot be undone.`)) return;
  await kept.deleteRun(run);
  if (work.onTake && run.id === takenRun()?.id) deck.goLive(true);
  showRuns();
  await inTurn(sweepMaps);
}

const choose = (run: kept.Run | undefined) => void inTurn(() => replay(run)).catch(complain);

export async function startReplay(): Promise<void> {
  part("take").onclick = () => choose(chosenRun());
  picker.onchange = () => choose(kept.runs().find(({ id }) => id === picker.value));
  part("rename").onclick = () => void rename();
  part("delete").onclick = () => void remove().catch(complain);
  kept.watchOtherTabs(showRuns);
  // With no database there are no runs to restore. Storing one will say so.
  await kept.loadRuns().catch(() => undefined);
  await startRecording();
  showRuns();
  if (!work.onTake) return;
  await inTurn(() => replay(chosenRun())).catch((error: unknown) => {
    complain(`The last visit's run could not be restored: ${describe(error)}`);
  });
}
