// Rigs and traces, opened and saved.
import { download, find, part } from "./dom";
import { deck, rigs, SAMPLE, samples } from "./host";
import { complain, describe, tell } from "./notice";
import { addTrace } from "./replay";
import { fileText } from "./slots";
import { adopt, editedSlot, work } from "./work";

interface Given {
  file: File;
  isFolder?: boolean;
}

const MOST_MEGABYTES = 64;
const PATH_HEADER = "t,x,y,target_x,target_y";

/** By its name or, failing that, by whether its first mark is a brace. */
function isRig(name: string, bytes: Uint8Array): boolean {
  const first = bytes.find((byte) => byte > 0x20 && byte < 0x7f);
  return /\.json$/i.test(name) || (!/\.[ct]sv$/i.test(name) && first === "{".charCodeAt(0));
}

/** It would pass for a trace, but its x and y are the camera's. */
function isSavedPath(bytes: Uint8Array): boolean {
  const [header] = new TextDecoder().decode(bytes.subarray(0, 100)).split(/[\r\n]/);
  return header.replaceAll(";", ",") === PATH_HEADER;
}

async function read({ file, isFolder }: Given): Promise<Uint8Array<ArrayBuffer>> {
  if (isFolder) throw new Error(`${file.name}: is a folder; open the rig or trace inside it`);
  if (file.size > MOST_MEGABYTES * 2 ** 20)
    throw new Error(`${file.name}: is larger than the limit of ${MOST_MEGABYTES} MB`);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error(`${file.name}: cannot be read; it may have moved, or still be being written`);
  }
}

function openRig(bytes: Uint8Array, name: string): void {
  const rig = rigs.read(bytes, name);
  const schema = rigs.schema(bytes) ?? undefined;
  adopt({ name: name.replace(/\.json$/i, ""), base: rig, rig, schema });
}

function notesOnTake(): string[] {
  const { hadRigs, outOfPlace } = deck.state();
  const notes = hadRigs ? ["It plays with your rig, not those that it names."] : [];
  if (outOfPlace) notes.push("It plays without its level's rooms and zones: jib play has those.");
  return notes;
}

/** Returns what there is to say of it, and whether that is bad news. */
async function open(given: Given): Promise<{ text: string; bad: boolean }> {
  const { name } = given.file;
  try {
    const bytes = await read(given);
    if (isRig(name, bytes)) {
      openRig(bytes, name);
      return { text: `Opened ${name}.`, bad: false };
    }
    if (isSavedPath(bytes))
      throw new Error(`${name}: is a camera's path, from Save path; Save trace gives a trace`);
    const warning = await addTrace(bytes, name);
    return {
      text: [`Opened ${name}.`, ...notesOnTake(), warning].join(" ").trim(),
      bad: warning !== "",
    };
  } catch (error) {
    return { text: describe(error), bad: true };
  }
}

async function openAll(all: Given[]): Promise<void> {
  if (all.length === 0) return;
  const news = [];
  for (const given of all) news.push(await open(given));
  (news.some(({ bad }) => bad) ? complain : tell)(news.map(({ text }) => text).join("\n"));
}

function savePath(): void {
  let state = deck.state();
  while (state.outdated || state.measured < state.rows) state = deck.state();
  const all = samples(state.measured);
  const camera = [SAMPLE.first, SAMPLE.second][work.editing];
  const fields = [SAMPLE.t, camera, camera + 1, SAMPLE.target, SAMPLE.target + 1];
  const lines = [PATH_HEADER];
  for (let at = 0; at < all.length; at += SAMPLE.size)
    lines.push(
      fields.map((field) => (Number.isNaN(all[at + field]) ? "" : all[at + field])).join(),
    );
  download("path.csv", `${lines.join("\n")}\n`);
}

function dropped(item: DataTransferItem): Given[] {
  const file = item.getAsFile();
  return file ? [{ file, isFolder: item.webkitGetAsEntry()?.isDirectory }] : [];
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
    void openAll([...(event.dataTransfer?.items ?? [])].flatMap(dropped));
  });
}

export function startFiles(): void {
  const picker = find("file", HTMLInputElement);
  part("open").onclick = () => picker.click();
  picker.onchange = () => {
    const picked = [...(picker.files ?? [])].map((file) => ({ file }));
    void openAll(picked).then(() => (picker.value = ""));
  };
  part("download").onclick = () =>
    download(`${editedSlot().name.replaceAll(" ", "-")}.json`, fileText(editedSlot()));
  part("save-trace").onclick = () => download("trace.csv", deck.writeTrace(work.editing));
  part("save-path").onclick = savePath;
  takeDrops();
}
