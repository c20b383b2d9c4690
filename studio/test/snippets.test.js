// Pastes the copied code into a program in each language, which prints its camera's rig.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { drop, jib, launch, ROOT, run, saved, scratch, visit } from "./studio.js";

const at = (path) => join(ROOT, path);

const programs = {
  C(code) {
    const main = `#include <jib/files.h>
      int main(void) { jib_rig rig = tuned_rig(); jib_rig_text json = jib_rig_to_json(&rig); puts(json.text); }`;
    const source = scratch("game.c", code + main);
    const flags = ["-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror", `-I${at("include")}`];
    const libraries = [at("build/files/libjib_replay.a"), at("build/libjib.a"), "-lm"];
    run("cc", ...flags, source, ...libraries, "-o", `${source}.out`);
    return run(`${source}.out`);
  },
  Python(code) {
    const source = scratch("game.py", `${code}import json\nprint(json.dumps(camera.get_rig()))`);
    return run("env", `PYTHONPATH=${at("build/python")}`, "/usr/bin/python3", source);
  },
  JavaScript(code) {
    const source = scratch("game.mjs", `${code}console.log(JSON.stringify(camera.rig));`);
    mkdirSync(join(dirname(source), "node_modules"));
    symlinkSync(at("bindings/js"), join(dirname(source), "node_modules/jib2d"));
    return run("node", source);
  },
  "C#"(code) {
    const folder = dirname(scratch("Game.cs", `${code}System.Console.Write(camera.Rig.ToJson());`));
    const project = `<Project Sdk="Microsoft.NET.Sdk">
      <PropertyGroup><OutputType>Exe</OutputType><TargetFramework>net8.0</TargetFramework></PropertyGroup>
      <ItemGroup><Compile Remove="node_modules/**" /><PackageReference Include="Jib2D" Version="*" /></ItemGroup>
      </Project>`;
    const dotnet = ["env", `NUGET_PACKAGES=${folder}/packages`, at("bindings/dotnet/dotnet")];
    const feed = `-p:RestoreSources=${at("build/dotnet/package/release")}`;
    scratch("nuget.config", readFileSync(at("bindings/dotnet/nuget.config")));
    run(...dotnet, "build", scratch("Game.csproj", project), feed, "-o", `${folder}/game`);
    return run(...dotnet, `${folder}/game/Game.dll`);
  },
};

const RIG = {
  offset: [-0.1, 1e-7],
  lead: { from: "velocity", distance: 1e9, analog: true, time: 1 / 3 },
  window: { min: [-1, -2], max: [3, 4], units: "screen" },
  ease: { kind: "spring", sharpness: 6 },
  leash: { radius: 0 },
  shake: { seed: -2147483648 },
  pixel_snap: true,
};

const site = await launch();
after(site.close);

test("copied code makes the same rig", async (t) => {
  const page = await visit(t, site);
  await drop(page, "rig.json", JSON.stringify(RIG));
  const everyKey = (json) => jib("export", "--c", scratch("rig.json", json));
  const expected = everyKey(await saved(page, "#download"));
  await page.click("#pause");
  for (const [language, program] of Object.entries(programs)) {
    await t.test(language, async () => {
      await page.click("#code");
      await page.getByRole("button", { name: language, exact: true }).click();
      await page.click("#copy");
      await page.getByText(`Copied the rig as ${language}.`).waitFor();
      const code = await page.evaluate(() => navigator.clipboard.readText());
      assert.equal(everyKey(program(code)), expected);
    });
  }
});
