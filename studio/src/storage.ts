// The work in the browser's storage. Each tab has its own copy, and new tabs start from a shared
// one. A rig that another tab put there is set aside, never overwritten.
import { isPreset, same, type History, type Slot } from "./slots";

interface Saved {
  slots: Slot[];
  histories: History[];
  maps: string[];
}

/** 0.1.0 kept one history of both slots. */
interface SavedBy010 {
  past?: Slot[][];
  future?: Slot[][];
}

const WORK_KEY = "jib-studio";
const ASIDE_KEY = "jib-studio-set-aside";

let known: Slot[] = []; // as this tab last read or wrote them

const has = (slots: Slot[], slot: Slot) => slots.some(({ rig }) => rig === slot.rig);

function splitHistory({ past, future, ...saved }: Partial<Saved> & SavedBy010): Partial<Saved> {
  if (!past || !future) return saved;
  const histories = saved.slots?.map((now, index) => {
    const changes = (steps: Slot[][]) =>
      steps.map((both) => both[index]).filter((slot, at, all) => !same(slot, all[at + 1] ?? now));
    return { past: changes(past), future: changes(future) };
  });
  return { ...saved, histories };
}

/** Throws a DOMException if the browser withholds its storage. */
export function load(): Partial<Saved> {
  const text = sessionStorage.getItem(WORK_KEY) ?? localStorage.getItem(WORK_KEY);
  return splitHistory(JSON.parse(text ?? "{}") as Partial<Saved>);
}

/** The ids of the maps that a new tab would open. Throws if the storage is withheld or damaged. */
export function sharedMaps(): string[] {
  const { maps } = JSON.parse(localStorage.getItem(WORK_KEY) ?? "{}") as Partial<Saved>;
  return maps ?? [];
}

/** Damaged or withheld storage holds nothing to protect. */
function sharedSlots(key: string): Slot[] {
  try {
    const { slots } = JSON.parse(localStorage.getItem(key) ?? "") as Saved;
    return slots.filter(({ name, rig }) => typeof name === "string" && typeof rig === "string");
  } catch {
    return [];
  }
}

/** The rigs that other tabs saved, which this one does not have. */
export function otherTabsSlots(own: Slot[]): Slot[] {
  const all = [...sharedSlots(WORK_KEY), ...sharedSlots(ASIDE_KEY)];
  return all.filter(
    (slot, at) => !isPreset(slot) && !has([...own, ...known, ...all.slice(0, at)], slot),
  );
}

export function store(work: Saved): void {
  const text = JSON.stringify(work);
  sessionStorage.setItem(WORK_KEY, text);
  const shared = sharedSlots(WORK_KEY);
  const isBehind = shared.length > 0 && !same(shared, known);
  if (isBehind && same(work.slots, known)) return;
  localStorage.setItem(ASIDE_KEY, JSON.stringify({ slots: otherTabsSlots(work.slots) }));
  localStorage.setItem(WORK_KEY, text);
  known = work.slots;
}

/** Call with the slots that the visit begins with. */
export function startFrom(slots: Slot[]): void {
  known = slots;
}
