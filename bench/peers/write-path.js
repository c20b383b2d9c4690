// Writes the path as raw doubles, for benchmarks in other languages.
import { writeFileSync } from "node:fs";
import process from "node:process";
import { benchPath } from "./path.js";

writeFileSync(process.argv[2], benchPath());
