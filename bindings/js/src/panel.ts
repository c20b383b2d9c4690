// The studio's controls and guides, over a running game.
import type { Camera } from "./camera.js";
import { drawDebug } from "./canvas.js";
import type { Pane, Size } from "./generated.js";
import { CameraEditor } from "./panel-rig.js";
import { download, make, setText } from "./panel/dom.js";
import { KeyList } from "./panel/key-list.js";
import { style } from "./panel/style.js";
import { presets } from "./params.js";

export interface PanelOptions {
  /** The game's. By default, the page's first. */
  canvas?: HTMLCanvasElement;
  /** The whole canvas's size in the units of the camera's pane, if the guides are out of place. */
  screen?: Size;
  /** False starts it folded. */
  open?: boolean;
}

const UNKEPT = "The browser would not store your edits, so a reload loses them. Use Download rig.";

// The game must still hear of each release, or a key that was held would stick.
const PRESSES = ["pointerdown", "mousedown", "touchstart", "click", "wheel"];

function makeControls(camera: Camera, guides: HTMLInputElement) {
  const editor = new CameraEditor(camera, show);
  const keys = new KeyList(editor);
  const edited = make("option", { hidden: true, value: "edited" });
  const choices = Object.entries(presets()).map(([name, title]) => make("option", { title }, name));
  const picker = make("select", { id: "preset", ariaLabel: "Preset" }, edited);
  const undo = make("button", { onclick: () => editor.travel("past") }, "Undo");
  const redo = make("button", { onclick: () => editor.travel("future") }, "Redo");
  const save = make("button", { className: "primary" }, "Download rig");
  const warning = make("p", { role: "alert", hidden: true }, UNKEPT);

  function show(): void {
    const { preset, base, rig } = editor.state;
    setText(edited, `${preset || "The game's"}, edited`);
    picker.value = rig === base ? preset : edited.value;
    undo.disabled = editor.history.past.length === 0;
    redo.disabled = editor.history.future.length === 0;
    warning.hidden = editor.keep();
    keys.show(editor.values(), base);
  }

  picker.append(make("option", { value: "" }, "The game's"), ...choices);
  picker.onchange = () => editor.choose(picker.value);
  save.onclick = () => download("rig.json", editor.state.rig);
  editor.restore();
  const rows = [
    make("div", { className: "row" }, picker, undo, redo),
    make("div", { className: "row" }, make("label", {}, guides, "Guides"), save),
  ];
  const chooser = make("div", { id: "chooser" }, ...rows, warning, keys.search);
  return { editor, element: make("aside", { ariaLabel: "Rig" }, chooser, keys.element) };
}

/** Typing stays in the panel. After a click, or Enter in a box, the keys go back to the game. */
function shareInput(panel: HTMLElement): void {
  const isBox = (target: unknown) =>
    target instanceof HTMLInputElement && ["text", "search"].includes(target.type);
  const release = () => panel.querySelector<HTMLElement>(":focus")?.blur();
  let byPointer = false;
  for (const type of PRESSES) panel.addEventListener(type, (event) => event.stopPropagation());
  panel.addEventListener("pointerdown", () => (byPointer = true));
  panel.addEventListener("keydown", (event) => {
    byPointer = false;
    event.stopPropagation();
    if (event.key === "Enter" && isBox(event.target)) release();
  });
  panel.addEventListener("click", ({ target }) => {
    if (byPointer && !isBox(target) && !(target as Element).closest("select")) release();
  });
  panel.addEventListener("change", ({ target }) => {
    if (byPointer && target instanceof HTMLSelectElement) release();
  });
}

/**
 * A fitted pane is in the canvas's pixels. A plain viewport of the canvas's shape covers it, though an
 * engine may keep more pixels than it tells the game of.
 */
function screenOf(game: Size, { area, scale, density }: Pane): Size {
  const isPlain = area.x === 0 && area.y === 0 && scale === 1 && density === 1;
  const hasItsShape = Math.abs((area.height * game.width) / area.width - game.height) < 2;
  return isPlain && hasItsShape ? area : game;
}

/** Lays `sheet` over the game's canvas, pixel for pixel, and draws the rig's shapes on it. */
function drawGuides(
  sheet: HTMLCanvasElement,
  game: HTMLCanvasElement,
  camera: Camera,
  screen = screenOf(game, camera.view.pane),
): void {
  const { x, y, width, height } = game.getBoundingClientRect();
  sheet.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  if (sheet.width !== game.width || sheet.height !== game.height)
    [sheet.width, sheet.height] = [game.width, game.height];
  const context = sheet.getContext("2d");
  if (!context) return;
  context.clearRect(0, 0, sheet.width, sheet.height);
  drawDebug(context, camera, game.width / screen.width);
}

/** Shows sliders that tune `camera` as the game runs. Returns a function that takes them away. */
export function showPanel(camera: Camera, options: PanelOptions = {}): () => void {
  const { canvas, screen, open = true } = options;
  const guides = make("input", { type: "checkbox", role: "switch", checked: true });
  const { editor, element } = makeControls(camera, guides);
  const panel = make("details", { open }, make("summary", {}, "Jib"), element);
  const sheet = make("canvas");
  const host = document.body.appendChild(make("div", { className: "jib-panel" }));
  host.attachShadow({ mode: "open" }).append(make("style", {}, style), sheet, panel);
  shareInput(panel);

  function frame(): void {
    if (!host.isConnected) return;
    // Asked for after the game has asked for its own, so that the guides are not a frame behind.
    setTimeout(() => requestAnimationFrame(frame));
    const game = canvas ?? document.querySelector("canvas");
    editor.follow();
    sheet.hidden = !game || !guides.checked;
    if (game && guides.checked) drawGuides(sheet, game, camera, screen);
  }

  frame();
  return () => host.remove();
}
