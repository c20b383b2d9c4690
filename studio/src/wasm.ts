// The WebAssembly module of playground/web, whose web.h describes each call.
import url from "../../build/web/playground.wasm?url";
import { Module } from "./module";

/** A new instance, which has no map. */
export const loadHost = () => Module.load(url);

export let { memory, withBytes, call, attempt, askText, askJson } = await loadHost();

export function useModule(module: Module): void {
  ({ memory, withBytes, call, attempt, askText, askJson } = module);
}
