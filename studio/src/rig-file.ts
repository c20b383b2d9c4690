// An opened rig file, kept in step with its slot: edits are saved to it, and its changes are loaded.
// It is written only while it holds what the studio last read or wrote.
import { button, find, part, setText } from "./dom";
import { describe, explain } from "./faults";
import { fileOf, read, startsWith } from "./given";
import { complain, tell } from "./notice";
import { fileSlot, fileText, type Slot } from "./slots";
import { adopt, editedSlot, watch, work } from "./work";

interface Link {
  readonly handle: FileSystemFileHandle;
  /** As in Slot.file. Loading a change renews it, so that Undo cannot write over that change. */
  id: string;
  /** The file as it was last read or written, and its rig as the studio would write it. */
  bytes: Uint8Array;
  text: string;
  saving: boolean;
  /** The file's new contents, while the user has yet to choose between them and the slot's. */
  clash?: Uint8Array;
  fault?: string;
}

const POLL_MS = 500;

const saver = find("saving", HTMLInputElement);
let links: Link[] = [];
let queue = Promise.resolve();
let isQueued = false;

const isSame = (a: Uint8Array, b: Uint8Array) => a.length === b.length && startsWith(a, b);
const onDisk = async ({ handle }: Link) =>
  (await read({ file: await fileOf(handle), handle })).bytes;
const indexOf = (link: Link) => work.slots.findIndex((slot) => slot.file === link.id);
const slotOf = (link: Link) => work.slots.find((slot) => slot.file === link.id);
const newId = () => String(Math.random());

/** The edited rig's file; or else the last that no rig has, to save this one in. */
const shown = () =>
  links.find(({ id }) => id === editedSlot().file) ?? links.findLast((link) => !slotOf(link));

function show(): void {
  const link = shown();
  part("linked").hidden = !link;
  if (!link) return;
  const { name } = link.handle;
  const [clash, fault] = slotOf(link) ? [link.clash, link.fault] : [];
  saver.checked = link.saving && !!slotOf(link);
  setText(part("linked-name"), `Save edits to ${name}`);
  const cause = fault ?? (clash && `${name} has changed on disk.`);
  setText(part("linked-fault"), cause ? `${cause}\nYour edits are not being saved to it.` : "");
  part("clash").hidden = !clash;
}

function load(link: Link, bytes: Uint8Array, slot = fileSlot(bytes, link.handle.name)): void {
  const index = indexOf(link);
  Object.assign(link, { id: newId(), bytes, text: fileText(slot), clash: undefined });
  adopt({ ...slot, file: link.id }, index);
  tell(`Loaded ${link.handle.name} as it is on disk. Undo brings back the rig before.`);
}

/** The browser writes a copy, which takes the file's place on close(): so a game never reads half. */
async function write(link: Link, text: string): Promise<void> {
  const bytes = new TextEncoder().encode(text);
  const stream = await link.handle.createWritable();
  let isUntouched = false;
  try {
    await stream.write(bytes);
    isUntouched = isSame(await onDisk(link), link.bytes);
  } finally {
    await (isUntouched ? stream.close() : stream.abort());
  }
  if (isUntouched) Object.assign(link, { bytes, text });
}

async function sync(link: Link): Promise<void> {
  const bytes = await onDisk(link);
  const slot = slotOf(link);
  if (!slot) return;
  const isUnsaved = fileText(slot) !== link.text;
  link.clash = isUnsaved && !isSame(bytes, link.bytes) ? bytes : undefined;
  if (!isSame(bytes, link.bytes)) {
    const theirs = fileSlot(bytes, link.handle.name); // throws for a broken one
    return link.clash ? undefined : load(link, bytes, theirs);
  }
  if (!isUnsaved || !link.saving) return;
  await write(link, fileText(slot)).catch((error: unknown) => {
    throw new Error(`${link.handle.name}: cannot be written: ${describe(error)}`, { cause: error });
  });
}

async function syncAll(): Promise<void> {
  isQueued = false;
  for (const link of links.filter(slotOf))
    link.fault = await sync(link).then(() => undefined, explain);
  show();
}

/** One at a time. Edits that come meanwhile are saved together. */
function syncSoon(): void {
  if (!isQueued && links.length > 0) queue = queue.then(syncAll);
  isQueued = links.length > 0;
}

/** Returns the slot, tied to the file that it was just read from. */
export async function linkRig(slot: Slot, bytes: Uint8Array, handle: FileSystemFileHandle) {
  const same = await Promise.all(links.map((link) => link.handle.isSameEntry(handle)));
  const link = { handle, id: newId(), bytes, text: fileText(slot), saving: false };
  links = [...links.filter((_, at) => !same[at]), link];
  return { ...slot, file: link.id };
}

async function startSaving(link: Link): Promise<void> {
  if ((await link.handle.requestPermission({ mode: "readwrite" })) !== "granted")
    throw new Error(`The browser would not let ${link.handle.name} be written. Use Download rig.`);
  link.saving = true;
  if (slotOf(link)) return;
  const { schema } = fileSlot(link.bytes, link.handle.name);
  adopt({ ...editedSlot(), ofScene: false, schema, file: link.id });
}

async function overwrite(link: Link): Promise<void> {
  const { clash } = link;
  await startSaving(link);
  if (clash) Object.assign(link, { bytes: clash, text: "" });
}

/** A control's handler. */
const acting = (act: (link: Link) => unknown) => async () => {
  const link = shown();
  try {
    if (link) await act(link);
  } catch (error) {
    complain(error);
  }
  syncSoon();
};

export function startRigFiles(): void {
  saver.onchange = acting((link) => (saver.checked ? startSaving(link) : (link.saving = false)));
  button("overwrite").onclick = acting(overwrite);
  button("load-theirs").onclick = acting((link) => link.clash && load(link, link.clash));
  setInterval(syncSoon, POLL_MS);
  watch(syncSoon);
}
