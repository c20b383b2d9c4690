// A preset for a game of any size.
import { failure, JibError } from "./errors.js";
import { readProblem, writeGame, type Game } from "./generated.js";
import { allocate, lendString, wasm } from "./memory.js";
import { readRig, Rig } from "./rig.js";
import * as SIZES from "./sizes.js";

const FIELDS = ["view", "body", "runSpeed", "jumpHeight", "fallSpeed", "unitsPerPixel"];

let scratch = 0;

/** A preset, adapted to what you know of your game. Any field left out follows the others. */
export function presetFor(name: string, game: Game = {}): Rig {
  new Rig(name); // throws with the presets' names
  const stray = Object.keys(game).find((key) => !FIELDS.includes(key));
  if (stray !== undefined)
    throw new JibError("JIB_BAD_VALUE", `a game has ${FIELDS.join(", ")}, but no "${stray}"`);
  const gameAt = (scratch ||= allocate(SIZES.game + SIZES.rig));
  const resultAt = gameAt + SIZES.game;
  writeGame(gameAt, game);
  const status = wasm.jib_preset_check(lendString(name), gameAt, resultAt);
  if (status !== 0) {
    const { key, rule } = readProblem(resultAt);
    const shape = key === "view" || key === "body" ? ", as { width, height }" : "";
    throw failure(status, `${key.replace(/_./g, (pair) => pair[1].toUpperCase())} ${rule}${shape}`);
  }
  wasm.jib_preset_for(resultAt, lendString(name), gameAt);
  return readRig(resultAt);
}
