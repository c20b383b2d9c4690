// What the page and the tuner's worker say to each other. tuning/web/host.h has the calls.
import type { Pair } from "./host";

export interface Limit {
  /** 1 if the value is the highest that is allowed, -1 if the lowest. */
  sign: number;
  value: number;
}

export interface TuneJob {
  kind: "tune";
  rig: string;
  trace: string;
  limits: (Limit & { figure: number })[];
  held: string[];
}

export interface FitJob {
  kind: "fit";
  rig: string;
  file: File;
  view: Pair | null;
  corner: boolean;
}

export interface Found {
  rig: string;
  changes: [key: string, before: string, after: string][];
  /** The limits are met, or the rig is near. */
  good: boolean;
}

export interface Tuned extends Found {
  /** Values before and after: on the play as it was, as the search measured it, and on the part
   * that the search did not see. */
  figures: { values: (number | null)[]; limits: (Limit & { met: boolean })[] }[];
  notes: string[];
  /** The search assumed a cut at each teleport. */
  cuts: boolean;
}

export interface Fitted extends Found {
  /** Before and after. */
  gaps: Record<"rms" | "worst" | "at", number | null>[];
  /** x, y, width and height. */
  bounds: number[] | null;
  /** Whether the log shows the lowest and highest x, then y. Any other side is only far off. */
  held: boolean[];
  start: Pair | null;
  cuts: boolean;
}

export type News = { share: number } | { found: Found } | { fault: string };
