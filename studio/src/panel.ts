// The rig panel: a preset, then every key's control, grouped by stage.
import { Control } from "./control";
import { button, find, make, part, setPressed, setText } from "./dom";
import { defaults, differs, params, presets, rigs } from "./host";
import { complain } from "./notice";
import { matches } from "./search";
import { presetSlot, title, type Slot } from "./slots";
import { otherTabsSlots } from "./storage";
import { adopt, configure, editedSlot, redo, undo, watch, work } from "./work";

interface Stage {
  element: HTMLElement;
  more: HTMLButtonElement;
  controls: Control[];
  open: boolean;
}

const search = find("search", HTMLInputElement);
const picker = find("preset", HTMLSelectElement);
const own = make("option", { hidden: true, value: "" });
const otherTabs = make("optgroup", { label: "From other tabs" });
const nothing = make("p", { className: "nothing" }, "No key has those words in its name or help.");

// The keys that this rig has set. One that goes back to its default stays, under the pointer.
const inUse = new Set<string>();
let inUseFor = "";
let otherSlots: Slot[] = [];

function makeStage(name: string): Stage {
  const controls = params.filter((param) => param.stage === name).map((row) => new Control(row));
  const more = make("button");
  const heading = make("h2", {}, name, more);
  const element = make("section", {}, heading, ...controls.map((control) => control.element));
  const stage = { element, more, controls, open: false };
  heading.onclick = () => {
    stage.open = !stage.open;
    filter();
  };
  return stage;
}

const stages = [...new Set(params.map((param) => param.stage))].map(makeStage);

function filterStage({ element, more, controls, open }: Stage, query: string): void {
  for (const { element, param } of controls)
    element.hidden = query ? !matches(param, query) : !open && !inUse.has(param.key);
  const hidden = controls.filter((control) => control.element.hidden).length;
  more.hidden = query !== "" || (!open && hidden === 0);
  more.textContent = open ? "Fewer" : `${hidden} ${hidden < controls.length ? "more" : "keys"}`;
  more.ariaExpanded = String(open);
  element.hidden = query !== "" && hidden === controls.length;
}

function filter(): void {
  for (const stage of stages) filterStage(stage, search.value.trim());
  nothing.hidden = stages.some((stage) => !stage.element.hidden);
}

function showKeys(): void {
  const slot = editedSlot();
  const [values, base] = [rigs.values(slot.rig), rigs.values(slot.base)];
  const listed = inUseFor === `${work.editing}${slot.base}` ? inUse.size : -1;
  if (listed < 0) inUse.clear();
  inUseFor = `${work.editing}${slot.base}`;
  for (const control of stages.flatMap((stage) => stage.controls)) {
    const { key } = control.param;
    if (differs(key, values, defaults) || differs(key, base, defaults)) inUse.add(key);
    control.show(values, base);
  }
  if (inUse.size !== listed) filter();
}

function showChooser(): void {
  const slot = editedSlot();
  const preset = presets.find(({ name, rig }) => name === slot.name && rig === slot.base);
  setText(own, title(slot));
  picker.value = preset?.rig === slot.rig ? slot.name : "";
  setText(part("preset-help"), preset?.help ?? "Your own rig.");
  part("slots").hidden = work.compare !== "rigs";
  for (const index of [0, 1]) setPressed(button(`slot-${index}`), work.editing === index);
  button("undo").disabled = work.histories[work.editing].past.length === 0;
  button("redo").disabled = work.histories[work.editing].future.length === 0;
  document.body.classList.toggle("editing-second", work.editing === 1);
}

function listOtherTabs(): void {
  otherSlots = otherTabsSlots(work.slots);
  otherTabs.replaceChildren(
    ...otherSlots.map((slot, at) => make("option", { value: `${at}` }, title(slot))),
  );
  otherTabs.hidden = otherSlots.length === 0;
  showChooser();
}

function pick(): void {
  const isOthers = picker.selectedOptions[0].parentElement === otherTabs;
  try {
    adopt(isOthers ? otherSlots[Number(picker.value)] : presetSlot(picker.value));
  } catch (error) {
    complain(error);
  }
  listOtherTabs();
}

function takeShortcut(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.target === search || !["z", "y"].includes(key))
    return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
}

export function startPanel(): void {
  picker.append(own, ...presets.map(({ name, help }) => make("option", { title: help }, name)));
  picker.append(otherTabs);
  picker.onchange = pick;
  listOtherTabs();
  addEventListener("storage", listOtherTabs);
  part("stages").append(...stages.map((stage) => stage.element), nothing);
  search.placeholder = `Find one of ${params.length} keys`;
  search.oninput = filter;
  button("auto-tune").onclick = () =>
    import("./tuner").then(({ openTuner }) => openTuner(), complain);
  button("undo").onclick = undo;
  button("redo").onclick = redo;
  for (const editing of [0, 1]) button(`slot-${editing}`).onclick = () => configure({ editing });
  addEventListener("keydown", takeShortcut);
  watch(showChooser);
  watch(showKeys);
}
