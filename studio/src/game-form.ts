// The My game dialog: a preset, adapted to a game's sizes and speeds.
import { make } from "./dom";
import { explain } from "./faults";
import "./game-form.css";
import { deck, presets, rigs, type Pair } from "./host";
import { presetGroups } from "./preset-list";
import { adoptLink, editedSlot, MOST_VIEW, work } from "./work";

/** In the order in which the host takes and gives them. */
const boxes: HTMLInputElement[] = [];

function row(label: string, unit: string, ...names: string[]): HTMLElement {
  const own = (names.length > 0 ? names : [label]).map((ariaLabel) =>
    make("input", { ariaLabel, placeholder: "auto", inputMode: "decimal" }),
  );
  boxes.push(...own);
  const parts = own.flatMap((box, at) => (at > 0 ? ["×", box] : [box]));
  return make(
    "div",
    { className: "field" },
    make("span", {}, label),
    ...parts,
    make("small", {}, unit),
  );
}

const rows = [
  row("View", "pixels", "Game's view width", "Game's view height"),
  row("Body", "units", "Body width", "Body height"),
  row("Run speed", "units/s"),
  row("Jump height", "units"),
  row("Fall speed", "units/s"),
  row("Units per pixel", "such as 1/32"),
];
const picker = make("select", { ariaLabel: "Preset to adapt" }, ...presetGroups());
const fault = make("p", { role: "alert" });
const fill = make(
  "button",
  { type: "button", title: "Measure the run on show" },
  "Fill from the run",
);
const form = make(
  "form",
  {},
  make(
    "p",
    {},
    "Say what you know of your game. Anything left empty follows the rest in proportion.",
  ),
  make("div", { className: "field" }, make("span", {}, "Preset"), picker),
  ...rows,
  fault,
  make(
    "footer",
    {},
    fill,
    make("button", { type: "button", onclick: () => dialog.close() }, "Close"),
    make("button", { className: "primary" }, "Make rig"),
  ),
);
const dialog = make("dialog", { id: "game-form", ariaLabel: "My game" }, form);

/** A fraction is allowed, and an empty box is 0. */
function numberIn(box: HTMLInputElement): number {
  const [top, bottom = 1, ...more] = box.value.split("/").map(Number);
  const value = top / bottom;
  if (value >= 0 && value < Infinity && more.length === 0) return value;
  box.focus();
  throw new Error(`${box.ariaLabel ?? ""} must be a number, 0 or more.`);
}

function makeRig(): void {
  const game = boxes.map(numberIn);
  const view = game.slice(0, 2).map(Math.round) as Pair;
  const rig = rigs.forGame(picker.value, game);
  const canShow = view.every((side) => side >= 1 && side <= MOST_VIEW);
  adoptLink({ name: `${picker.value} for my game`, base: rig, rig }, canShow ? { view } : {});
  dialog.close();
}

function fillFromRun(): void {
  deck.finishDemo();
  const found = deck.measureGame();
  found.forEach((value, at) => {
    if (value > 0) boxes[at].value = String(Number(value.toPrecision(at < 2 ? 6 : 4)));
  });
  if (!found.some((value) => value > 0))
    throw new Error("The run on show has no movement to measure.");
}

const acting = (act: () => void) => (event: Event) => {
  event.preventDefault();
  fault.textContent = "";
  try {
    act();
  } catch (error) {
    fault.textContent = explain(error);
  }
};

export function openGameForm(): void {
  const { name } = editedSlot();
  if (presets.some((preset) => preset.name === name)) picker.value = name;
  work.view?.forEach((side, at) => (boxes[at].value = String(side)));
  fault.textContent = "";
  if (!dialog.open) dialog.showModal();
}

form.onsubmit = acting(makeRig);
fill.onclick = acting(fillFromRun);
dialog.onkeydown = (event) => event.stopPropagation(); // the page's Ctrl+Z must not act behind it
document.body.append(dialog);
