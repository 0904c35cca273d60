import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PREFIX, clickButton, getButton, getCaption, getScenario, newPage, openApp, openHost, site, waitUntilIdle } from "./support/index.js";

test("the URL holds the figure through reload, Back and Forward", async (t) => {
  const page = await openApp(t);
  await clickButton(page, "Add node");
  await clickButton(page, "Remove DB1");
  const edited = await getScenario(page);
  await page.reload();
  await waitUntilIdle(page);
  assert.deepEqual(await getScenario(page), edited);
  await page.goBack();
  await page.getByText("DB6 joins").waitFor();
  await page.goBack();
  await page.getByText("DB5 joins").waitFor();
  await page.goForward();
  await page.getByText("DB6 joins").waitFor();
});

test("a drag of the slider makes one history entry", async (t) => {
  const page = await openApp(t);
  const entries = await page.evaluate(() => history.length);
  const box = await page.getByRole("slider", { name: "Virtual nodes" }).boundingBox();
  await page.mouse.move(box.x + 8, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width, box.y + box.height / 2, { steps: 12 });
  await page.mouse.up();
  assert.equal(await page.evaluate(() => history.length), entries + 1);
  await page.reload();
  await waitUntilIdle(page);
  assert.equal((await getScenario(page)).vnodes, 200);
});

test("Back and Undo share one history", async (t) => {
  const page = await openApp(t);
  for (const name of ["Add node", "Add node"]) await clickButton(page, name);
  await page.goBack();
  await page.getByText("DB6 joins").waitFor();
  const sixNodes = page.url();
  await clickButton(page, "Undo");
  await page.waitForURL((url) => url.href !== sixNodes);
  await page.goForward();
  await page.getByText("DB6 joins").waitFor();
  await clickButton(page, "Redo");
  await page.getByText("DB7 joins").waitFor();
});

test("a held arrow key makes one history entry, keeps the focus and ends in the URL", async (t) => {
  const page = await openApp(t);
  const entries = await page.evaluate(() => history.length);
  await page.getByRole("slider", { name: "Position of DB5" }).focus();
  for (let repeat = 0; repeat < 250; repeat++) await page.keyboard.down("ArrowRight");
  await page.keyboard.up("ArrowRight");
  assert.equal(await page.evaluate(() => history.length), entries + 1);
  await page.reload();
  await page.getByText("DB5 joins at 15.").waitFor();
});

test("every stored link opens its scenario", async (t) => {
  const stored = JSON.parse(await readFile("tests/stored/links.json"));
  assert.ok(stored.length >= 8);
  const page = await newPage(t);
  for (const { payload, scenario } of stored) {
    await page.goto("about:blank");
    await page.goto(`${site.url}#s=${payload}`);
    await waitUntilIdle(page);
    assert.deepEqual(await getScenario(page), JSON.parse(await readFile(`tests/stored/${scenario}`)));
  }
});

test("a truncated, corrupt, oversized or newer link gives an error, shows no figure and keeps the URL", async (t) => {
  const page = await openApp(t);
  await clickButton(page, "Add node");
  const payload = page.url().split("#s=")[1];
  const oversized = `1${Buffer.concat([Buffer.from([0, 0, 0, 0, 0, 0, 0x50, 0]), Buffer.alloc(30_000)]).toString("base64url")}`;
  const flipped = payload.slice(0, 20) + (payload[20] === "A" ? "B" : "A") + payload.slice(21);
  const links = [[payload.slice(0, -4), /cut off or damaged/], [flipped, /cut off or damaged/], ["", /cut off/], [oversized, /exceeds the limit/], [`2${payload}`, /newer Ringscope/]];
  for (const [bad, reason] of links) {
    await page.goto("about:blank");
    await page.goto(`${site.url}#s=${bad}`);
    assert.match(await page.getByRole("alert").innerText(), reason);
    assert.deepEqual([page.url(), await page.locator("canvas").count()], [`${site.url}#s=${bad}`, 0]);
  }
  await clickButton(page, "Open the default figure");
  assert.match(await getCaption(page), /^DB5 joins/);
});

test("an iframe uses the same URL, fits 720 × 480 and never adds to the tab's history", async (t) => {
  const page = await openHost(t, `<iframe width="720" height="480" src="${PREFIX}#controls=basic&lang=zh-CN&theme=dark"></iframe>`);
  const entries = await page.evaluate(() => history.length);
  const frame = page.frameLocator("iframe");
  await getButton(frame, "添加节点").click();
  await frame.locator(".app.dark.basic").getByText("DB6").first().waitFor();
  assert.equal(await page.evaluate(() => history.length), entries);
  assert.equal(await frame.locator("html").evaluate((root) => root.scrollHeight), 480);
});
