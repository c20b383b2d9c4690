// Prints the presets that the studio at an address offers. They come from its WebAssembly.
import { launch } from "./launch.js";

const browser = await launch();
try {
  const page = await browser.newPage();
  await page.goto(process.argv[2]);
  const options = page.locator("#preset option:not([hidden])");
  await options.nth(2).waitFor({ state: "attached", timeout: 120_000 });
  console.log((await options.evaluateAll((all) => all.map(({ value }) => value))).join(" "));
} finally {
  await browser.close();
}
