// A tweakpane slider that spans the useful range, yet shows and takes any legal value.
import { SliderBladeApi, type Pane } from "tweakpane";
import { expect } from "./dom";
import type { Param } from "./host";

const NOTCHES = 150; // at least

export class Slider {
  readonly blade: SliderBladeApi;
  readonly #param: Param;
  #showing = false;

  constructor(pane: Pane, param: Param, name: string, change: (value: number) => void) {
    const { min, max } = (this.#param = param);
    const digits =
      param.type === "integer" ? 0 : Math.max(0, Math.ceil(Math.log10(NOTCHES / (max - min))));
    const format = (value: number) => String(Number(value.toPrecision(7)));
    this.blade = expect(pane.addBlade({ view: "slider", min, max, format }), SliderBladeApi);
    this.blade.on("change", ({ value }) => {
      if (!this.#showing) change(Number(value.toFixed(digits)));
    });
    this.#takeTyping(change);
    this.#takeArrows((notches) =>
      change(Number((this.blade.value + notches / 10 ** digits).toFixed(digits))),
    );
    this.blade.element.querySelector("input")?.setAttribute("aria-label", name);
    const track = this.blade.element.querySelector("[tabindex]");
    if (track) Object.assign(track, { role: "slider", ariaLabel: name });
  }

  /** Before tweakpane does, which would clamp the number to the slider. */
  #takeTyping(change: (value: number) => void): void {
    const take = (event: Event) => {
      event.stopPropagation();
      const field = event.target as HTMLInputElement;
      const typed = field.value.trim().replace(/,(?=\d{1,2}$)/, ".");
      field.value = String(this.blade.value);
      change(typed === "" ? NaN : Number(typed));
    };
    this.blade.element.addEventListener("change", take, { capture: true });
  }

  /** Tweakpane would step by 1, whatever the range. */
  #takeArrows(step: (notches: number) => void): void {
    const take = (event: KeyboardEvent) => {
      const inText = event.target instanceof HTMLInputElement;
      const way = (inText ? ["ArrowDown", "ArrowUp"] : ["ArrowLeft", "ArrowRight"]).indexOf(
        event.key,
      );
      if (way < 0) return;
      event.preventDefault();
      event.stopPropagation();
      step((2 * way - 1) * (event.shiftKey ? 10 : 1));
    };
    this.blade.element.addEventListener("keydown", take, { capture: true });
  }

  show(value: number): void {
    this.#showing = true;
    this.blade.min = Math.min(this.#param.min, value);
    this.blade.max = Math.max(this.#param.max, value);
    this.blade.value = value;
    this.blade.element.querySelector("[role]")?.setAttribute("aria-valuenow", String(value));
    this.#showing = false;
  }
}
