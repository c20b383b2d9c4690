// Rigs and traces, opened and saved. The take is also kept in the browser, for the next visit.
import { get, set } from "idb-keyval";
import { download, find, part } from "./dom";
import { deck, rigs, SAMPLE, samples, type Deck } from "./host";
import { complain, describe, tell } from "./notice";
import { adopt, work } from "./work";

interface Take {
  bytes: Uint8Array;
  name: string;
}

const MOST_MEGABYTES = 64;
const TAKE_KEY = "jib-studio-take";

let takesKept = 0;
export let takeName = "";

function keep(take: Take): void {
  const store = async () => set(TAKE_KEY, take);
  store().catch((error: unknown) => {
    complain(`A reload would lose this run, so save its trace. ${describe(error)}`);
  });
}

function showTake(take: Take): Deck {
  deck.readTrace(take.bytes, take.name);
  const state = deck.advance(0);
  [takesKept, takeName] = [state.takes, take.name];
  return state;
}

/** Call on each frame. A recording may end by itself, or with a change of scene. */
export function keepRecording(state: Deck): void {
  if (state.takes === takesKept) return;
  [takesKept, takeName] = [state.takes, "recording"];
  const bytes = new TextEncoder().encode(deck.writeTrace(true));
  keep({ bytes, name: takeName });
}

/** By its name or, failing that, by whether its first mark is a brace. */
function isRig(name: string, bytes: Uint8Array): boolean {
  const first = bytes.find((byte) => byte > 0x20 && byte < 0x7f);
  return /\.json$/i.test(name) || (!/\.[ct]sv$/i.test(name) && first === "{".charCodeAt(0));
}

/** Returns what there is to say of it. */
async function open(file: File): Promise<string> {
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Error(`${file.name}: is larger than the limit of ${MOST_MEGABYTES} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isRig(file.name, bytes)) {
    const rig = rigs.read(bytes, file.name);
    adopt({ name: file.name.replace(/\.json$/i, ""), base: rig, rig });
    return `Opened ${file.name}.`;
  }
  const take = { bytes, name: file.name };
  const { hadRigs, outOfPlace } = showTake(take);
  keep(take);
  const lines = [`Opened ${file.name}.`];
  if (hadRigs) lines.push("It plays with your rig, not those that it names.");
  if (outOfPlace) lines.push("It plays without its level's rooms and zones: jib play has those.");
  return lines.join(" ");
}

async function openAll(files: File[]): Promise<void> {
  const lines: string[] = [];
  let say = tell;
  for (const file of files) {
    try {
      lines.push(await open(file));
    } catch (error) {
      lines.push(describe(error));
      say = complain;
    }
  }
  if (lines.length > 0) say(lines.join("\n"));
}

function savePath(): void {
  let state = deck.advance(0);
  while (state.outdated || state.measured < state.rows) state = deck.advance(0);
  const all = samples(state.measured);
  const fields = [SAMPLE.t, SAMPLE.first, SAMPLE.first + 1, SAMPLE.target, SAMPLE.target + 1];
  const lines = ["t,x,y,target_x,target_y"];
  for (let at = 0; at < all.length; at += SAMPLE.size)
    lines.push(
      fields.map((field) => (Number.isNaN(all[at + field]) ? "" : all[at + field])).join(),
    );
  download("path.csv", `${lines.join("\n")}\n`);
}

function takeDrops(): void {
  const highlight = (on: boolean) => document.body.classList.toggle("dropping", on);
  addEventListener("dragover", (event) => {
    event.preventDefault();
    highlight(event.dataTransfer?.types.includes("Files") ?? false);
  });
  addEventListener("dragleave", () => highlight(false));
  addEventListener("drop", (event) => {
    event.preventDefault();
    highlight(false);
    void openAll([...(event.dataTransfer?.files ?? [])]);
  });
}

async function restoreTake(): Promise<void> {
  const take = await get<Take>(TAKE_KEY);
  if (!take || takesKept > 0) return;
  showTake(take);
  if (!work.onTake) deck.goLive(true);
}

export async function startFiles(): Promise<void> {
  const picker = find("file", HTMLInputElement);
  part("open").onclick = () => picker.click();
  picker.onchange = () => void openAll([...(picker.files ?? [])]).then(() => (picker.value = ""));
  part("download").onclick = () => {
    const { name, rig } = work.slots[work.editing];
    download(`${name.replaceAll(" ", "-")}.json`, rig);
  };
  part("save-trace").onclick = () => download("trace.csv", deck.writeTrace(work.onTake));
  part("save-path").onclick = savePath;
  takeDrops();
  await restoreTake().catch((error: unknown) => {
    complain(`The last visit's run could not be restored: ${describe(error)}`);
  });
}
