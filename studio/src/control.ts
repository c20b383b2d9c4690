// One rig key's control, built from its row of the parameter table.
import { ListBladeApi, Pane } from "tweakpane";
import { expect, make, setPressed, setText } from "./dom";
import { differs, rigs, type Pair, type Param, type Values } from "./host";
import { describe } from "./notice";
import { Slider } from "./slider";
import { edit, work } from "./work";

export class Control {
  readonly element = make("div", { className: "key" });
  readonly #body = make("div", { className: "body" });
  readonly #fault = make("p", { className: "fault", role: "alert" });
  readonly #switch = make("input", { type: "checkbox", role: "switch" });
  readonly #link = make("button", { title: "Move x and y together" }, "x = y");
  readonly #revert = make("button", { title: "Back to the value it started with" }, "Revert");
  readonly #sliders: Slider[] = [];
  #list?: ListBladeApi<number>;
  #value: Pair | null = null;
  #base: Pair | null = null;
  #shown = "";
  #linked: boolean;

  constructor(readonly param: Param) {
    this.#linked = param.unit === "1/s"; // a rate is most often the same on both axes
    this.element.dataset.key = param.key;
    this.element.append(this.#heading(), make("p", {}, param.help), this.#body, this.#fault);
    if (param.type !== "bool") this.#addBlades(new Pane({ container: this.#body }));
    this.#switch.onchange = () => this.#flip(this.#switch.checked);
    this.#revert.onclick = () => (this.#base ? this.#set(this.#base) : this.#flip(false));
    this.#link.onclick = () => {
      this.#linked = !this.#linked;
      this.#move(0, this.#value?.[0] ?? 0);
    };
  }

  #heading(): HTMLElement {
    const { key, unit, type, optional } = this.param;
    const name = make("label", {}, make("b", {}, key), make("span", {}, unit));
    const heading = make("div", { className: "heading" }, name, this.#revert);
    if (type === "pair") heading.append(this.#link);
    if (optional || type === "bool") {
      this.#switch.id = name.htmlFor = `switch-${key}`;
      heading.append(this.#switch);
    }
    return heading;
  }

  #addBlades(pane: Pane): void {
    const { key, type, choices } = this.param;
    if (type === "choice") {
      const options = choices.map((text, value) => ({ text, value }));
      this.#list = expect(pane.addBlade({ view: "list", options, value: 0 }), ListBladeApi<number>);
      this.#list.element.querySelector("select")?.setAttribute("aria-label", key);
      this.#list.on("change", ({ value }) => this.#move(0, value));
      return;
    }
    (type === "pair" ? [`${key} x`, `${key} y`] : [key]).forEach((name, axis) => {
      this.#sliders.push(new Slider(pane, this.param, name, (to) => this.#move(axis, to)));
    });
  }

  #move(axis: number, to: number): void {
    const was = this.#value ?? [0, 0];
    const value = (
      this.#linked && this.param.type === "pair" ? [to, to] : was.with(axis, to)
    ) as Pair;
    if (String(value) === String(was)) this.#render();
    else this.#set(value);
  }

  #flip(on: boolean): void {
    if (this.param.type === "bool") this.#set([Number(on), 0]);
    else this.#change((rig) => rigs.switch(rig, this.param.key, on));
  }

  #set(value: Pair): void {
    const { key } = this.param;
    this.#change((rig) => rigs.set(this.#value ? rig : rigs.switch(rig, key, true), key, value));
  }

  #change(changed: (rig: string) => string): void {
    try {
      edit(this.param.key, changed(work.slots[work.editing].rig));
    } catch (error) {
      this.#fault.textContent = describe(error);
      this.#render();
    }
  }

  #render(): void {
    const value = this.#value;
    const isPair = this.param.type === "pair";
    this.#switch.checked = this.param.type === "bool" ? value?.[0] === 1 : value !== null;
    this.#body.hidden = this.#link.hidden = value === null;
    if (!value) return;
    this.#linked &&= value[0] === value[1];
    setPressed(this.#link, this.#linked);
    if (this.#list) this.#list.value = value[0];
    this.#sliders.forEach((slider, axis) => {
      slider.show(value[axis]);
      slider.blade.label = isPair && !this.#linked ? "xy"[axis] : undefined;
      slider.blade.hidden = axis === 1 && this.#linked;
    });
  }

  show(values: Values, base: Values): void {
    const { key } = this.param;
    const shown = JSON.stringify([values[key], base[key]]);
    setText(this.#fault, "");
    if (shown === this.#shown) return;
    [this.#value, this.#base, this.#shown] = [values[key], base[key], shown];
    this.#revert.hidden = !differs(key, values, base);
    this.element.classList.toggle("edited", !this.#revert.hidden);
    this.#render();
  }
}
