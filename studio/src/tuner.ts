// The Auto-tune dialog. It is fetched when it is first opened, and its WebAssembly on each search.
import { make, setPressed } from "./dom";
import { explain, UNFETCHED } from "./faults";
import { fitForm, tuneForm } from "./tuner-forms";
import type { Fitted, Found, News, Tuned } from "./tuner-jobs";
import { showFitted, showTuned } from "./tuner-results";
import "./tuner.css";
import { edit, editedSlot, undo } from "./work";

const fitting = fitForm();
const modes = [
  { name: "Tune", form: tuneForm(), show: (found: Found) => showTuned(found as Tuned) },
  { name: "Fit a log", form: fitting, show: (found: Found) => showFitted(found as Fitted) },
];
let mode = modes[0];
let worker: Worker | undefined;

const tabs = modes.map((each) => make("button", { onclick: () => choose(each) }, each.name));
const asking = make("fieldset", {}, make("div", { className: "segments" }, ...tabs));
const bar = make("progress", { ariaLabel: "Search" });
const fault = make("p", { className: "bad", role: "alert" });
const result = make("section", { ariaLabel: "Result" });
const close = make("button", { onclick: () => dialog.close() }, "Close");
const cancel = make("button", { onclick: () => enter("asking") }, "Cancel");
const start = make("button", { className: "primary", onclick: search }, "Search");
const revert = make("button", { onclick: takeBack }, "Undo");
const keep = make("button", { className: "primary", onclick: () => dialog.close() }, "Keep");
const footer = make("footer", {}, bar, close, cancel, revert, start, keep);
const dialog = make(
  "dialog",
  { id: "tuner", ariaLabel: "Auto-tune" },
  asking,
  fault,
  result,
  footer,
);
let changed = false;

function enter(step: "asking" | "searching" | "done"): void {
  worker?.terminate();
  worker = undefined;
  fault.textContent = "";
  asking.disabled = step === "searching";
  asking.hidden = step === "done";
  close.hidden = start.hidden = step !== "asking";
  bar.hidden = cancel.hidden = step !== "searching";
  result.hidden = revert.hidden = keep.hidden = step !== "done";
  ({ asking: start, searching: cancel, done: keep })[step].focus({ preventScroll: true });
  dialog.scrollTop = 0; // the verdict comes first
}

function choose(chosen: typeof mode): void {
  mode = chosen;
  fault.textContent = "";
  modes.forEach((each, index) => {
    setPressed(tabs[index], each === chosen);
    each.form.element.hidden = each !== chosen;
  });
}

function fail(text: string): void {
  enter("asking");
  fault.textContent = text;
}

function finish(found: Found): void {
  changed = found.rig !== editedSlot().rig;
  edit(found.rig);
  revert.textContent = changed ? "Undo" : "Back";
  result.replaceChildren(...mode.show(found));
  enter("done");
}

function takeBack(): void {
  if (changed) undo();
  enter("asking");
}

function hear({ data }: MessageEvent<News>): void {
  if ("share" in data) bar.value = data.share;
  else if ("fault" in data) fail(data.fault);
  else finish(data.found);
}

function search(): void {
  try {
    const job = mode.form.job();
    enter("searching");
    bar.removeAttribute("value");
    worker = new Worker(new URL("./tuner-worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = hear;
    worker.onerror = () => fail(UNFETCHED);
    worker.postMessage(job);
  } catch (error) {
    fail(explain(error));
  }
}

/** With a log, it opens ready to fit that. */
export function openTuner(log?: File): void {
  if (!dialog.open) dialog.showModal();
  enter("asking");
  if (!log) return;
  fitting.take(log);
  choose(modes[1]);
}

/** Each step puts its own buttons under the pointer, so a double click or a held key counts once. */
function ignoreRepeat(event: MouseEvent | KeyboardEvent): void {
  if (!(event instanceof KeyboardEvent ? event.repeat && event.key === "Enter" : event.detail > 1))
    return;
  event.preventDefault();
  event.stopPropagation();
}

asking.append(...modes.map(({ form }) => form.element));
choose(mode);
dialog.onclose = () => enter("asking");
dialog.onkeydown = (event) => event.stopPropagation(); // the page's Ctrl+Z must not act behind it
footer.addEventListener("click", ignoreRepeat, { capture: true });
footer.addEventListener("keydown", ignoreRepeat, { capture: true });
document.body.append(dialog);
