import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import * as studio from "./studio.js";

const { drop, jib, notice, pathIn, pathOf, ready, rigOf, scratch, TRACE, type, visit } = studio;
const { linkOf, openRig, RIG } = studio;
const site = await studio.launch();
after(site.close);

const MARKUP = "<img src=x onerror=throw(1)>";

test("traces as people save them give the tool's path", async (t) => {
  const page = await visit(t, site);
  const saved = `\uFEFFMy run\r\n\r\n${TRACE.toUpperCase().replaceAll(",", ";").replaceAll(".", ",")}`;
  const folder = join(studio.ROOT, "traces");
  const examples = readdirSync(folder).filter((name) => name.endsWith(".csv"));
  const traces = [
    saved,
    Buffer.from(saved, "utf16le"),
    ...examples.map((name) => readFileSync(join(folder, name))),
  ];
  for (const trace of traces) {
    assert.match(await drop(page, "run.csv", trace), /^Opened run\.csv/);
    const expected = jib("run", scratch("run.csv", trace), "--rig", "platformer");
    assert.deepEqual(await pathOf(page), pathIn(expected));
  }
});

test("a recording keeps its scene's level, from the tool and back to it", async (t) => {
  const page = await visit(t, site);
  const [file, picture] = [scratch("ruins.csv", ""), scratch("ruins.png", "")];
  const offScreen = ["--fps", "20", "--size", "320x240", "--screenshot", picture];
  jib("play", "--scene", "direction", "--record", file, ...offScreen);
  await drop(page, "ruins.csv", readFileSync(file));
  const expected = pathIn(jib("run", file, "--rig", "platformer"));
  assert.deepEqual(await pathOf(page), expected);
  const again = scratch("again.csv", await studio.saved(page, "#save-trace"));
  assert.deepEqual(pathIn(jib("run", again)), expected);
  const ofMap = "t,x,y,played_in\n0,0,0,cave.tmx\n";
  assert.match(await drop(page, "cave.csv", ofMap), /without its level's rooms/);
});

test("a lift, a talk and hit-stop are replayed, drawn and saved", async (t) => {
  const page = await visit(t, site);
  const [file, picture] = [scratch("keep.csv", ""), scratch("keep.png", "")];
  const offScreen = ["--fps", "20", "--size", "320x240", "--screenshot", picture];
  jib("play", "--seconds", "52", "--record", file, ...offScreen);
  await drop(page, "keep.csv", readFileSync(file));
  const expected = pathIn(jib("run", file));
  assert.deepEqual(await pathOf(page), expected);
  const again = await studio.saved(page, "#save-trace");
  assert.deepEqual(pathIn(jib("run", scratch("again.csv", again))), expected);
  const [header, ...rows] = again.split("\n").map((line) => line.split(","));
  const timeOf = (column) => Number(rows.findLast((row) => row[header.indexOf(column)])?.[0]);
  for (const column of ["ground_vy", "inset_bottom", "time_scale", "shake_pixels", "shot_waits"])
    assert.ok(header.includes(column) && timeOf(column) > 30, column);

  await page.click("#pause");
  await studio.pictureAt(page, timeOf("continue_shots") - 0.2);
  await page.locator("#guide-names").getByText("insets").waitFor();
  const foot = await page.locator("#canvas").evaluate((canvas) => {
    const copy = new OffscreenCanvas(1, 1).getContext("2d");
    copy.drawImage(canvas, canvas.width / 2, canvas.height - 4, 1, 1, 0, 0, 1, 1);
    return [...copy.getImageData(0, 0, 1, 1).data];
  });
  assert.ok(foot[0] > 50 && foot[1] < 50, `the tinted text box, and not ${foot}`);
});

test("blend.curve has a list of its curves", async (t) => {
  const page = await visit(t, site);
  await page.getByRole("searchbox").fill("curve");
  await page.locator("[data-key='blend.curve'] select").selectOption("linear");
  assert.equal((await rigOf(page)).blend.curve, "linear");
});

test("traces at the ends of the legal range are shown", async (t) => {
  const page = await visit(t, site);
  const traces = [
    "t,x,y\n5,1,2\n",
    "t,x,y\n-3,,\n1e9,,\n",
    "t,x,y\n999999999999990,1e15,-1e15\n1e15,1e15,-1e15\n",
    "t,x,y,zoom\n0,1e-300,0,1e-15\n1e-300,2e-300,0,1e15\n",
    "t,x,y,view_width,view_height\n0,0,0,1e6,1\n1,5,5,1,1e6\n",
  ];
  for (const trace of traces) {
    assert.equal(await drop(page, "run.csv", trace), "Opened run.csv.");
    const expected = jib("run", scratch("run.csv", trace), "--rig", "platformer");
    assert.deepEqual(await pathOf(page), pathIn(expected));
  }
});

function refusal(name, contents) {
  const file = scratch(name, contents);
  const words = name.endsWith(".json") ? [scratch("good.csv", TRACE), "--rig", file] : [file];
  try {
    jib("run", ...words);
  } catch ({ stderr }) {
    return stderr.split(`${dirname(file)}/`)[1].trim();
  }
  assert.fail(`the tool took ${name}`);
}

test("a bad file gives the tool's message, and keeps the rig and the run", async (t) => {
  const page = await visit(t, site);
  await openRig(page);
  await drop(page, "run.csv", TRACE);
  await type(page, "lead.sharpness", "7");
  const before = [await rigOf(page), await pathOf(page)];
  const files = {
    "typo.json": '{\n"ease": {"sharpnes": 3}}',
    "range.json": '{"leash": {"radius": -1}}',
    "cut.json": '{"ease": {',
    "deep.json": "[".repeat(60000),
    "large.json": `{}${" ".repeat(70000)}`,
    "empty.json": "",
    "empty.csv": "",
    "late.csv": `${TRACE}7,nan,0,\n`,
    "bounds.csv": "t,x,y,bounds_x,bounds_width\n0,0,0,5,0\n",
    "picture.png": Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff, 0xfe]),
  };
  for (const [name, contents] of Object.entries(files))
    assert.equal(await drop(page, name, contents), refusal(name, contents));
  assert.match(
    await drop(page, "long.csv", `t,x,y\n${"0,0,0\n".repeat(216001)}`),
    /at most 216000 rows/,
  );
  assert.deepEqual([await rigOf(page), await pathOf(page)], before);
});

