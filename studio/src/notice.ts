// The message at the foot of the page. An error or an offer stays until it is dismissed or replaced.
import { button, part } from "./dom";
import { explain } from "./faults";

export interface Offer {
  label: string;
  act: () => void;
}

const SECONDS_SHOWN = 5;
const box = part("notice");
const [words, dismiss] = box.children;
const accept = button("offer");
let timer = 0;

function show(kind: string, text: string, offer?: Offer): void {
  clearTimeout(timer);
  box.className = kind;
  box.hidden = false;
  words.textContent = text;
  accept.hidden = !offer;
  accept.textContent = offer?.label ?? "";
  accept.onclick = () => {
    hush();
    offer?.act();
  };
}

export function hush(): void {
  box.hidden = true;
}

export function tell(text: string, offer?: Offer): void {
  show("news", text, offer);
  if (!offer) timer = setTimeout(hush, SECONDS_SHOWN * 1000);
}

/** Takes a message, or an error. */
export function complain(error: unknown, offer?: Offer): void {
  show("error", typeof error === "string" ? error : explain(error), offer);
}

dismiss.addEventListener("click", hush);
