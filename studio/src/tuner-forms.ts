// What the designer asks of the tuner: limits on the run on show, or a log to fit.
import { find, make } from "./dom";
import { deck, MAP_SCENE, type Pair } from "./host";
import type { FitJob, TuneJob } from "./tuner-jobs";
import { editedSlot, work } from "./work";

const MOST_MEGABYTES = 64;

export interface Form<Job> {
  element: HTMLElement;
  /** Throws what is wrong with the form. */
  job: () => Job;
}

function limitRow() {
  const options = deck.figures().flatMap(({ key, label, unit }, index) => {
    const text = unit ? `${label} (${unit})` : label;
    return key === "seconds"
      ? []
      : [new Option(text, String(index), false, key === "min_seconds_ahead")];
  });
  const figure = make("select", { ariaLabel: "Figure" }, ...options);
  const sides = [new Option("at least", "-1"), new Option("at most", "1")];
  const side = make("select", { ariaLabel: "Side" }, ...sides);
  const value = make("input", { type: "number", step: "any", value: "0.3", ariaLabel: "Limit" });
  const remove = make("button", { ariaLabel: "Remove this limit" }, "×");
  const element = make("div", { className: "field" }, figure, side, value, remove);
  remove.onclick = () => element.remove();
  const limit = () => {
    if (!(value.valueAsNumber >= 0)) throw new Error("Each limit needs a number, 0 or more.");
    return { figure: Number(figure.value), sign: Number(side.value), value: value.valueAsNumber };
  };
  return { element, limit };
}

function playOnShow(): TuneJob["play"] {
  // The worker has no map, but a trace holds its level.
  if (deck.state().source !== "demo" || work.scene === MAP_SCENE)
    return deck.writeTrace(work.editing);
  const { width, height } = find("canvas", HTMLCanvasElement);
  const size: Pair = [width, height];
  const { scene, players, view, compare } = work;
  return { scene, players, view, size, panes: compare === "off" ? 1 : 2 };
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
      play: playOnShow(),
      limits: rows.filter(({ element }) => element.isConnected).map(({ limit }) => limit()),
      held: held.value.split(/[\s,]+/).filter(Boolean),
    }),
  };
}

export function fitForm(): Form<FitJob> {
  const picker = make("input", { type: "file", ariaLabel: "Your camera's log" });
  const corner = make("input", { type: "checkbox" });
  const about =
    "Finds the simplest rig that moves as your game's own camera does. Log t, x, y, camera_x and " +
    "camera_y on each frame, as CSV, and set View to your game's size.";
  const asCorner = make("label", {}, corner, " The log has the view's corner, not its centre");
  return {
    element: make("div", {}, make("p", {}, about), picker, asCorner),
    job: () => {
      const file = picker.files?.item(0);
      if (!file) throw new Error("Choose a log first.");
      if (file.size > MOST_MEGABYTES * 2 ** 20)
        throw new Error(`${file.name}: is larger than the limit of ${MOST_MEGABYTES} MB`);
      return { kind: "fit", rig: editedSlot().rig, file, view: work.view, corner: corner.checked };
    },
  };
}
