// The keyboard, and the hints that stand in for it under a finger.
import { button, make, part } from "./dom";
import { input } from "./host";
import { sceneNamed, watchSettings, work } from "./work";

// By their place on the keyboard, numbered as playground/scene.h says. The playground's keys for
// rigs and options are left out: the page has controls for those.
const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "ShiftLeft", "ShiftRight"];
const LETTERS = "WASDQERTFGUZXK".split("");
const CHARACTERS = { Space: " ", Enter: "\r", Comma: ",", Period: "." };
const KEYS = new Map([
  ...ARROWS.map((code, index) => [code, index + 1] as const),
  ...LETTERS.map((letter) => [`Key${letter}`, letter.charCodeAt(0)] as const),
  ...Object.entries(CHARACTERS).map(([code, text]) => [code, text.charCodeAt(0)] as const),
]);
const CAMERA_KEYS: [string, string][] = [
  ["Z X", "zoom"],
  ["K", "shake"],
];

const canvas = part("canvas");

function press(event: KeyboardEvent): void {
  const key = KEYS.get(event.code);
  const forGame = event.target === canvas || event.target === document.body;
  if (!forGame || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.code === "KeyP" && !event.repeat) button("pause").click();
  if (key === undefined) return;
  event.preventDefault();
  if (!event.repeat) input.key(key, true);
}

function keycap(name: string): HTMLElement {
  const key = KEYS.get(`Key${name}`);
  if (key === undefined) return make("kbd", {}, name);
  const cap = make("kbd", { className: "live" }, name);
  cap.onpointerdown = () => input.key(key, true);
  cap.onpointerup = cap.onpointerleave = () => input.key(key, false);
  return cap;
}

function showHints(): void {
  const hints = [...(sceneNamed(work.scene)?.keys ?? []), ...CAMERA_KEYS];
  part("keys").replaceChildren(
    ...hints.map(([keys, action]) =>
      make("span", {}, ...(/^\S( \S)*$/.test(keys) ? keys.split(" ") : [keys]).map(keycap), action),
    ),
  );
}

/** After a control is used by pointer the keys go back to the game: tune, then play at once. */
function returnFocus(): void {
  let byPointer = false;
  const typing = "input:not([type=checkbox], [type=range]), select, dialog *";
  const focus = () => canvas.focus({ preventScroll: true });
  addEventListener("keydown", () => (byPointer = false), { capture: true });
  addEventListener("pointerdown", () => (byPointer = true), { capture: true });
  addEventListener("pointerup", () => {
    setTimeout(() => document.activeElement?.matches(typing) || focus());
  });
  addEventListener("change", ({ target }) => {
    if (byPointer && target instanceof HTMLSelectElement) focus();
  });
}

export function startKeyboard(): void {
  addEventListener("keydown", press);
  addEventListener("keyup", ({ code }) => input.key(KEYS.get(code) ?? 0, false));
  addEventListener("blur", () => KEYS.forEach((key) => input.key(key, false)));
  returnFocus();
  watchSettings(showHints);
}
