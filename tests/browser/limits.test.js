import assert from "node:assert/strict";
import { test } from "node:test";
import { callModule, clickButton, createNames, getButton, getReport, openApp, openHost, waitUntilIdle } from "./support/index.js";

test("Cancel replaces a worker that is blocked in a build, and another figure's job still finishes", async (t) => {
  const page = await openHost(t, "<ring-scope></ring-scope><ring-scope></ring-scope>");
  await waitUntilIdle(page);
  const slow = { nodes: createNames("n", 9000), schemes: Array(32).fill("haproxy"), steps: createNames("new", 1000).map((add) => ({ add })) };
  const [worker] = await Promise.all([page.waitForEvent("worker"), page.evaluate((slow) => void (document.querySelector("ring-scope").scenario = slow), slow)]);
  await page.evaluate(() => void (document.querySelectorAll("ring-scope")[1].scenario = { nodes: ["a"], keys: { count: 5_000_000 }, steps: [{ add: "b" }] }));
  await Promise.all([worker.waitForEvent("close"), getButton(page, "Cancel").first().click()]);
  await page.getByText("b joins at").waitFor();
});

test("a report with more arcs than the page holds is complete in compare and in the element", async (t) => {
  const scenario = { nodes: createNames("节点", 250), vnodes: 200, keys: { count: 3_000_000 }, schemes: ["ring"], steps: [{ set: { label: "{node}-{i}" } }] };
  const page = await openApp(t, { scenario });
  const [compared, shown] = [await callModule(page, "compare", scenario), await getReport(page)];
  const { arcs } = compared.schemes[0];
  assert.ok(arcs.length > 90_000 && JSON.stringify(compared) === JSON.stringify(shown));
  await clickButton(page, "Tables");
  await page.locator("caption", { hasText: arcs.length.toLocaleString("en") }).waitFor();
});

test("a figure that is far off screen releases its canvases, and is painted again on return", async (t) => {
  const page = await openHost(t, '<ring-scope></ring-scope><div style="height: 5000px"></div>');
  await waitUntilIdle(page);
  for (const [y, isPainted] of [[4000, false], [0, true]]) {
    await page.evaluate((y) => scrollTo(0, y), y);
    await page.waitForFunction((isPainted) => [...document.querySelector("ring-scope").shadowRoot.querySelectorAll("canvas")].every(({ width }) => width > 0 === isPainted), isPainted);
  }
});
