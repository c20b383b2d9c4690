// Makes one search, off the page's thread. The page ends this worker to cancel it.
import url from "../../build/web/tuner.wasm?url";
import { explain } from "./faults";
import { Module } from "./module";
import type { FitJob, Found, News, TuneJob } from "./tuner-jobs";

const send = (news: News) => postMessage(news);
let shown = 0;

function progress(share: number): void {
  if (share >= shown + 0.01) send({ share: (shown = share) });
}

function tune(module: Module, { rig, trace, limits, held }: TuneJob): unknown {
  for (const { figure, sign, value } of limits) module.call("web_tune_limit", figure, sign, value);
  for (const name of held) module.attempt("web_tune_hold", name);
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
    send({ fault: explain(error, "The search failed") });
  }
}

onmessage = ({ data }: MessageEvent<TuneJob | FitJob>) => void search(data);
