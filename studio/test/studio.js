// The built page in a browser, and what a user does with it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium, firefox } from "playwright-core";
import { preview } from "vite";

export const ROOT = join(import.meta.dirname, "../..");
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const SMALL = { viewport: { width: 1000, height: 600 } }; // quicker to draw
export const PHONE = { viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true };

const folder = mkdtempSync(join(tmpdir(), "jib-studio-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

const inFirefox = process.env.STUDIO_BROWSER === "firefox";

/** A test's options, if it needs Chromium's DevTools: for real touches, or a real drop. */
export const DEVTOOLS = { skip: inFirefox && "needs Chromium's DevTools" };

const which = (name) => run("sh", "-c", `command -v ${name}`).trim();

const chromiumOptions = () => ({
  executablePath: process.env.CHROMIUM ?? which("chromium"),
  args: ["--disable-gpu", "--disable-quic"],
});

/** Firefox is the stock one, driven by WebDriver BiDi. */
function startBrowser() {
  if (inFirefox)
    return firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? which("firefox-esr"),
      firefoxUserPrefs: { "dom.events.testing.asyncClipboard": true },
    });
  return chromium.launch(chromiumOptions());
}

/** A tab of a browser with a profile on disk, which lets pages write files with no prompt. */
export async function visitWithProfile(t, site) {
  const profile = mkdtempSync(join(folder, "profile-"));
  const settings = { default_content_setting_values: { file_system_write_guard: 1 } };
  mkdirSync(join(profile, "Default"));
  writeFileSync(join(profile, "Default/Preferences"), JSON.stringify({ profile: settings }));
  const context = await chromium.launchPersistentContext(profile, {
    ...chromiumOptions(),
    ...SMALL,
  });
  return openIn(t, site, context);
}

/** Serves the page from a folder, as GitHub Pages would. */
export async function launch() {
  const root = join(ROOT, "studio");
  const server = await preview({ root, base: "/jib/", preview: { host: "127.0.0.1", port: 0 } });
  const browser = await startBrowser();
  return {
    url: server.resolvedUrls.local[0],
    browser,
    close: () => Promise.all([browser.close(), server.close()]),
  };
}

export async function ready(page) {
  await page.locator("#clock", { hasText: "s" }).waitFor();
}

/** A first visit; `before` runs in the page ahead of its scripts. The test fails if the page
 * throws, or asks any other site for anything. */
export async function visit(t, site, { before, ...options } = SMALL) {
  const permissions = inFirefox ? [] : ["clipboard-read", "clipboard-write"];
  return openIn(t, site, await site.browser.newContext({ permissions, ...options }), before);
}

async function openIn(t, site, context, before) {
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().includes(site.url) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  if (before) await page.addInitScript(before);
  await page.goto(site.url);
  await ready(page);
  return page;
}

