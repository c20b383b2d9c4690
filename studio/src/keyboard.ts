// The keyboard, and the hints that stand in for it under a finger.
import { button, make, part } from "./dom";
import { input, sceneNamed } from "./host";
import { watchSettings, work } from "./work";

// By their place on the keyboard, numbered as playground/scene.h says. The playground's keys for
// rigs and options are left out: the page has controls for those.
const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "ShiftLeft", "ShiftRight"];
const LETTERS = "WASDQERTFGUZXKJ".split("");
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

export const focusGame = () => canvas.focus({ preventScroll: true });

const isBox = (target: EventTarget | null): target is HTMLInputElement =>
  target instanceof HTMLInputElement && ["text", "number"].includes(target.type);

function press(event: KeyboardEvent): void {
  const key = KEYS.get(event.code);
  const forGame = document.activeElement === canvas || event.target === document.body;
  if (!forGame || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.code === "KeyP" && !event.repeat) button("pause").click();
  if (event.code === "Digit0") input.resetZoom();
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

/** After a pointer on a control, or Enter in a box, the keys go back to the game: tune, then play at once. */
function returnFocus(): void {
  let byPointer = false; // and not by Tab
  const typing = "input:not([type=checkbox], [type=range]), select, dialog *";
  const isClosedList = (target: EventTarget | null) =>
    target instanceof HTMLSelectElement && target.matches(":not(:is(:open), dialog *)");
  addEventListener("pointerdown", () => (byPointer = true), { capture: true });
  addEventListener("pointerup", () => {
    setTimeout(() => document.activeElement?.matches(typing) || focusGame());
  });
  addEventListener("change", ({ target }) => {
    if (byPointer && target instanceof HTMLSelectElement) focusGame();
  });
  // A list that is closed with no change sends no event, so the next key finds it so.
  addEventListener(
    "keydown",
    ({ key, target }) => {
      byPointer &&= key !== "Tab";
      if (byPointer && isClosedList(target)) focusGame();
    },
    { capture: true },
  );
  addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && isBox(target)) focusGame();
  });
}

/** A box takes its number when it loses focus. That must come before what the press does, which
 * may be to select the other rig. */
function finishTyping({ target }: PointerEvent): void {
  const box = document.activeElement;
  if (isBox(box) && box !== target) box.blur();
}

export function startKeyboard(): void {
  addEventListener("keydown", press);
  addEventListener("pointerdown", finishTyping, { capture: true });
  addEventListener("keyup", ({ code }) => input.key(KEYS.get(code) ?? 0, false));
  addEventListener("blur", () => KEYS.forEach((key) => input.key(key, false)));
  returnFocus();
  watchSettings(showHints);
}
