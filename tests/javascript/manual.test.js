import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { Game, version } from "fourfold";

import { root } from "./support.js";

const contentsOf = (path) => readFileSync(new URL(path, root), "utf8");

test("each example of the manual prints what its comments say", () => {
  const examples = [...contentsOf("docs/javascript.md").matchAll(/```js\n(.*?)```/gs)];
  assert.ok(examples.length >= 4);
  for (const [, code] of examples) {
    const words = ["--input-type=module", "--eval", code];
    const done = spawnSync(process.execPath, words, { cwd: root, encoding: "utf8" });
    const said = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(
      ([, line]) => `${line}\n`,
    );
    assert.equal(done.stdout + done.stderr, said.join(""));
  }
});

test("every key of the state has a type", () => {
  const types = contentsOf("bindings/javascript/src/types.ts").match(/interface State .*/s)[0];
  const keys = Object.getOwnPropertyNames(Object.getPrototypeOf(Game.prototype));
  assert.ok(keys.includes("fen"));
  const untyped = keys.filter((key) => key !== "constructor" && !types.includes(`\n  ${key}: `));
  assert.deepEqual(untyped, []);
});

test("the package has the library's version", () => {
  assert.equal(JSON.parse(contentsOf("package.json")).version, version);
});

test("the script is small, and can stand inside a page", () => {
  const script = contentsOf("build/npm/fourfold.js");
  assert.ok(gzipSync(script).length < 200000, `${gzipSync(script).length} bytes gzipped`);
  assert.doesNotMatch(script, /<\/script|<!--/i);
});
