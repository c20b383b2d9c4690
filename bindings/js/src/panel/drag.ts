// Drags on an element that a finger may also scroll the page from.
import type { Pair } from "./keys.js";

const HOLD_MS = 350;
const [SLOP, THUMB] = [8, 12]; // CSS pixels

export interface Drag {
  /** Where the press was. */
  begin(press: PointerEvent): void;
  move(event: PointerEvent): void;
  end?(): void;
  /** A finger was lifted before it could drag or scroll. */
  tap?(event: PointerEvent): void;
}

/** From the element's corner, in CSS pixels. */
export function offsetIn(element: Element, event: MouseEvent): Pair {
  const { x, y } = element.getBoundingClientRect();
  return [event.clientX - x, event.clientY - y];
}

/** A mouse drags at once. A finger drags once it has gone sideways or rested; else it scrolls. */
export function takeDrags(element: HTMLElement, drag: Drag): void {
  let press: PointerEvent | null = null;
  let [begun, timer] = [false, 0];

  function begin(from: PointerEvent): void {
    clearTimeout(timer);
    begun = true;
    drag.begin(from);
  }

  element.style.touchAction = "pan-y";
  element.addEventListener("pointerdown", (event) => {
    if (press) return;
    press = event;
    element.setPointerCapture(event.pointerId);
    if (event.pointerType === "touch") timer = setTimeout(() => begin(event), HOLD_MS);
    else begin(event);
  });
  element.addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.pointerId) return;
    const [x, y] = [event.clientX - press.clientX, event.clientY - press.clientY].map(Math.abs);
    if (!begun && x > Math.max(SLOP, y)) begin(press);
    if (y > SLOP) clearTimeout(timer);
    if (begun) drag.move(event);
  });
  element.addEventListener("pointerup", (event) => {
    if (!begun && event.pointerId === press?.pointerId) drag.tap?.(event);
  });
  element.addEventListener("lostpointercapture", ({ pointerId }) => {
    if (pointerId !== press?.pointerId) return;
    clearTimeout(timer);
    if (begun) drag.end?.();
    [press, begun] = [null, false];
  });
  element.addEventListener("touchmove", (event) => begun && event.preventDefault(), {
    passive: false,
  });
}

/** A range input moves as soon as a finger lands on it, so its holder takes the pointer instead. */
export function takeSlides(holder: HTMLElement, range: HTMLInputElement): void {
  function slide(event: PointerEvent): void {
    const share = (offsetIn(range, event)[0] - THUMB / 2) / (range.clientWidth - THUMB);
    range.valueAsNumber = Number(range.min) * (1 - share) + Number(range.max) * share;
    range.dispatchEvent(new Event("input"));
  }
  takeDrags(holder, { begin: slide, move: slide, tap: slide });
}
