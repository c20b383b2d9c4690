// Makes one search, off the page's thread. The page ends this worker to cancel it.
import url from "../../build/web/tuner.wasm?url";
import type { Deck } from "./host";
import { Module } from "./module";
import type { Demo, FitJob, Found, News, TuneJob } from "./tuner-jobs";

const DEMO_FPS = 60;
const send = (news: News) => postMessage(news);
let shown = 0;

function progress(share: number): void {
  if (share >= shown + 0.01) send({ share: (shown = share) });
}

/** The page may have seen only its first seconds. */
function playDemo({ call, attempt, askJson, askText }: Module, demo: Demo, rig: string): string {
  for (const camera of [0, 1]) attempt("web_use_rig", camera, rig, false);
  call("web_resize", ...demo.size, 1);
  call("web_compare", demo.panes > 1, 0);
  call("web_set_view", ...(demo.view ?? [0, 0]));
  attempt("web_open", demo.scene, demo.players);
  call("web_go_live", true);
  const advance = () => (askJson("web_advance", 1 / DEMO_FPS) as Deck).time;
  for (let last = -1, time = advance(); time > last; time = advance()) last = time;
  return askText("web_trace_write", 0);
}

function tune(module: Module, { rig, play, limits, held }: TuneJob): unknown {
  for (const { figure, sign, value } of limits) module.call("web_tune_limit", figure, sign, value);
  for (const name of held) module.attempt("web_tune_hold", name);
  const trace = typeof play === "string" ? play : playDemo(module, play, rig);
  const bytes = new TextEncoder().encode(trace);
  return module.askJson("web_tune", bytes, bytes.length, "this run", rig);
}

async function fit(module: Module, { rig, file, view, corner }: FitJob): Promise<unknown> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return module.askJson(
    "web_fit",
    bytes,
    bytes.length,
    file.name,
    rig,
    ...(view ?? [0, 0]),
    corner,
  );
}

async function search(job: TuneJob | FitJob): Promise<void> {
  try {
    const module = await Module.load(url, { worker: { progress } });
    send({ found: (job.kind === "tune" ? tune(module, job) : await fit(module, job)) as Found });
  } catch (error) {
    send({ fault: error instanceof Error ? error.message : String(error) });
  }
}

onmessage = ({ data }: MessageEvent<TuneJob | FitJob>) => void search(data);
