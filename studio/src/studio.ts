// Starts each part of the page, and runs its frames.
import { showFigures } from "./figures";
import { keepRecording, startFiles } from "./files";
import { deck, type Deck } from "./host";
import { startKeyboard } from "./keyboard";
import { pollPads, startPads } from "./pads";
import { startPanel } from "./panel";
import { drawPlots, movePlayhead } from "./plots";
import { startSharing } from "./sharing";
import { drawStage, isHeld, startStage } from "./stage";
import { showTransport, startTransport } from "./transport";
import { noteSource, watch } from "./work";

// A run that only grows is plotted on every third frame; an edit is plotted at once.
const FRAMES_PER_PLOT = 3;

let [frames, lastTime] = [0, 0];
let plotted = "";
let edited = true;

function showMeasures(state: Deck): void {
  const run = [state.source, state.takes, state.rows, state.end, state.live].join();
  const due = movePlayhead(state) || edited || (run !== plotted && frames % FRAMES_PER_PLOT === 0);
  if (!due || state.measured < state.rows) return;
  drawPlots(state);
  showFigures();
  [plotted, edited] = [run, false];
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
