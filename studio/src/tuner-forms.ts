// What the designer asks of the tuner: limits on the run on show, or a log to fit.
import { make } from "./dom";
import { checkSize } from "./given";
import { deck, isShare } from "./host";
import type { FitJob, TuneJob } from "./tuner-jobs";
import { editedSlot, work } from "./work";

export interface Form<Job> {
  element: HTMLElement;
  /** Throws what is wrong with the form. */
  job: () => Job;
}

function limitRow() {
  const figures = deck.figures();
  const options = figures.flatMap((figure, index) => {
    const { key, label } = figure;
    const unit = isShare(figure) ? "%" : figure.unit;
    const text = unit ? `${label} (${unit})` : label;
    return key === "seconds"
      ? []
      : [new Option(text, String(index), false, key === "min_seconds_ahead")];
  });
  const figure = make("select", { ariaLabel: "Figure" }, ...options);
  const sides = [new Option("at least", "-1"), new Option("at most", "1")];
  const side = make("select", { ariaLabel: "Side" }, ...sides);
  const box = make("input", { type: "number", step: "any", value: "0.3", ariaLabel: "Limit" });
  const remove = make("button", { ariaLabel: "Remove this limit" }, "×");
  const element = make("div", { className: "field" }, figure, side, box, remove);
  remove.onclick = () => element.remove();
  const limit = () => {
    const [index, typed] = [Number(figure.value), box.valueAsNumber];
    const inPercent = isShare(figures[index]);
    if (!(typed >= 0)) throw new Error("Each limit needs a number, 0 or more.");
    if (inPercent && typed > 100) throw new Error(`${figures[index].label} is at most 100%.`);
    return { figure: index, sign: Number(side.value), value: inPercent ? typed / 100 : typed };
  };
  return { element, limit };
}

/** The whole of a demo becomes the run on show, so that the page's figures are the search's. */
function traceOnShow(): string {
  if (deck.state().merged)
    throw new Error("A screen that merges has no figures to tune. Turn Merge off first.");
  deck.finishDemo();
  return deck.writeTrace(work.editing);
}

export function tuneForm(): Form<TuneJob> {
  const rows: ReturnType<typeof limitRow>[] = [];
  const add = make("button", {}, "Add a limit");
  const held = make("input", { className: "wide", placeholder: "such as: lead, ease.sharpness" });
  add.onclick = () => {
    rows.push(limitRow());
    add.before(rows[rows.length - 1].element);
  };
  const about =
    "Finds a smooth rig, close to yours, for the run on show. With no limits, it keeps the " +
    "target on screen, with up to 0.3 s seen ahead.";
  const hold = make("label", { className: "field" }, make("span", {}, "Keys to hold"), held);
  return {
    element: make("div", {}, make("p", {}, about), add, hold),
    job: () => ({
      kind: "tune",
      rig: editedSlot().rig,
      limits: rows.filter(({ element }) => element.isConnected).map(({ limit }) => limit()),
      held: held.value.split(/[\s,]+/).filter(Boolean),
      trace: traceOnShow(),
    }),
  };
}

export function fitForm(): Form<FitJob> & { take: (log: File) => void } {
  const picker = make("input", { type: "file", ariaLabel: "Your camera's log" });
  const corner = make("input", { type: "checkbox" });
  const about =
    "Finds the simplest rig that moves as your game's own camera does. Log t, x, y, camera_x and " +
    "camera_y on each frame, as CSV, and set View to your game's size.";
  const asCorner = make("label", {}, corner, " The log has the view's corner, not its centre");
  return {
    element: make("div", {}, make("p", {}, about), picker, asCorner),
    take: (log) => {
      const transfer = new DataTransfer();
      transfer.items.add(log);
      picker.files = transfer.files;
    },
    job: () => {
      const file = picker.files?.item(0);
      if (!file) throw new Error("Choose a log first.");
      checkSize(file.name, file);
      return { kind: "fit", rig: editedSlot().rig, file, view: work.view, corner: corner.checked };
    },
  };
}
