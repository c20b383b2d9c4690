import assert from "node:assert/strict";
import { after, test } from "node:test";
import { boxOf, drop, jib, launch, rigOf, visit } from "./studio.js";

const site = await launch();
after(site.close);

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const valuesOf = (page) =>
  page.locator("#game-form input").evaluateAll((all) => all.map((box) => Number(box.value)));

test("the presets for games come first", async (t) => {
  const page = await visit(t, site);
  const group = page.locator("#preset optgroup").first();
  assert.equal(await group.getAttribute("label"), "For games");
  assert.equal(await group.locator("option").first().textContent(), "platformer");
});

test("the form makes the tool's rig, and names a bad box", async (t) => {
  const page = await visit(t, site);
  await page.click("#my-game");
  const typed = {
    "Game's view width": "1920",
    "Game's view height": "1080",
    "Body width": "1",
    "Body height": "2",
    "Run speed": "fast",
    "Jump height": "4",
    "Fall speed": "30",
    "Units per pixel": "1/64",
  };
  for (const [name, text] of Object.entries(typed)) await boxOf(page, name).fill(text);
  await press(page, "Make rig");
  assert.match(await page.locator("#game-form [role=alert]").textContent(), /^Run speed must be/);
  await boxOf(page, "Run speed").fill("9");
  await press(page, "Make rig");
  const options =
    "--view 1920x1080 --body 1x2 --run-speed 9 --jump-height 4 --fall-speed 30 --units-per-pixel 1/64";
  assert.deepEqual(
    await rigOf(page),
    JSON.parse(jib("presets", "platformer", ...options.split(" "))),
  );
  assert.equal(await page.inputValue("#width"), "1920");
  await page.click("#undo");
  assert.deepEqual(await rigOf(page), JSON.parse(jib("presets", "platformer")));
});

test("the form fills itself from a trace in metres, past a dash and a teleport", async (t) => {
  const page = await visit(t, site);
  const rows = Array.from({ length: 600 }, (_, i) => {
    const x = (8 * i) / 60 + Math.min(Math.max(i - 100, 0), 10);
    const hop = (i % 100) / 60;
    const y =
      Math.max(0, 12 * hop * (1 - hop)) - (Math.max(i - 570, 0) * 25) / 60 - (i > 280 ? 50 : 0);
    const first = i === 0 ? '1280,720,1,"{""zoom.start"":32}"' : ",,,";
    return `${i / 60},${x},${y},1,2,${first}`;
  });
  await drop(
    page,
    "mine.csv",
    ["t,x,y,width,height,view_width,view_height,y_up,tune", ...rows].join("\n"),
  );
  await page.click("#my-game");
  await press(page, "Fill from the run");
  assert.deepEqual(await valuesOf(page), [1280, 720, 1, 2, 8, 3, 25, 1 / 32]);
});
