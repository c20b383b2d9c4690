// Installs the tarball that JIB_TARBALL names outside the checkout, and tries the manual with it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { version } from "jib2d";
import { blocksOf } from "./manual.js";

const game = fs.mkdtempSync(join(tmpdir(), "jib2d-"));
after(() => fs.rmSync(game, { recursive: true }));

function run(command, ...words) {
  const { status, stdout, stderr } = spawnSync(command, words, { cwd: game, encoding: "utf8" });
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

fs.writeFileSync(join(game, "package.json"), '{"type": "module"}');
run("npm", "install", "--offline", "--ignore-scripts", process.env.JIB_TARBALL);
for (const engine of ["phaser", "pixi.js", "three", "@types", "kaplay", "excalibur"])
  fs.symlinkSync(resolve("node_modules", engine), join(game, "node_modules", engine));
const tuned = { offset: [0, -20], ease: { kind: "spring", sharpness: [7, 4] }, "leash.box": null };
fs.writeFileSync(join(game, "hero.json"), JSON.stringify(tuned));
fs.cpSync("../../tests/maps/tiled", game, { recursive: true });
fs.renameSync(join(game, "markup.tmx"), join(game, "cave.tmx"));

function saveBlocks(page) {
  return blocksOf(`${page}.md`).map((code, index) => {
    fs.writeFileSync(join(game, `${page}${index}.js`), code);
    return { file: `${page}${index}.js`, code };
  });
}

const snippets = ["javascript", "engines"].flatMap(saveBlocks);

test("the snippets that need no browser run, and print what their comments say", () => {
  const runnable = snippets.filter(
    ({ code }) =>
      !/"(jib2d\/(canvas|controls|panel|phaser|pixi)|three|kaplay|excalibur)"/.test(code),
  );
  assert.ok(runnable.length > 0);
  for (const { file, code } of runnable) {
    const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(
      ([, text]) => `${text}\n`,
    );
    assert.equal(run("node", file), promised.join(""), code);
  }
});

test("every snippet agrees with the package's types", () => {
  const options = ["--strict", "--checkJs", "--noEmit", "--target", "es2022", "--module"];
  const tsc = (...words) => run(resolve("node_modules/.bin/tsc"), ...options, ...words);
  // Excalibur's own types resolve only as a bundler does.
  const moduleOf = (code) => (code.includes('"excalibur"') ? "preserve" : "nodenext");
  for (const kind of ["nodenext", "preserve"]) {
    const files = snippets.filter(({ code }) => moduleOf(code) === kind).map(({ file }) => file);
    tsc(kind, "--skipLibCheck", ...files);
  }
  const recipes = saveBlocks("recipes").map(({ file }) => file);
  tsc("nodenext", "--skipLibCheck", "--noImplicitAny", "false", ...recipes);
  fs.writeFileSync(
    join(game, "all.ts"),
    ["", "/canvas", "/controls", "/files", "/maps", "/phaser"]
      .map((part) => `export * from "jib2d${part}";`)
      .join("\n"),
  );
  tsc("nodenext", "all.ts");
});

test("the package that npm makes from a git URL is described as this one is", () => {
  const [ours, roots] = [".", "../.."].map((at) =>
    JSON.parse(fs.readFileSync(`${at}/package.json`)),
  );
  const { exports: _exports, files: _files, scripts: _scripts, ...shared } = roots;
  for (const [key, value] of Object.entries(shared)) assert.deepEqual(value, ours[key], key);
  assert.equal(ours.version, version());
});
