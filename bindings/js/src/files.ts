export { parseMap, type GameMap, type MapUnits } from "./level-file.js";
export { record, type Recording } from "./recording.js";
export { watchRig, type RigWatch } from "./watch.js";
