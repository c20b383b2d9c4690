// Small helpers for the page. Strings become text nodes, never markup.

export function expect<T>(value: unknown, type: abstract new (...given: never[]) => T): T {
  if (!(value instanceof type)) throw new TypeError(`expected a ${type.name}`);
  return value;
}

export function find<T extends HTMLElement>(id: string, type: new () => T): T {
  return expect(document.getElementById(id), type);
}

export const part = (id: string) => find(id, HTMLElement);
export const button = (id: string) => find(id, HTMLButtonElement);

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// These two run on every frame, and even an idle write would cost a layout.
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setPressed(element: Element, pressed: boolean): void {
  if (element.ariaPressed !== String(pressed)) element.ariaPressed = String(pressed);
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
