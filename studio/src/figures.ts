// The figures of `jib report`, for the run on show.
import { make, part, setText } from "./dom";
import { deck, isShare, type Figure } from "./host";
import { tell } from "./notice";
import { stopAt } from "./transport";
import { rival } from "./work";

// The transport has the run's length.
const measure = () => deck.figures().filter(({ key }) => key !== "seconds");

let shown = measure();

function format(figure: Figure, value: number | null): string {
  if (value === null) return "–";
  if (isShare(figure)) return `${Math.round(value * 100)}%`;
  if (figure.unit === "") return String(value);
  const digits = Math.abs(value) >= 100 ? 0 : Math.abs(value) >= 10 ? 1 : 2;
  const notation = value >= 1e6 ? "compact" : "standard";
  return value.toLocaleString("en", { notation, maximumFractionDigits: digits });
}

function makeTile({ key, label, unit, help }: Figure, index: number) {
  const [first, second] = [make("b"), make("em")];
  const value = make("span", {}, first, make("small", {}, unit.replace("^2", "²")));
  const tile = make("button", { title: help }, make("small", {}, label), value, second);
  tile.dataset.figure = key;
  tile.onclick = () => {
    const { at } = shown[index];
    tell(`${label}: ${help}`); // a finger gets no tooltip
    if (at !== null) stopAt(at);
  };
  part("figures").append(tile);
  return { tile, first, second };
}

const tiles = shown.map(makeTile);

export function showFigures(): void {
  shown = measure();
  shown.forEach((figure, index) => {
    const { tile, first, second } = tiles[index];
    setText(first, format(figure, figure.values[0]));
    setText(second, rival() ? format(figure, figure.values[1]) : "");
    tile.classList.toggle("has-moment", figure.at !== null);
  });
}