test("a workbook, a saved path and another program's JSON are called what they are", async (t) => {
  const page = await visit(t, site);
  await drop(page, "run.csv", TRACE);
  const files = [
    ["runs.xlsx", Buffer.from("PK\x03\x04\x14\0\0\0"), /is a workbook/],
    ["path.csv", await studio.saved(page, "#save-path"), /^path\.csv.* path/],
    ["package.json", readFileSync(join(studio.ROOT, "studio/package.json")), /not a rig file/],
  ];
  for (const [name, contents, cause] of files)
    assert.match(await drop(page, name, contents), cause);
  assert.equal(await page.textContent("#runs"), "run.csv");
});

test("a link carries the rig and the settings; a bad one names its fault", async (t) => {
  const sender = await visit(t, site);
  await openRig(sender);
  await sender.selectOption("#scene", "grid");
  await sender.click("#players");
  await studio.setView(sender, 320, 180);
  const link = await linkOf(sender);

  const page = await visit(t, site);
  await page.goto("about:blank");
  await page.goto(link);
  await ready(page);
  const boxes = ["#scene", "#width", "#height"].map((box) => page.inputValue(box));
  assert.deepEqual(await Promise.all(boxes), ["grid", "320", "180"]);
  assert.equal(await page.getAttribute("#players", "aria-pressed"), "true");
  assert.deepEqual(await rigOf(page), RIG);
  const faults = [
    ...[-1, -9, link.indexOf("rig=") + 5, link.indexOf("scene=") + 8, link.indexOf("#") + 4].map(
      (end) => [link.slice(0, end), "is cut short"],
    ),
    [`${link}).`, "was damaged"],
    [`${site.url}#rig=%E0%A4`, "is cut short"],
    [`${site.url}#scene=moon&rig={}`, "no scene is named"],
    [`${site.url}#view=0x9&rig={}`, "view must be"],
  ];
  for (const [bad, fault] of faults) {
    await page.click("#notice button");
    await page.goto(bad);
    assert.match(await notice(page), new RegExp(`^link: .*${fault}.*\\nYour rig is unchanged`));
  }
  assert.deepEqual(await rigOf(page), RIG);
  await page.click("#undo");
  assert.equal(await studio.saved(page, "#download"), jib("presets", "platformer"));
});

