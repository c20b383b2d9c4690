// The rig panel: a preset, then every key's control, grouped by stage.
import { KeyList } from "../../bindings/js/src/panel/key-list";
import { autoTune } from "./auto-tune";
import { button, find, make, part, setPressed, setText } from "./dom";
import { fetched } from "./faults";
import { params, presets, rigs } from "./host";
import { complain } from "./notice";
import { presetGroups } from "./preset-list";
import { presetSlot, title, type Slot } from "./slots";
import { otherTabsSlots } from "./storage";
import { adopt, configure, edit, editedSlot, redo, undo, watch, work } from "./work";

const picker = find("preset", HTMLSelectElement);
const own = make("option", { hidden: true, value: "" });
const otherTabs = make("optgroup", { label: "From other tabs" });
const keys = new KeyList({
  params,
  base: () => rigs.values(editedSlot().base),
  change: (changes, gesture) => edit(rigs.set(editedSlot().rig, changes), gesture),
});

let otherSlots: Slot[] = [];

function showKeys(): void {
  const { rig, base } = editedSlot();
  keys.show(rigs.values(rig), `${work.editing}${base}`);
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
  if (
    !(event.ctrlKey || event.metaKey) ||
    event.target === keys.search ||
    !["z", "y"].includes(key)
  )
    return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
}

function askForGame(): void {
  fetched(import("./game-form"))
    .then(({ openGameForm }) => openGameForm())
    .catch(complain);
}

export function startPanel(): void {
  picker.append(own, ...presetGroups(), otherTabs);
  picker.onchange = pick;
  listOtherTabs();
  addEventListener("storage", listOtherTabs);
  part("chooser").after(keys.element);
  part("my-game").before(keys.search);
  button("auto-tune").onclick = () => autoTune();
  button("my-game").onclick = askForGame;
  button("undo").onclick = undo;
  button("redo").onclick = redo;
  for (const editing of [0, 1]) button(`slot-${editing}`).onclick = () => configure({ editing });
  addEventListener("keydown", takeShortcut);
  watch(showChooser);
  watch(showKeys);
}
