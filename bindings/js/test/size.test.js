import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

function bundle(names) {
  const stdin = { contents: `export { ${names} } from "jib2d";`, resolveDir: "." };
  const options = { bundle: true, minify: true, format: "esm", write: false, metafile: true };
  const { metafile, outputFiles } = buildSync({ stdin, ...options });
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs);
  const files = inputs.filter(([, input]) => input.bytesInOutput > 0).map(([name]) => name);
  return { files: files.join(), bytes: gzipSync(outputFiles[0].contents, { level: 9 }).length };
}

test("a game that imports Camera downloads at most 70 KB, and none of the optional parts", () => {
  const { files, bytes } = bundle("Camera");
  assert.ok(bytes <= 70_000, `${bytes} bytes`);
  assert.match(files, /core\.binary/);
  assert.doesNotMatch(files, /pane|level|grid|split|tick|help|files|maps/);
});

test("a game that builds a level downloads no reader of files", () => {
  assert.doesNotMatch(bundle("Camera, Level").files, /files|maps/);
  assert.match(bundle("Grid").files, /grid\.binary/);
});
