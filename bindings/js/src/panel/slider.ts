// A slider that spans the useful range, and a box that shows and takes any legal value.
import { make } from "./dom.js";
import { takeSlides } from "./drag.js";
import type { Gesture } from "./history.js";
import type { Param } from "./keys.js";

const NOTCHES = 150; // at least
const THOUSANDS = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;
const WAYS: Record<string, number | undefined> = {
  ArrowUp: 1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowLeft: -1,
};

/** A comma is a decimal mark, but in 1,000 where the browser's language writes a thousand so. */
function parse(typed: string): number {
  const text = typed.replace(/\s/g, "").replace("−", "-");
  const grouped = THOUSANDS.test(text) && !(0.5).toLocaleString(navigator.language).includes(",");
  return text === "" ? NaN : Number(grouped ? text.replaceAll(",", "") : text.replace(",", "."));
}

export interface Listener {
  change(value: number, gesture?: Gesture): void;
  refuse(reason: string): void;
}

export class Slider {
  readonly label = make("span");
  readonly #track = make("input", { type: "range", step: "any" });
  readonly #holder = make("div", { className: "range" }, this.#track);
  readonly #box = make("input", { type: "text", autocomplete: "off", spellcheck: false });
  readonly element = make("div", { className: "slider" }, this.label, this.#holder, this.#box);
  readonly #digits: number;
  #value = 0;
  #gesture: Gesture = {};
  #sliding = false;

  constructor(
    private readonly param: Param,
    name: string,
    private readonly listener: Listener,
  ) {
    const digits = Math.ceil(Math.log10(NOTCHES / (param.max - param.min)));
    this.#digits = param.type === "integer" ? 0 : Math.max(0, digits);
    this.#track.ariaLabel = this.#box.ariaLabel = name;
    this.#holder.onpointerdown = () => (this.#gesture = {});
    takeSlides(this.#holder, this.#track);
    this.#track.oninput = () => this.#slide();
    this.#box.onchange = () => this.#takeTyping();
    this.element.onkeydown = (event) => this.#takeArrows(event);
  }

  #move(to: number): void {
    this.listener.change(Number(to.toFixed(this.#digits)), this.#gesture);
  }

  #slide(): void {
    this.#sliding = true;
    this.#move(this.#track.valueAsNumber);
    this.#sliding = false;
  }

  #takeTyping(): void {
    const typed = this.#box.value.trim();
    const value = parse(typed);
    if (Number.isNaN(value)) this.listener.refuse(`"${typed}" is not a number`);
    else this.listener.change(value);
  }

  /** A held key is one gesture. In the box, left and right move the caret. */
  #takeArrows(event: KeyboardEvent): void {
    const way = WAYS[event.key];
    if (!event.repeat) this.#gesture = {};
    if (!way || (event.target === this.#box && /Left|Right/.test(event.key))) return;
    event.preventDefault();
    this.#move(this.#value + (way * (event.shiftKey ? 10 : 1)) / 10 ** this.#digits);
  }

  /** The range stretches to hold the value, but never changes under the pointer. */
  show(value: number): void {
    const track = this.#track;
    if (!this.#sliding) {
      track.min = String(Math.min(this.param.min, value));
      track.max = String(Math.max(this.param.max, value));
    }
    track.valueAsNumber = this.#value = value;
    const [min, max] = [Number(track.min), Number(track.max)];
    track.style.setProperty("--filled", `${(100 * (value - min)) / (max - min)}%`);
    this.#box.value = String(Number.isInteger(value) ? value : Number(value.toPrecision(7)));
  }
}
