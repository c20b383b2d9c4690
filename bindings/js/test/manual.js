// Reads the samples out of the manual's pages.
import { readFileSync } from "node:fs";

export function blocksOf(page, language = "js") {
  const blocks = readFileSync(`../../docs/${page}`, "utf8").matchAll(/^```(\w+)\n(.*?)^```/gms);
  return [...blocks].filter(([, fence]) => fence === language).map(([, , code]) => code);
}
