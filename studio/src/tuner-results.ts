// What the tuner found, before and after.
import { make } from "./dom";
import { deck } from "./host";
import type { Fitted, Found, Tuned } from "./tuner-jobs";

const USUAL_FIGURES = /^(mean_trail|min_seconds_ahead|min_seen_|roughness)/;

const number = (value: number | null) =>
  value?.toLocaleString("en", { maximumSignificantDigits: 3 }) ?? "–";

function table(head: string[], rows: string[][]): HTMLElement {
  const line = (cells: string[], tag: "th" | "td") =>
    make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));
  return make("table", {}, line(head, "th"), ...rows.map((row) => line(row, "td")));
}

function summary({ changes, good }: Found, verdict: string, notes: string[]): HTMLElement[] {
  return [
    make("h2", { className: good ? "" : "bad" }, verdict),
    ...notes.map((note) => make("p", {}, note)),
    changes.length > 0
      ? table(["Key", "Before", "After"], changes)
      : make("p", {}, "No key is changed."),
  ];
}

export function showTuned(found: Tuned): HTMLElement[] {
  const rows = deck.figures().flatMap(({ key, label }, index) => {
    const { values, limits } = found.figures[index];
    const [before, after, unseenBefore, unseenAfter] = values.map(number);
    const words = limits.map(
      ({ sign, value, met }) => `${sign > 0 ? "≤" : "≥"} ${value}${met ? "" : ", not met"}`,
    );
    const row = [label, before, after, `${unseenBefore} → ${unseenAfter}`, words.join("; ")];
    return limits.length > 0 || USUAL_FIGURES.test(key) ? [row] : [];
  });
  const verdict = found.good ? "The limits are met" : "The limits are not met: this is the nearest";
  const figures = table(["Figure", "Before", "After", "Unseen quarter", "Limit"], rows);
  return [...summary(found, verdict, found.notes), figures];
}

export function showFitted(found: Fitted): HTMLElement[] {
  const { gaps, bounds, start, cuts, good } = found;
  const list = (values: number[]) => values.map((value) => Number(value.toFixed(2))).join(", ");
  const notes = [
    bounds && `Your game holds its camera within the bounds ${list(bounds)}. Set those too.`,
    start && `Your game places its camera at ${list(start)} at first.`,
    cuts && "Your game cuts its camera when the target teleports.",
    !good &&
      `At t = ${gaps[1].at?.toFixed(3) ?? "?"}, look for a shake, a zoom or a room that the log does not give.`,
  ].filter((note) => typeof note === "string");
  const rows = [
    ["RMS", ...gaps.map(({ rms }) => number(rms))],
    ["Worst", ...gaps.map(({ worst }) => number(worst))],
  ];
  const verdict = good ? "This rig moves as your camera does" : "No rig is near";
  return [...summary(found, verdict, notes), table(["Gap from the log", "Before", "After"], rows)];
}
