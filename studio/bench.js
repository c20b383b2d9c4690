// Prints the studio's rows of `make bench`.
import { compressedSize, LAPTOP, launch, passFrames, untilClock, visit } from "./test/studio.js";

const FRAME_SECONDS = 1 / 60;
const [ROUNDS, FRAMES] = [3, 60];

/** The main thread's CPU seconds for a frame, in the best round. */
async function frameTime(page, devtools) {
  const busy = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value;
  };
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const before = await busy();
    await passFrames(page, FRAMES);
    rounds.push(((await busy()) - before) / FRAMES);
  }
  return Math.min(...rounds);
}

/** Moves a slider on every frame from now on. */
function dragForEver(track) {
  const move = (time) => {
    track.valueAsNumber = track.max * (0.3 + 0.2 * Math.sin(time / 300));
    track.dispatchEvent(new Event("input"));
    requestAnimationFrame(move);
  };
  move(0);
}

const site = await launch();
const page = await visit({ after() {} }, site, LAPTOP);
const devtools = await page.context().newCDPSession(page);
await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
const nanoseconds = {};
await page.selectOption("#compare", "rigs");
for (const scene of await page.locator("#scene option").allTextContents()) {
  await page.selectOption("#scene", scene);
  await untilClock(page, 1);
  nanoseconds[`studio-frame-${scene}`] = (await frameTime(page, devtools)) * 1e9;
}
await page.selectOption("#scene", "platformer");
await untilClock(page, 10);
await page.getByRole("slider", { name: "ease.sharpness x" }).evaluate(dragForEver);
nanoseconds["studio-frame-dragging"] = (await frameTime(page, devtools)) * 1e9;
await site.close();

const ratios = {
  "studio-frame-vs-60-fps": Math.max(...Object.values(nanoseconds)) / 1e9 / FRAME_SECONDS,
  "studio-size-vs-300-kb": compressedSize() / 300_000,
};
console.log(JSON.stringify({ ratios, nanoseconds }));
