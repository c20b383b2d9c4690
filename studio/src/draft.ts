// A recording that is under way, stored as it grows so that a reload or a crash keeps it.
// The database cannot be relied on as a page closes, so the last rows then go to localStorage.
import { deck } from "./host";
import { deleteRun, runs, storeRun, type Run } from "./runs";

/** How one player's trace has grown: `text` follows the first `size` bytes that were stored. */
interface Growth {
  header: string;
  size: number;
  text: string;
}

interface Ending {
  run: Pick<Run, "id" | "name" | "map">;
  growths: Growth[];
}

const ENDINGS = "jib-studio-ending:";
const STORE_MS = 1000;
const BYTES_PER_MS = 2000; // a long recording is stored less often, as each time writes all of it

const tracesOf = (run?: Run) => [run?.bytes, run?.second].map((trace) => new Blob([trace ?? ""]));

function grown(old: Run | undefined, { run, growths }: Ending): Run {
  const [bytes, second] = tracesOf(old).map(
    (trace, player) => new Blob([trace.slice(0, growths[player].size), growths[player].text]),
  );
  return { ...run, bytes, second };
}

export class Draft {
  /** Of `run`, which is as it was last stored. */
  #rows = 0;
  #headers = ["", ""];
  #due = 0; // ms
  #storing = Promise.resolve();

  constructor(public run: Run) {}

  /** A new kind of event adds columns, and then all the rows are written again. */
  #ending(): Ending {
    const growths = tracesOf(this.run).map(({ size }, player) => {
      const text = deck.writeRecording(player, this.#rows);
      const header = text.slice(0, text.indexOf("\n") + 1);
      return header === this.#headers[player]
        ? { header, size, text: text.slice(header.length) }
        : { header, size: 0, text: deck.writeRecording(player, 0) };
    });
    const { id, name, map } = this.run;
    return { run: { id, name, map }, growths };
  }

  /** Stores the recording's `rows` if it is time to. After a refusal, it tries no more. */
  keep(rows: number, refused: () => void): void {
    if (rows === this.#rows || performance.now() < this.#due) return;
    const ending = this.#ending();
    const run = grown(this.run, ending);
    this.#due = Infinity;
    this.#storing = storeRun(run).then(() => {
      [this.run, this.#rows] = [run, rows];
      this.#headers = ending.growths.map(({ header }) => header);
      this.#due = performance.now() + Math.max(STORE_MS, tracesOf(run)[0].size / BYTES_PER_MS);
    }, refused);
  }

  /** For when the page closes. Throws if localStorage refuses the rows. */
  leave(rows: number): void {
    if (rows > this.#rows)
      localStorage.setItem(ENDINGS + this.run.id, JSON.stringify(this.#ending()));
  }

  /** For when the Back button brings the page back as it was. */
  resume(): void {
    localStorage.removeItem(ENDINGS + this.run.id);
  }

  async discard(): Promise<void> {
    await this.#storing;
    if (runs().some(({ id }) => id === this.run.id)) await deleteRun(this.run);
  }
}

/** Adds their last rows to the recordings whose pages have closed, and hands each to `keep`. */
export async function finishDrafts(keep: (run: Run) => Promise<void>): Promise<void> {
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(ENDINGS))) {
    const ending = JSON.parse(localStorage.getItem(key) ?? "") as Ending;
    const old = runs().find(({ id }) => id === ending.run.id);
    const isDeleted = !old && ending.growths[0].size > 0;
    if (!isDeleted) await keep(grown(old, ending));
    localStorage.removeItem(key);
  }
}
