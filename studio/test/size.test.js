import assert from "node:assert/strict";
import { test } from "node:test";
import { compressedSize } from "./studio.js";

test("the page is under 300 KB compressed", () => {
  assert.ok(compressedSize() < 300_000, `${compressedSize()} bytes`);
});
