// The files that scripts/package writes.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv";
import { clickButton, getCaption, openHost, serve } from "./support/index.js";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

test("the JSON Schema accepts every stored scenario and ring vector, and rejects what the module rejects", () => {
  const validate = new Ajv({ validateFormats: false, allowUnionTypes: true }).compile(readJson("package/scenario.schema.json"));
  const stored = readdirSync("tests/stored").filter((name) => name !== "links.json").map((name) => readJson(`tests/stored/${name}`));
  for (const scenario of [...stored, ...readJson("tests/vectors/ring.json").cases.map((vector) => vector.scenario)]) {
    assert.ok(validate(scenario), JSON.stringify(validate.errors));
  }
  for (const fields of [{ nodes: undefined }, { vnode: 3 }, { schemes: ["rung"] }, { schemes: [{ kind: "maglev", probes: 3 }] }, { steps: [{ drop: "a" }] }]) {
    assert.equal(validate({ nodes: ["a"], ...fields }), false, JSON.stringify(fields));
  }
});

test("the package draws a figure, and can be imported where there is no DOM", async (t) => {
  const page = await openHost(t, "<ring-scope></ring-scope>", { on: await serve({ directories: { "/lib/": "package" } }), module: "/lib/ringscope.js" });
  await clickButton(page, "Add node");
  assert.match(await getCaption(page), /^DB6 joins/);
  assert.equal(typeof (await import("ringscope")).compare, "function");
});
