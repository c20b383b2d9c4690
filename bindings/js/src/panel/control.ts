// One rig key's control, built from its row of the parameter table.
import { describe, make, setPressed, setText } from "./dom.js";
import type { Gesture } from "./history.js";
import { differs, revertKey, switchKey } from "./keys.js";
import type { Editor, Pair, Param, Values } from "./keys.js";
import { Slider } from "./slider.js";

export class Control {
  readonly element = make("div", { className: "key" });
  readonly #body = make("div", { className: "body" });
  readonly #fault = make("p", { className: "fault", role: "alert" });
  readonly #switch = make("input", { type: "checkbox", role: "switch" });
  readonly #link = make("button", { title: "Move x and y together" }, "x = y");
  readonly #revert = make("button", { title: "Back to the value it started with" }, "Revert");
  readonly #sliders: Slider[] = [];
  readonly #list = make("select");
  #value: Pair | null = null;
  #shown = "";
  #linked: boolean;

  constructor(
    readonly param: Param,
    private readonly editor: Editor,
  ) {
    this.#linked = param.unit === "1/s"; // a rate is most often the same on both axes
    this.element.dataset.key = param.key;
    this.element.append(this.#heading(), make("p", {}, param.help), this.#body, this.#fault);
    if (param.type === "choice") this.#addList();
    else if (param.type !== "bool") this.#addSliders();
    this.#switch.onchange = () => this.#flip(this.#switch.checked);
    this.#revert.onclick = () => this.#attempt(() => revertKey(editor, param));
    this.#link.onclick = () => {
      this.#linked = !this.#linked;
      this.#move(0, this.#value?.[0] ?? 0);
    };
  }

  #heading(): HTMLElement {
    const { key, unit, type } = this.param;
    const name = make("label", {}, make("b", {}, key), make("span", {}, unit));
    const heading = make("div", { className: "heading" }, name, this.#revert);
    if (type === "pair") heading.append(this.#link);
    if (this.param.default === null || type === "bool") {
      this.#switch.id = name.htmlFor = `switch-${key}`;
      heading.append(this.#switch);
    }
    return heading;
  }

  #addList(): void {
    const list = this.#body.appendChild(this.#list);
    list.append(...this.param.choices.map((choice) => make("option", {}, choice)));
    list.ariaLabel = this.param.key;
    list.onchange = () => this.#move(0, list.selectedIndex);
  }

  #addSliders(): void {
    const { key, type } = this.param;
    (type === "pair" ? [`${key} x`, `${key} y`] : [key]).forEach((name, axis) => {
      const slider = new Slider(this.param, name, {
        change: (to, gesture) => this.#move(axis, to, gesture),
        refuse: (reason) => this.#refuse(reason),
      });
      this.#sliders.push(slider);
      this.#body.append(slider.element);
    });
  }

  #move(axis: number, to: number, gesture?: Gesture): void {
    const was = this.#value ?? [0, 0];
    const both = this.#linked && this.param.type === "pair";
    const value = was.map((old, at) => (both || at === axis ? to : old)) as Pair;
    if (String(value) === String(was)) this.#render();
    else this.#attempt(() => this.editor.change({ [this.param.key]: value }, gesture));
  }

  #flip(on: boolean): void {
    if (this.param.type === "bool") this.#move(0, Number(on));
    else this.#attempt(() => switchKey(this.editor, this.param, on));
  }

  #attempt(change: () => void): void {
    try {
      change();
    } catch (error) {
      this.#refuse(describe(error));
    }
  }

  #refuse(reason: string): void {
    this.#fault.textContent = reason;
    this.#render();
  }

  #render(): void {
    const value = this.#value;
    const isPair = this.param.type === "pair";
    this.#switch.checked = this.param.type === "bool" ? value?.[0] === 1 : value !== null;
    this.#body.hidden = this.#link.hidden = value === null;
    if (!value) return;
    this.#linked &&= value[0] === value[1];
    setPressed(this.#link, this.#linked);
    this.#list.selectedIndex = value[0];
    this.#sliders.forEach((slider, axis) => {
      slider.show(value[axis]);
      setText(slider.label, isPair && !this.#linked ? "xy"[axis] : "");
      slider.element.hidden = axis === 1 && this.#linked;
    });
  }

  show(values: Values, base: Values): void {
    const { key } = this.param;
    const shown = JSON.stringify([values[key], base[key]]);
    setText(this.#fault, "");
    if (shown === this.#shown) return;
    [this.#value, this.#shown] = [values[key], shown];
    this.#revert.hidden = !differs(values[key], base[key]);
    this.element.classList.toggle("edited", !this.#revert.hidden);
    this.#render();
  }
}
