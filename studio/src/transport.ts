// The scene, the toolbar above the stage, and the transport below it.
import { find, make, part, setPressed, setText } from "./dom";
import { takeSlides } from "../../bindings/js/src/panel/drag";
import { deck, MAP_SCENE, sceneNamed, scenes, type Deck, type Pair } from "./host";
import { focusGame } from "./keyboard";
import { chooseMap, mapLabels } from "./maps";
import { complain } from "./notice";
import {
  chooseScene,
  configure,
  MOST_VIEW,
  USUAL_VIEW,
  watchSettings,
  work,
  type Settings,
} from "./work";

const RATES = [5, 10, 15, 20, 30];

const [scene, compare, fps] = ["scene", "compare", "fps"].map((id) => find(id, HTMLSelectElement));
const [width, height, scrub] = ["width", "height", "scrub"].map((id) => find(id, HTMLInputElement));

function showSettings(): void {
  const current = sceneNamed(work.scene);
  const isOnMap = work.scene === MAP_SCENE;
  scene.replaceChildren(
    ...scenes.filter(({ name }) => name !== MAP_SCENE).map(({ name }) => new Option(name, name)),
    ...mapLabels().map(({ id, label }) => new Option(label, id)),
  );
  scene.value = isOnMap ? work.map : work.scene;
  part("close-map").hidden = !isOnMap;
  [compare.value, fps.value] = [work.compare, String(work.fps)];
  [width.value, height.value] = work.view?.map(String) ?? ["", ""];
  fps.hidden = work.compare !== "rates";
  part("about").textContent = current?.about ?? "";
  setPressed(part("players"), work.players > 1);
  setPressed(part("shapes"), work.shapes);
  setPressed(part("slow"), work.slow);
}

/** Emptying either side lets the game fill its pane again. */
function setView({ target }: Event): void {
  if (!width.reportValidity() || !height.reportValidity()) return;
  const view: Pair = [width.valueAsNumber || USUAL_VIEW[0], height.valueAsNumber || USUAL_VIEW[1]];
  configure({ view: (target as HTMLInputElement).value === "" ? null : view });
}

function pickScene(): void {
  if (sceneNamed(scene.value)) chooseScene(scene.value);
  else chooseMap(scene.value).catch(complain).finally(showSettings);
}

function startToolbar(): void {
  fps.append(...RATES.map((rate) => make("option", { value: String(rate) }, `${rate} FPS`)));
  scene.onchange = pickScene;
  compare.onchange = () => configure({ compare: compare.value as Settings["compare"] });
  fps.onchange = () => configure({ fps: Number(fps.value) });
  width.max = height.max = String(MOST_VIEW);
  width.onchange = height.onchange = setView;
  part("shapes").onclick = () => configure({ shapes: !work.shapes });
  part("slow").onclick = () => configure({ slow: !work.slow });
  part("players").onclick = () => configure({ players: work.players > 1 ? 1 : 2 });
  part("merge").onclick = () => deck.merge(!deck.state().merged);
  watchSettings(showSettings);
}

/** Stops at a moment of the run on show. */
export function stopAt(time: number): void {
  deck.seek(time);
  deck.pause(true);
}

export function showTransport(state: Deck): void {
  for (const source of ["demo", "play", "take"]) setPressed(part(source), state.source === source);
  const isFixed = state.source === "take" || sceneNamed(work.scene)?.players === 1;
  part("players").toggleAttribute("hidden", isFixed);
  part("merge").toggleAttribute("hidden", !state.split);
  setPressed(part("merge"), state.merged);
  part("cancel").toggleAttribute("hidden", !state.recording);
  setPressed(part("pause"), state.paused);
  setPressed(part("record"), state.recording);
  setText(part("record").children[1], state.recording ? "Stop" : "Record");
  part("game").classList.toggle("live", state.live);
  part("game").classList.toggle("playing", state.source === "play");
  if (scrub.min !== String(state.start)) scrub.min = String(state.start);
  if (scrub.max !== String(state.end)) scrub.max = String(state.end);
  if (scrub.valueAsNumber !== state.time) scrub.valueAsNumber = state.time;
  const now = state.time.toFixed(1);
  setText(
    part("clock"),
    state.live && state.time >= state.end ? `${now} s` : `${now} / ${state.end.toFixed(1)} s`,
  );
}

export function startTransport(): void {
  part("demo").onclick = () => deck.goLive(true);
  part("play").onclick = () => {
    deck.goLive(false);
    focusGame();
  };
  part("pause").onclick = () => deck.pause(!deck.state().paused);
  scrub.oninput = () => stopAt(scrub.valueAsNumber);
  takeSlides(part("timeline"), scrub);
  startToolbar();
}
