// Starts each part of the page, and runs its frames.
import { showFigures } from "./figures";
import { keepRecording, startFiles } from "./files";
import { deck, type Deck } from "./host";
import { startKeyboard } from "./keyboard";
import { pollPads, startPads } from "./pads";
import { startPanel } from "./panel";
import { drawNextPlot, movePlayhead, queuePlots } from "./plots";
import { startSharing } from "./sharing";
import { drawStage, isHeld, startStage } from "./stage";
import { showTransport, startTransport } from "./transport";
import { noteSource, watch } from "./work";

const FRAMES_PER_PLOT = 3; // the game has every frame

let [frames, plottedOn, lastTime] = [0, 0, 0];
let plotted = "";
let edited = true;

function showMeasures(state: Deck): void {
  const run = [state.source, state.takes, state.rows, state.end, state.live, state.outdated].join();
  const due = movePlayhead(state) || edited || run !== plotted;
  if (!due || frames - plottedOn < FRAMES_PER_PLOT || state.measured < state.rows) return;
  queuePlots(state);
  showFigures();
  [plotted, plottedOn, edited] = [run, frames, false];
}

function frame(time: number): void {
  const dt = frames++ === 0 || isHeld() ? 0 : (time - lastTime) / 1000;
  lastTime = time;
  requestAnimationFrame(frame);
  pollPads();
  const state = deck.advance(dt);
  drawStage(state);
  showTransport(state);
  showMeasures(state);
  drawNextPlot();
  keepRecording(state);
  noteSource(state.source === "take");
}

startStage();
startKeyboard();
startPads();
startTransport();
startPanel();
await startFiles();
startSharing();
watch(() => (edited = true));
addEventListener("beforeunload", (event) => {
  if (deck.advance(0).recording) event.preventDefault();
});
requestAnimationFrame(frame);
