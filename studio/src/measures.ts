// Keeps the plots and figures up with the run on show, and marks them while they are behind.
import { part, setText } from "./dom";
import { showFigures } from "./figures";
import type { Deck } from "./host";
import { drawNextPlot, movePlayhead, queuePlots } from "./plots";
import { watch } from "./work";

const FRAMES_PER_PLOT = 3; // the game has every frame

let framesSincePlot = 0;
let plotted = "";
let edited = true;
let behind = true;

function plot(state: Deck): void {
  const run = [state.tapes, state.source, state.rows, state.live, state.outdated].join();
  const due = movePlayhead(state) || edited || run !== plotted;
  if (!due || framesSincePlot < FRAMES_PER_PLOT || state.measured < state.rows) return;
  queuePlots(state);
  showFigures();
  [plotted, framesSincePlot, edited, behind] = [run, 0, false, state.outdated];
}

/** A short run catches up within a few frames, and dimming it would only flicker. */
function mark(state: Deck): void {
  const [measures, marked] = [part("measures"), behind && state.long];
  if (measures.ariaBusy !== String(behind)) measures.ariaBusy = String(behind);
  measures.classList.toggle("behind", marked);
  const done = Math.floor((100 * state.measured) / state.rows);
  setText(part("progress"), marked ? `Measuring… ${done}%` : "");
  measures.classList.toggle("merged", state.merged);
  part("whose").toggleAttribute("hidden", !state.split);
}

export function showMeasures(state: Deck): void {
  framesSincePlot++;
  behind ||= state.outdated || state.measured < state.rows;
  plot(state);
  mark(state);
  drawNextPlot();
}

export function startMeasures(): void {
  watch(() => (edited = behind = true));
}
