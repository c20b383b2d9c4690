// The WebAssembly module of playground/web, whose web.h describes each call.
import url from "../../build/web/playground.wasm?url";
import { Module } from "./module";

export let { memory, withBytes, call, attempt, askText, askJson } = await Module.load(url);

export function useModule(module: Module): void {
  ({ memory, withBytes, call, attempt, askText, askJson } = module);
}
