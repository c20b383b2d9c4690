// Takes the manual's pictures of the studio and of `jib report --html`.
//   node pictures.js FOLDER
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as studio from "./test/studio.js";

const folder = process.argv[2];
const site = await studio.launch();

const page = await studio.visit({ after() {} }, site, { viewport: { width: 1440, height: 860 } });
await studio.untilClock(page, 10);
await page.click("#pause");
await studio.type(page, "ease.sharpness x", "3");
await page.locator("[data-key='window.min']").evaluate((key) => key.scrollIntoView());
await studio.pictureAt(page, 8.2);
await studio.measured(page);
await page.screenshot({ path: join(folder, "studio.png") });

const report = studio.scratch("report.html", "");
const demo = join(studio.ROOT, "tests/cli/platformer-demo.csv");
studio.jib("report", demo, "--rig", "smooth", "--rig", "platformer", "--html", report);
await page.setViewportSize({ width: 1040, height: 1000 });
await page.goto(pathToFileURL(report).href);
await page.getByText("Paths over the level").evaluate((heading) => {
  heading.scrollIntoView();
  scrollBy(0, -12);
});
await page.screenshot({ path: join(folder, "report.png") });
await site.close();
