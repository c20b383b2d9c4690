// The message at the foot of the page. An error stays until it is dismissed or replaced.
import { describe } from "../../bindings/js/src/panel/dom";
import { part } from "./dom";

export { describe };

const SECONDS_SHOWN = 5;
const box = part("notice");
const [words, dismiss] = box.children;
let timer = 0;

function show(kind: string, text: string): void {
  clearTimeout(timer);
  box.className = kind;
  box.hidden = false;
  words.textContent = text;
}

export function hush(): void {
  box.hidden = true;
}

export function tell(text: string): void {
  show("news", text);
  timer = setTimeout(hush, SECONDS_SHOWN * 1000);
}

export function complain(error: unknown): void {
  show("error", describe(error));
}

dismiss.addEventListener("click", hush);
