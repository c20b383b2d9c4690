// The list of runs, and which of them the host has: the take.
import { button, find, make, part } from "./dom";
import { runs, storeRun, type Run } from "./runs";
import { same } from "./slots";
import { noteRun, work } from "./work";

export const picker = find("runs", HTMLSelectElement);

let take: Run | undefined;
const unlisted = new Set<string>(); // ids

const listed = () => runs().filter(({ id }) => !unlisted.has(id));
const summary = ({ value, text }: HTMLOptionElement) => [value, text];

export const takenRun = () => take;
export const chosenRun = () => listed().find(({ id }) => id === work.run) ?? listed().at(-1);

export function showRuns(): void {
  const all = listed();
  take = all.find(({ id }) => id === take?.id) ?? take;
  const options = all.map(({ id, name }) => make("option", { value: id }, name));
  // A growing trace is stored every second, which must not close the open list.
  if (!same(options.map(summary), [...picker.options].map(summary)))
    picker.replaceChildren(...options);
  picker.value = chosenRun()?.id ?? "";
  part("kept").hidden = button("take").disabled = all.length === 0;
}

/** Keeps a run that is being recorded out of the list, until it is the take. */
export function unlist(run: Run): void {
  unlisted.add(run.id);
}

export function noteTake(run: Run): void {
  take = run;
  unlisted.delete(run.id);
  noteRun({ run: run.id });
  showRuns();
}

/** Returns a warning if the browser refused it. */
export async function store(run: Run): Promise<string> {
  const storing = storeRun(run).then(
    () => "",
    () => `The browser would not store ${run.name}, so a reload loses it. Use Save trace.`,
  );
  showRuns();
  return storing;
}
