// Finding the parts of the page. The helpers that make and change them are the panel's too.
export { download, make, setPressed, setText } from "../../bindings/js/src/panel/dom";

export function expect<T>(value: unknown, type: abstract new (...given: never[]) => T): T {
  if (!(value instanceof type)) throw new TypeError(`expected a ${type.name}`);
  return value;
}

export function find<T extends HTMLElement>(id: string, type: new () => T): T {
  return expect(document.getElementById(id), type);
}

export const part = (id: string) => find(id, HTMLElement);
export const button = (id: string) => find(id, HTMLButtonElement);
