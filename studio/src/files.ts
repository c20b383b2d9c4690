// Rigs, traces and maps, opened and saved.
import { offerFit } from "./auto-tune";
import { download, part } from "./dom";
import { explain } from "./faults";
import { filesIn, read, takeDrops, takePicks, type Given } from "./given";
import { deck, SAMPLE, samples } from "./host";
import { isForMaps, isPart } from "./map-choice";
import type { Files } from "./map-disk";
import { openMap } from "./maps";
import { complain, tell } from "./notice";
import { linkRig, startRigFiles } from "./rig-file";
import { fileSlot, fileText } from "./slots";
import { openTrace, startTraceFiles } from "./trace-file";
import { adopt, editedSlot, work } from "./work";

interface News {
  text: string;
  bad: boolean;
  /** It is of a trace that has a camera's columns. */
  isLog?: boolean;
}

const MOST_LISTED = 5; // warnings, or files
const PATH_HEADER = "t,x,y,target_x,target_y";

/** By its name or, failing that, by whether its first mark is a brace. */
function isRig(name: string, bytes: Uint8Array): boolean {
  const first = bytes.find((byte) => byte > 0x20 && byte < 0x7f);
  return /\.json$/i.test(name) || (!/\.[ct]sv$/i.test(name) && first === "{".charCodeAt(0));
}

function notesOnTake(): string[] {
  const { hadRigs, outOfPlace } = deck.state();
  const notes = hadRigs ? ["It plays with your rig, not those that it names."] : [];
  if (outOfPlace)
    notes.push("It plays without its level's rooms and zones: open its map for those.");
  return notes;
}

const failed = (error: unknown): News => ({
  text: explain(error, "That could not be opened"),
  bad: true,
});

async function open(given: Given): Promise<News> {
  const { file, handle, folder } = given;
  const { name } = file;
  if (folder) throw new Error(`${name}: is a folder with no map; open the rig or trace inside it`);
  if (work.map && isPart(name))
    throw new Error(`${name}: the last map does not use it. Drop it with the map that does.`);
  const contents = await read(given);
  const { bytes } = contents;
  if (isRig(name, bytes)) {
    const slot = fileSlot(bytes, name);
    adopt(handle ? await linkRig(slot, bytes, handle) : slot);
    return { text: `Opened ${name}.`, bad: false };
  }
  const warning = await openTrace(contents, handle);
  const text = [`Opened ${name}.`, ...notesOnTake(), warning].join(" ").trim();
  return { text, bad: !!warning, isLog: deck.state().logsCamera };
}

/** Opens any map among them. Returns those that are not its own: traces, and rigs. */
async function takeMap(all: Given[], news: News[]): Promise<Given[]> {
  const files: Files = new Map();
  for (const { file, folder } of all) {
    if (folder) for (const entry of await filesIn(folder, isForMaps)) files.set(...entry);
    else if (isForMaps(file.name)) files.set(file.name, file);
  }
  const map = await openMap(files);
  if (!map) return all;
  const { warnings, asked, reused } = map;
  const more = reused.length > MOST_LISTED ? ` and ${reused.length - MOST_LISTED} more` : "";
  const held =
    reused.length > 0 ? `, with ${reused.slice(0, MOST_LISTED).join(", ")}${more} from before` : "";
  const lines = [`Opened ${map.name}${held}.`, ...warnings.slice(0, MOST_LISTED)];
  news.push({ text: lines.join("\n"), bad: warnings.length > 0 });
  const isOther = (name: string) => !isForMaps(name) || (/\.json$/i.test(name) && !asked.has(name));
  return all.filter(({ file, folder }) => !folder && isOther(file.name));
}

async function openAll(all: Given[]): Promise<void> {
  if (all.length === 0) return;
  const news: News[] = [];
  try {
    for (const given of await takeMap(all, news)) news.push(await open(given).catch(failed));
  } catch (error) {
    news.push(failed(error));
  }
  const offer = news.some(({ isLog }) => isLog) ? offerFit() : undefined;
  (news.some(({ bad }) => bad) ? complain : tell)(news.map(({ text }) => text).join("\n"), offer);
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

export function startFiles(): void {
  takePicks(openAll);
  takeDrops(openAll);
  startRigFiles();
  startTraceFiles();
  part("download").onclick = () =>
    download(`${editedSlot().name.replaceAll(" ", "-")}.json`, fileText(editedSlot()));
  part("save-trace").onclick = () => download("trace.csv", deck.writeTrace(work.editing));
  part("save-path").onclick = savePath;
}
