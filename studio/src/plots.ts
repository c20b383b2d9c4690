// Plots of target, camera and lag over the seconds round the playhead.
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { make, part } from "./dom";
import { offsetIn, takeDrags } from "../../bindings/js/src/panel/drag";
import { SAMPLE, samples, type Deck, type Pair } from "./host";
import { stopAt } from "./transport";
import { rival } from "./work";

const SPAN = 10; // seconds
const MOST_POINTS = 1200;
const TITLES = ["Across", "Down", "Off centre"]; // in the order of a sample's x, y and lag

const style = getComputedStyle(document.documentElement);
const color = (name: string) => style.getPropertyValue(`--${name}`);

let shown: Pair = [0, SPAN];
let waiting: { plot: uPlot; data: uPlot.AlignedData }[] = [];

function options(field: number): uPlot.Options {
  const axis = { stroke: color("faint"), font: "10px system-ui", ticks: { show: false }, gap: 3 };
  const grid = { stroke: color("grid"), width: 1 };
  const line = { points: { show: false }, pxAlign: 0 };
  return {
    width: 300,
    height: 100,
    padding: [6, 14, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false, range: () => shown }, y: { dir: field === 1 ? -1 : 1 } },
    axes: [
      { ...axis, grid, size: 18, space: 40, values: (_, ticks) => ticks.map((t) => `${t} s`) },
      { ...axis, grid, size: 42, space: 16, values: (_, ticks) => ticks.map(brief) },
    ],
    series: [
      {},
      { ...line, stroke: color("target"), width: 1 },
      { ...line, stroke: color("first"), width: 2 },
      // Dashed, so that both show where they agree.
      {
        ...line,
        stroke: color("second"),
        width: 1.5,
        dash: [3, 4].map((px) => px * devicePixelRatio),
        spanGaps: true,
      },
    ],
  };
}

function brief(value: number): string {
  return Math.abs(value) < 1e6 ? String(value) : value.toExponential(1).replace("+", "");
}

function makePlot(title: string, field: number): { plot: uPlot; playhead: HTMLElement } {
  const holder = make("div");
  const caption = make(
    "figcaption",
    {},
    title,
    make("span", {}, field < 2 ? "xy"[field] : "units"),
  );
  part("plots").append(make("figure", {}, caption, holder));
  const plot = new uPlot(options(field), [[], [], [], []], holder);
  const playhead = plot.over.appendChild(make("i", { className: "playhead" }));
  new ResizeObserver(() => {
    plot.setSize({ width: holder.clientWidth, height: holder.clientHeight });
  }).observe(holder);
  const seek = (event: MouseEvent) => stopAt(plot.posToVal(offsetIn(plot.over, event)[0], "x"));
  takeDrags(plot.over, { begin: seek, move: seek, tap: seek });
  return { plot, playhead };
}

const plots = TITLES.map(makePlot);

/** A live run scrolls. A replay turns a page only when the playhead leaves it. */
function rangeFor({ live, time, start, end }: Deck): Pair {
  const lowest = Math.max(start, end - SPAN);
  if (live) return [Math.max(start, time - SPAN), Math.max(start + SPAN, time)];
  if (end - start <= 1.5 * SPAN) return [start, end > start ? end : start + 1];
  const fits = shown[0] >= start && shown[1] <= end && shown[1] - shown[0] > SPAN - 1e-6;
  if (fits && time >= shown[0] && time <= shown[1]) return shown;
  const from = Math.min(lowest, Math.max(start, time - SPAN / 10));
  return [from, from + SPAN];
}

/** Where the samples in range begin, with one more at each end to carry the lines to the edge. */
function samplesIn(all: Float64Array, count: number): number[] {
  const found: number[] = [];
  for (let i = 0; i < count && (i === 0 || all[(i - 1) * SAMPLE.size] <= shown[1]); i++)
    if (i === count - 1 || all[(i + 1) * SAMPLE.size] >= shown[0]) found.push(i * SAMPLE.size);
  const stride = Math.ceil(found.length / MOST_POINTS);
  return found.filter((_, index) => index % stride === 0);
}

export function queuePlots(state: Deck): void {
  shown = rangeFor(state);
  const all = samples(state.measured);
  const rows = samplesIn(all, state.measured);
  const column = (at: number, wanted: boolean) =>
    rows.map((row) => (wanted && !Number.isNaN(all[row + at]) ? all[row + at] : null));
  const times = rows.map((row) => all[row + SAMPLE.t]);
  waiting = plots.map(({ plot }, field) => {
    const target = column(SAMPLE.target + field, field < 2);
    const second = column(SAMPLE.second + field, rival() !== null);
    return { plot, data: [times, target, column(SAMPLE.first + field, true), second] };
  });
}

/** One a frame, since all three at once can make a frame late. */
export function drawNextPlot(): void {
  const next = waiting.shift();
  next?.plot.setData(next.data);
}

/** Returns whether the plots must be drawn again to keep it in sight. */
export function movePlayhead(state: Deck): boolean {
  const share = (state.time - shown[0]) / (shown[1] - shown[0]);
  for (const { plot, playhead } of plots) {
    playhead.hidden = (state.live && state.time >= state.end) || share < 0 || share > 1;
    if (!playhead.hidden)
      playhead.style.translate = `${(share * plot.bbox.width) / uPlot.pxRatio}px`;
  }
  return String(rangeFor(state)) !== String(shown);
}