test("a rig keeps its $schema", async (t) => {
  const page = await visit(t, site);
  const rig = { $schema: '../my "schemas"/rig.json', ...RIG };
  await drop(page, "mine.json", Buffer.from(`\uFEFF${JSON.stringify(rig)}`, "utf16le"));
  await type(page, "lead.sharpness", "9");
  await studio.reload(page);
  assert.deepEqual(await rigOf(page), { ...rig, lead: { ...RIG.lead, sharpness: 9 } });
});

test("with no clipboard or storage, the page says so and carries on", async (t) => {
  const before = () => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, { get });
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  };
  const page = await visit(t, site, { ...studio.SMALL, before });
  await page.selectOption("#preset", "locked");
  assert.match(await notice(page), /would not store your rig/);
  assert.match(await drop(page, "run.csv", TRACE), /^Opened.*would not store run\.csv/);
  const path = await pathOf(page);
  await drop(page, "still.csv", "t,x,y\n0,0,0\n");
  await page.selectOption("#runs", { label: "run.csv" });
  await page.locator("#caption", { hasText: "run.csv" }).waitFor();
  assert.deepEqual(await pathOf(page), path);
  await page.click("#share");
  await page.getByText("withholds its clipboard").waitFor();
  assert.match(await page.inputValue("#snippet"), /#.*rig=/);
});

test("damaged saved work gives a message and a working page", async (t) => {
  const page = await visit(t, site);
  await page.addInitScript(() => sessionStorage.setItem("jib-studio", '{"slots": [{"rig": 5}]}'));
  await page.reload();
  assert.match(await notice(page), /could not be restored, as it is damaged\.$/);
  await ready(page);
  assert.deepEqual(await rigOf(page), JSON.parse(jib("presets", "platformer")));
});

test("markup in a file, its name or a link stays text", async (t) => {
  const page = await visit(t, site);
  assert.ok((await drop(page, "key.json", `{"${MARKUP}": 1}`)).includes(MARKUP));
  assert.ok((await drop(page, "cell.csv", `t,x,y\n0,${MARKUP},0\n`)).includes(MARKUP));
  await drop(page, `${MARKUP}.json`, "{}");
  assert.equal(await page.textContent("#label-0"), MARKUP);
  await page.click("#notice button");
  await page.goto(`${site.url}#scene=${MARKUP}`);
  assert.ok((await notice(page)).includes(MARKUP));
  await drop(page, `${MARKUP}.csv`, TRACE);
  assert.equal(await page.locator("#runs").textContent(), `${MARKUP}.csv`);
  assert.equal(await page.locator("img[src=x]").count(), 0);
});

test("Undo takes back all that a link changed", async (t) => {
  const page = await visit(t, site);
  await studio.setView(page, 400, 300);
  const look = async () => [
    await page.inputValue("#scene"),
    await page.inputValue("#width"),
    await rigOf(page),
  ];
  const before = await look();
  for (const rig of [RIG, before[2]]) {
    await page.goto(`${site.url}#view=320x180&scene=grid&rig=${JSON.stringify(rig)}`);
    await studio.until(async () => (await page.inputValue("#scene")) === "grid");
    for (const [button, wanted] of [
      ["#undo", before],
      ["#redo", ["grid", "320", rig]],
      ["#undo", before],
    ]) {
      await page.click(button);
      assert.deepEqual(await look(), wanted);
    }
  }
});

test("a failure of the browser's is told in plain words", studio.DEVTOOLS, async (t) => {
  const page = await visit(t, site);
  const unfetched = /^Part of the studio could not be downloaded\. Check the connection/;
  await page.route(/map-host|tuner-worker/, (route) => route.abort());
  assert.match(await drop(page, "a.tmx", "<map/>"), unfetched);
  await page.route(/tuner/, (route) => route.abort());
  await page.click("#notice button");
  await page.click("#auto-tune");
  assert.match(await notice(page), unfetched);

  await drop(page, "run.csv", TRACE);
  await page.evaluate(() => {
    Blob.prototype.arrayBuffer = () => Promise.reject(new DOMException("raw", "NotFoundError"));
  });
  await page.click("#notice button");
  await page.click("#take");
  assert.equal(await notice(page), "That could not be done: a file has been moved or deleted.");
});

test("a trace that the tool warns of opens with that warning", async (t) => {
  const page = await visit(t, site);
  const rows = Array.from({ length: 20 }, (_, row) => `${16 * row},${row},0,1\n`).join("");
  const news = await drop(page, "run.csv", `t,x,y,is_grounded\n${rows}`);
  assert.match(news, /^Opened run\.csv\..*did you mean grounded.*\n.*milliseconds/);
});
