// The built page in Chromium, and what a user does with it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { preview } from "vite";

export const ROOT = join(import.meta.dirname, "../..");
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true };

const folder = mkdtempSync(join(tmpdir(), "jib-studio-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** Serves the page from a folder, as GitHub Pages would. CHROMIUM names another browser. */
export async function launch() {
  const root = join(ROOT, "studio");
  const server = await preview({ root, base: "/jib/", preview: { host: "127.0.0.1", port: 0 } });
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? run("sh", "-c", "command -v chromium").trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  return {
    url: server.resolvedUrls.local[0],
    browser,
    close: () => Promise.all([browser.close(), server.close()]),
  };
}

export async function ready(page) {
  await page.locator("#clock", { hasText: "s" }).waitFor();
}

/** A first visit. The test fails if the page throws, or asks any other site for anything. */
export async function visit(t, site, options = LAPTOP) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await site.browser.newContext({ permissions, ...options });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().includes(site.url) || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(site.url);
  await ready(page);
  return page;
}

export function run(program, ...words) {
  return execFileSync(program, words, { encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
}

export const jib = (...words) => run(join(ROOT, "build/jib"), ...words);

export function scratch(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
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

export const notice = (page) => page.locator("#notice:visible p").textContent();

export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFileSync(await download.path(), "utf8");
}

export const rigOf = async (page) => JSON.parse(await saved(page, "#download"));

/** The t, x and y of each row of a CSV. */
export function pathIn(csv) {
  const rows = csv.trim().split("\n").slice(1);
  return rows.map((row) => row.split(",").slice(0, 3).map(Number));
}

export const pathOf = async (page) => pathIn(await saved(page, "#save-path"));

/** Presses a key's slider this share of the way along. */
export async function slide(page, name, share) {
  const track = page.getByRole("slider", { name, exact: true });
  const { width, height } = await track.boundingBox();
  await track.click({ position: { x: width * share, y: height / 2 } });
}

export async function type(page, name, text) {
  const field = page.getByRole("textbox", { name, exact: true });
  await field.fill(text);
  await field.press("Enter");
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

/** Of all that the page loads, each file gzipped as a server would. */
export function compressedSize() {
  const built = join(ROOT, "build/studio");
  const files = [
    "index.html",
    ...readdirSync(join(built, "assets")).map((name) => `assets/${name}`),
  ];
  return files.reduce((sum, name) => sum + gzipSync(readFileSync(join(built, name))).length, 0);
}
