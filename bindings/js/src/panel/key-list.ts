// Every key's control, grouped by stage, and the box that searches them.
import { Control } from "./control.js";
import { make } from "./dom.js";
import { differs, type Editor, type Values } from "./keys.js";
import { matches } from "./search.js";

interface Stage {
  element: HTMLElement;
  more: HTMLButtonElement;
  controls: Control[];
  open: boolean;
}

const NOTHING = "No key has those words in its name or help.";

export class KeyList {
  readonly search = make("input", { id: "search", type: "search", ariaLabel: "Find a key" });
  readonly element = make("div", { id: "stages" });
  readonly #nothing = make("p", { className: "nothing" }, NOTHING);
  readonly #stages: Stage[];
  /** The keys that this rig has set. One that goes back to its default stays, under the pointer. */
  readonly #inUse = new Set<string>();
  #inUseFor: string | undefined;

  constructor(private readonly editor: Editor) {
    const names = new Set(editor.params.map((param) => param.stage));
    this.#stages = [...names].map((name) => this.#makeStage(name));
    this.element.append(...this.#stages.map((stage) => stage.element), this.#nothing);
    this.search.placeholder = "Find a key";
    this.search.oninput = () => this.#filter();
  }

  #makeStage(name: string): Stage {
    const params = this.editor.params.filter((param) => param.stage === name);
    const controls = params.map((param) => new Control(param, this.editor));
    const more = make("button");
    const heading = make("h2", {}, name, more);
    const element = make("section", {}, heading, ...controls.map((control) => control.element));
    const stage = { element, more, controls, open: false };
    heading.onclick = () => {
      stage.open = !stage.open;
      this.#filter();
    };
    return stage;
  }

  #filterStage({ element, more, controls, open }: Stage, query: string): void {
    for (const { element, param } of controls)
      element.hidden = query ? !matches(param, query) : !open && !this.#inUse.has(param.key);
    const hidden = controls.filter((control) => control.element.hidden).length;
    more.hidden = query !== "" || (!open && hidden === 0);
    more.textContent = open ? "Fewer" : `${hidden} ${hidden < controls.length ? "more" : "keys"}`;
    more.ariaExpanded = String(open);
    element.hidden = query !== "" && hidden === controls.length;
  }

  #filter(): void {
    for (const stage of this.#stages) this.#filterStage(stage, this.search.value.trim());
    this.#nothing.hidden = this.#stages.some((stage) => !stage.element.hidden);
  }

  /** A new `origin`, such as another preset, starts the list of keys in use again. */
  show(values: Values, origin: string): void {
    const base = this.editor.base();
    const listed = this.#inUseFor === origin ? this.#inUse.size : -1;
    if (listed < 0) this.#inUse.clear();
    this.#inUseFor = origin;
    for (const control of this.#stages.flatMap((stage) => stage.controls)) {
      const { key, default: usual } = control.param;
      if (differs(values[key], usual) || differs(base[key], usual)) this.#inUse.add(key);
      control.show(values, base);
    }
    if (this.#inUse.size !== listed) this.#filter();
  }
}
