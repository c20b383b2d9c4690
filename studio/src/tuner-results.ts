// What the tuner found, before and after.
import { make } from "./dom";
import { deck, isShare, type Figure } from "./host";
import type { Fitted, Found, Tuned } from "./tuner-jobs";

const USUAL_FIGURES = /^(mean_trail|min_seconds_ahead|min_seen_|roughness)/;
const AS_PLAYED = "Before and After, like the page, measure the run as it was, with no such cuts.";
const TYPED_DIGITS = 12; // all that anyone types, and none of a percent's rounding

/** Rounding noise, such as 1e-13, is shown as 0. */
function number(value: number | null, digits = 3): string {
  if (value === null) return "–";
  return (Number(value.toFixed(digits)) + 0).toLocaleString("en", {
    maximumSignificantDigits: digits,
  });
}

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

function figureRow(
  figure: Figure,
  { values, limits }: Tuned["figures"][number],
  cuts: boolean,
): string[] {
  const show = (value: number | null, digits?: number) =>
    value !== null && isShare(figure) ? `${number(100 * value, digits)}%` : number(value, digits);
  const [before, after, ...rest] = values.map((value) => show(value));
  const [withCuts, unseen] = [`${rest[0]} → ${rest[1]}`, `${rest[2]} → ${rest[3]}`];
  const words = limits.map(
    ({ sign, value, met }) =>
      `${sign > 0 ? "≤" : "≥"} ${show(value, TYPED_DIGITS)}${met ? "" : ", not met"}`,
  );
  return [[figure.label, ...words].join("\n"), before, after, ...(cuts ? [withCuts] : []), unseen];
}

export function showTuned(found: Tuned): HTMLElement[] {
  const { good, cuts, figures, notes } = found;
  const rows = deck
    .figures()
    .flatMap((figure, index) =>
      figures[index].limits.length > 0 || USUAL_FIGURES.test(figure.key)
        ? [figureRow(figure, figures[index], cuts)]
        : [],
    );
  const met = `The limits are met${cuts ? ", if the game cuts at each teleport" : ""}`;
  const verdict = good ? met : "The limits are not met: this is the nearest";
  const head = [
    "Figure and limit",
    "Before",
    "After",
    ...(cuts ? ["With cuts"] : []),
    "Unseen quarter",
  ];
  return [...summary(found, verdict, cuts ? [...notes, AS_PLAYED] : notes), table(head, rows)];
}

const list = (values: number[]) => values.map((value) => Number(value.toFixed(2))).join(", ");

function describeBounds(bounds: number[], held: boolean[]): string {
  const [x, y, width, height] = bounds;
  const sides = Object.entries({
    "lowest x": x,
    "highest x": x + width,
    "lowest y": y,
    "highest y": y + height,
  });
  const named = sides.filter((_, at) => held[at]).map(([name, edge]) => `${name} ${list([edge])}`);
  const rest = held.includes(false)
    ? " The log shows no other side, so those are put far off."
    : "";
  return `Your game holds its view at ${named.join(", ")}.${rest} Set the bounds ${list(bounds)} too.`;
}

export function showFitted(found: Fitted): HTMLElement[] {
  const { gaps, bounds, start, cuts, good } = found;
  const notes = [
    bounds && describeBounds(bounds, found.held),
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
