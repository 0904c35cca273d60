import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { clickButton, getButton, getReport, getScenario, getTextbox, openApp, pasteConfiguration } from "./support/index.js";

const readSample = (name) => readFile(`tests/samples/${name}`, "utf8");

async function paste(page, text) {
  await clickButton(page, "Presets");
  await pasteConfiguration(page, text);
}

test("a configuration is shown first, and its hosts stay private until shared", async (t) => {
  const page = await openApp(t);
  const opening = await getScenario(page);
  await paste(page, await readSample("nginx.conf"));
  await page.getByRole("status").filter({ hasText: "nginx upstream cache, line 6: 3 nodes." }).waitFor();
  await page.getByRole("row", { name: "unix:/run/cache.sock" }).waitFor();
  assert.deepEqual(await getScenario(page), opening);

  await clickButton(page, "Use these nodes");
  await clickButton(page, "Add node");
  const { nodes, schemes } = await getScenario(page);
  assert.deepEqual([nodes[0], schemes], [{ name: "cache-1.corp.example:8080", weight: 2 }, ["nginx"]]);
  assert.doesNotMatch(page.url(), /\bs=/);
  assert.equal(await page.evaluate(() => localStorage.length + sessionStorage.length), 0);
  await page.getByText("These nodes are private").waitFor();

  await clickButton(page, "Share");
  await clickButton(page, "Share the host names");
  const reader = await openApp(t, { fragment: new URL(page.url()).hash });
  assert.deepEqual((await getScenario(reader)).nodes, nodes);
});

test("each system's output becomes its own scheme, and takes a new node", async (t) => {
  const page = await openApp(t);
  for (const [text, scheme, nodes] of [
    [await readSample("haproxy.cfg"), "haproxy", 5],
    [await readSample("nodetool-ring.txt"), "cassandra", 3],
    [await readSample("cluster-nodes.txt"), "redis-cluster", 3],
    ["a:11211, b:11212", "ketama", 2],
    ["db-a 2\ndb-b", "ring", 2],
  ]) {
    await paste(page, text);
    for (const field of await page.locator(".question input").all()) await field.fill("2");
    for (const group of await page.locator(".question [role=group]").all()) await group.getByRole("button").first().click();
    await clickButton(page, "Use these nodes");
    await clickButton(page, "Add node");
    const [report] = (await getReport(page)).schemes;
    assert.deepEqual([report.scheme, report.nodes.length, report.moved > 0], [scheme, nodes + 1, true]);
  }
});

test("a rejected block names its line, and can be corrected in place", async (t) => {
  const page = await openApp(t);
  const text = await readSample("nginx.conf");
  await paste(page, text);
  await page.getByRole("combobox", { name: "Block" }).selectOption("nginx upstream app, line 17 (rejected)");
  assert.match(await page.getByRole("alert").textContent(), /^Line 17: "least_conn" is not consistent hashing/);
  assert.equal(await getButton(page, "Use these nodes").count(), 0);
  await getTextbox(page, "Configuration").fill(text.replace("least_conn;", ""));
  await clickButton(page, "Use these nodes");
  assert.deepEqual((await getScenario(page)).nodes, ["app-1:9000", "app-2:9000"]);
});
