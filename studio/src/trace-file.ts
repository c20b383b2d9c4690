// An opened trace file, read again as a game writes it.
import { explain } from "./faults";
import { fileOf, read, startsWith, type Contents } from "./given";
import { complain } from "./notice";
import { addTrace, updateTrace } from "./replay";
import { runs } from "./runs";

interface Followed {
  readonly handle: FileSystemFileHandle;
  /** The id of the run that holds `bytes`. */
  run: string;
  bytes: Uint8Array;
  stamp: string;
}

const POLL_MS = 1000;
const GROWING_MS = 2000; // since its last write
const BYTES_PER_MS = 2000; // a long trace is read less often, to leave the page its frames

let followed: Followed[] = [];

const isGrowing = (file: File) => Math.abs(Date.now() - file.lastModified) < GROWING_MS;
const stampOf = (file: File) => `${file.size} ${file.lastModified} ${String(isGrowing(file))}`;

/** A game may be part of the way through its last row. UTF-16 is left whole: no game writes it. */
function wholeRows({ file, bytes }: Contents): Uint8Array<ArrayBuffer> {
  const end = bytes.lastIndexOf("\n".charCodeAt(0)) + 1;
  return isGrowing(file) && end > 0 && bytes[0] < 0xfe ? bytes.slice(0, end) : bytes;
}

/** More rows lengthen its run. Anything else is another run, and the last is kept. */
async function reread(trace: Followed): Promise<void> {
  const file = await fileOf(trace.handle).catch(() => null);
  if (!file || stampOf(file) === trace.stamp) return;
  const isSettled = !isGrowing(file);
  trace.stamp = stampOf(file);
  try {
    const bytes = wholeRows(await read({ file, handle: trace.handle }));
    const goesOn = startsWith(bytes, trace.bytes);
    if (goesOn && bytes.length === trace.bytes.length) return;
    const { id, warning } = await updateTrace(trace.run, bytes, file.name, goesOn);
    Object.assign(trace, { run: id, bytes });
    if (warning) complain(warning);
  } catch (error) {
    // Until then it may be empty, or have been written while it was read.
    if (isSettled)
      complain(
        `${explain(error, `${file.name}: cannot be read`)}\nIts run is as it was last read.`,
      );
  }
}

async function poll(): Promise<void> {
  followed = followed.filter(({ run }) => runs().some(({ id }) => id === run));
  for (const trace of followed) await reread(trace);
  const longest = Math.max(0, ...followed.map(({ bytes }) => bytes.length));
  setTimeout(() => void poll(), Math.max(POLL_MS, longest / BYTES_PER_MS));
}

/** Returns what there is to warn of. */
export async function openTrace(contents: Contents, handle?: FileSystemFileHandle) {
  const [stamp, bytes] = [stampOf(contents.file), handle ? wholeRows(contents) : contents.bytes];
  const { id, warning } = await addTrace(bytes, contents.file.name);
  if (!handle) return warning;
  const same = await Promise.all(followed.map((trace) => trace.handle.isSameEntry(handle)));
  followed = [...followed.filter((_, at) => !same[at]), { handle, run: id, bytes, stamp }];
  return warning;
}

export const startTraceFiles = () => void poll();