export function run(program, ...words) {
  return execFileSync(program, words, { encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
}

export const jib = (...words) => run(join(ROOT, "build/jib"), ...words);

export function scratch(name, contents) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** Another tab of the same browser. */
export async function newTab(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await ready(tab);
  return tab;
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

/** Drops a file on the page, and returns the message that follows. */
export async function drop(page, name, contents) {
  await page.evaluate(
    ([name, base64]) => {
      const dataTransfer = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      dataTransfer.items.add(new File([bytes], name));
      document.querySelector("#notice button").click();
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [name, Buffer.from(contents).toString("base64")],
  );
  return notice(page);
}

/** A file or folder on disk, which comes with its handle. It needs DEVTOOLS. */
export async function dropReal(page, path) {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
}

/** Gives the page these files together, each a name and its contents. Returns as drop() does. */
export async function give(page, files) {
  await page.locator("#notice button").first().dispatchEvent("click");
  await page.setInputFiles(
    "#file",
    Object.entries(files).map(([name, contents]) => scratch(name, contents)),
  );
  return notice(page);
}

export const runsOf = (page) => page.locator("#runs option").allTextContents();
export const sceneOf = (page) => page.locator("#scene option:checked").textContent();

export async function replay(page, label) {
  await page.click("#demo");
  await page.locator("#demo[aria-pressed=true]").waitFor();
  await page.selectOption("#runs", { label });
  await page.locator("#caption").getByText(label, { exact: true }).waitFor();
}

/** Stops the run on show at a time, and returns the game's picture. */
export async function pictureAt(page, seconds) {
  await page.locator("#scrub").evaluate((scrub, seconds) => {
    scrub.value = seconds;
    scrub.dispatchEvent(new Event("input"));
  }, seconds);
  await passFrames(page, 3);
  return page.locator("#canvas").evaluate((canvas) => canvas.toDataURL());
}

/** The keys in the browser's database that start so. */
export function storedKeys(page, prefix) {
  return page.evaluate(async (prefix) => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("keyval-store"));
    const keys = await done(database.transaction("keyval").objectStore("keyval").getAllKeys());
    return keys.filter((key) => key.startsWith(prefix));
  }, prefix);
}

/** For `before`: each frame is the longest step that a game takes. */
export function longFrames() {
  let now = 0;
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => request(() => draw((now += 50)));
}

export const notice = (page) => page.locator("#notice:visible p").textContent();

/** Playwright is not told of Firefox's downloads, so there the file is read from its link. */
export async function saved(page, button) {
  if (inFirefox) {
    const href = await page.evaluate((button) => {
      let href;
      HTMLAnchorElement.prototype.click = function () {
        href = this.href;
      };
      document.querySelector(button).click();
      return href;
    }, button);
    return page.evaluate(async (href) => (await fetch(href)).text(), href);
  }
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFileSync(await download.path(), "utf8");
}

export async function linkOf(page) {
  await page.click("#share");
  await page.getByText("Copied a link").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** A rig for tests to count on, whatever becomes of the presets. */
export const RIG = {
  version: 1,
  lead: { from: "motion", distance: [120, 0], sharpness: 2.5 },
  window: { min: [-45, -65], max: [40, 60] },
  ease: { sharpness: 6 },
};

export const openRig = (page, rig = RIG) => drop(page, "mine.json", JSON.stringify(rig));

export const rigOf = async (page) => JSON.parse(await saved(page, "#download"));

/** The t, x and y of each row of a CSV. */
export function pathIn(csv) {
  const rows = csv.trim().split("\n").slice(1);
  return rows.map((row) => row.split(",").slice(0, 3).map(Number));
}

export const pathOf = async (page) => pathIn(await saved(page, "#save-path"));

export const sliderOf = (page, name) => page.getByRole("slider", { name, exact: true });
export const boxOf = (page, name) => page.getByRole("textbox", { name, exact: true });

/** The point this share of the way across an element. */
export async function pointOn(locator, share) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width * share, y + height / 2];
}

export async function measured(page) {
  await passFrames(page, 2);
  await page.locator("#measures[aria-busy=false]").waitFor();
}

export async function figureOf(page, key) {
  await measured(page);
  return Number((await page.textContent(`[data-figure=${key}] b`)).replaceAll(",", ""));
}

export async function setView(page, width, height) {
  for (const [box, side] of [
    ["#width", width],
    ["#height", height],
  ])
    await enter(page.locator(box), String(side));
}

export async function record(page, seconds) {
  await page.click("#record");
  await untilClock(page, seconds);
  await page.click("#record");
  await page.locator("#take[aria-pressed=true]").waitFor();
}

/** Presses a key's slider this share of the way along. */
export async function slide(page, name, share) {
  await page.mouse.click(...(await pointOn(sliderOf(page, name), share)));
}

/** By keys: in Firefox, a box that Playwright fills reports no change. */
export async function enter(box, text) {
  const { keyboard } = box.page();
  await box.evaluate((it) => [it.focus(), it.select()]);
  await (text ? keyboard.type(text) : keyboard.press("Delete"));
  await keyboard.press("Enter");
}

export const type = (page, name, text) => enter(boxOf(page, name), text);

/** In Firefox, Playwright's double click is two single ones. */
export async function doubleClick(page, button) {
  if (!inFirefox) return page.dblclick(button, { delay: 40 });
  await page.click(button);
  await page.dispatchEvent(button, "click", { detail: 2 });
}

export async function until(holds) {
  for (const end = Date.now() + 30_000; !(await holds()); await setTimeout(50))
    assert.ok(Date.now() < end, `never true: ${holds}`);
}

export function passFrames(page, count) {
  return page.evaluate(async (count) => {
    while (count-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

export async function untilClock(page, seconds) {
  await passFrames(page, 2); // the clock may have just been set back
  const passed = (seconds) => parseFloat(document.querySelector("#clock").textContent) >= seconds;
  await page.waitForFunction(passed, seconds, { timeout: 90_000 });
}

/** Six seconds of running, jumping and turning back, at an uneven frame rate. */
export const TRACE = `t,x,y,trauma\n${Array.from({ length: 360 }, (_, i) => {
  const t = i / 60 + (i % 3) / 500;
  return `${t},${400 * Math.sin(t)},${-90 * Math.abs(Math.sin(2.3 * t))},${i === 99 ? 0.5 : ""}\n`;
}).join("")}`;

/** `rows` frames of a target that swings from side to side. */
export const longTrace = (rows) =>
  `t,x,y\n${Array.from({ length: rows }, (_, i) => `${i / 50},${Math.round(300 * Math.sin(i / 50))},0\n`).join("")}`;

/** Of all that the page loads but the tuner and the map readers, which come on demand. Each file is
 * gzipped, as a server would. */
export function compressedSize() {
  const built = join(ROOT, "build/studio");
  const files = [
    "index.html",
    ...readdirSync(join(built, "assets"))
      .filter((name) => !/^(tuner|map-host|map-loader)/.test(name))
      .map((name) => `assets/${name}`),
  ];
  return files.reduce((sum, name) => sum + gzipSync(readFileSync(join(built, name))).length, 0);
}
