// Starts each part of the page, and runs its frames.
import { startFiles } from "./files";
import { deck } from "./host";
import { startKeyboard } from "./keyboard";
import { startMaps } from "./maps";
import { showMeasures, startMeasures } from "./measures";
import { pollPads, startPads } from "./pads";
import { startPanel } from "./panel";
import { keepRecording } from "./recording";
import { startReplay } from "./replay";
import { startSharing } from "./sharing";
import { drawStage, isHeld, startStage } from "./stage";
import { showTransport, startTransport } from "./transport";
import { noteRun } from "./work";

let lastTime: number | undefined;

function frame(time: number): void {
  const dt = isHeld() ? 0 : (time - (lastTime ?? time)) / 1000;
  lastTime = time;
  requestAnimationFrame(frame);
  pollPads();
  const state = deck.advance(dt);
  drawStage(state);
  showTransport(state);
  showMeasures(state);
  keepRecording(state);
  noteRun({ onTake: state.source === "take" });
}

startStage();
startKeyboard();
startPads();
startTransport();
startPanel();
startMeasures();
startFiles();
await startMaps();
await startReplay();
startSharing();
requestAnimationFrame(frame);
