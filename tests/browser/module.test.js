import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { callModule, getReport, openHost, showScenario, waitUntilIdle } from "./support/index.js";

/** Checks every value that `expected` holds, and counts them. */
function assertIncludes(actual, expected, path) {
  if (typeof expected === "number") assert.ok(Math.abs(actual - expected) < 1e-9, `${path}: ${actual} is not ${expected}`);
  else if (!expected || typeof expected !== "object") assert.equal(actual, expected, path);
  else {
    if (Array.isArray(expected)) assert.equal(actual.length, expected.length, path);
    const field = (name) => (name === "arcCount" ? actual.arcs.length : actual[name]);
    return Object.entries(expected).reduce((sum, [name, value]) => sum + assertIncludes(field(name), value, `${path}.${name}`), 0);
  }
  return 1;
}

const { cases } = JSON.parse(await readFile("tests/vectors/ring.json"));

test("every ring vector gives its report through compare", async (t) => {
  const page = await openHost(t, "");
  let answers = 0;
  for (const { name, scenario, report } of cases) answers += assertIncludes(await callModule(page, "compare", scenario), report, name);
  assert.deepEqual([cases.length, answers], [30, 3069]);
});

test("every ring vector gives its report in a fresh element", async (t) => {
  const page = await openHost(t, "<ring-scope></ring-scope>");
  for (const { name, scenario, report } of cases) {
    await page.reload();
    await waitUntilIdle(page);
    await showScenario(page, scenario);
    assertIncludes(await getReport(page), report, name);
  }
});

test("every answer recorded from a real system comes back from locate", async (t) => {
  // The native tests write this file, from tests/vectors.
  const recorded = JSON.parse(await readFile("target/vector-cases.json"));
  const page = await openHost(t, "");
  let answers = 0;
  for (const { name, scenario, keys, nodes } of recorded) {
    assert.deepEqual((await callModule(page, "locate", scenario, keys)).map((place) => place.node), nodes, name);
    answers += keys.length;
  }
  assert.ok(answers > 20_000, `${answers}`);
});

test("bad input rejects with its path and reason", async (t) => {
  const page = await openHost(t, "");
  await assert.rejects(callModule(page, "compare", { nodes: ["a"], steps: [{ remove: "DB9" }] }), /Error: steps\[0\]\.remove: there is no node named "DB9"/);
  await assert.rejects(callModule(page, "compare", { nodes: ["a"], vnodes: 10_001 }), /exceeds the limit of 10,000/);
  await assert.rejects(callModule(page, "compare", undefined), /expected an object/);
  await assert.rejects(callModule(page, "locate", { nodes: ["a"] }, [7]), /keys\[0\]: the keys must be a list of strings/);
});

test("a long computation runs in the worker", async (t) => {
  const page = await openHost(t, "");
  const { schemes } = await callModule(page, "compare", { nodes: ["a"], keys: { count: 5_000_000 }, steps: [{ add: "b" }] });
  assert.ok(Math.abs(schemes[0].movedKeys / 5e6 - schemes[0].moved) < 0.001);
  assert.equal(page.workers().length, 1);
});

test("a place has its key, position, replicas and shard", async (t) => {
  const page = await openHost(t, "");
  const scenario = { nodes: [{ name: "a", at: [0] }, { name: "b", at: [2146276609] }, { name: "c", at: [4e9] }], replicas: 2 };
  assert.deepEqual(await callModule(page, "locate", scenario, ["user:1", "database1#1"]), [
    { key: "user:1", position: "2146276609", node: "b", replicas: ["b", "c"] },
    { key: "database1#1", position: "166363387", node: "b", replicas: ["b", "c"] },
  ]);
  assert.deepEqual(await callModule(page, "locate", { nodes: [] }, ["user:1"]), [{ key: "user:1", position: "2146276609", node: null, replicas: [] }]);
  const slots = await callModule(page, "locate", { nodes: ["a"], schemes: ["redis-cluster"] }, ["foo", '"\n{foo}']);
  assert.deepEqual(slots.map(({ key, shard }) => [key, shard]), [["foo", 12182], ['"\n{foo}', 12182]]);
});
