import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, TABLES, clickButton, getButton, getCaption, getReport, getScenario, openApp, waitUntilIdle } from "./support/index.js";
import { COLOR, readRingPixels } from "./support/pixels.js";

const countPaints = () => {
  window.paints = 0;
  const put = CanvasRenderingContext2D.prototype.putImageData;
  CanvasRenderingContext2D.prototype.putImageData = function (...args) {
    window.paints++;
    put.apply(this, args);
  };
};

test("the moved arc has the new node's color from 50 to 65, and its former owner's outside", async (t) => {
  const page = await openApp(t);
  assert.equal(await getCaption(page), "DB5 joins at 65. Consistent hashing remaps 15% of keys; modulo remaps 80%.");
  const { at, band, outerBand } = await readRingPixels(page);
  for (const turn of [0.505, 0.57, 0.645]) assert.deepEqual([at(turn, band), at(turn, outerBand)], [COLOR.DB5, COLOR.DB4]);
  for (const turn of [0.49, 0.66, 0.2]) {
    assert.notDeepEqual(at(turn, band), COLOR.DB5);
    assert.deepEqual(at(turn, outerBand), COLOR.background);
  }
  assert.notDeepEqual(at(0.2, band), COLOR.DB2, "what stayed is dimmed");
});

test("at 129 × 160 every moved arc has its tick, and no tick is far from one", async (t) => {
  const page = await openApp(t, { scenario: TABLES });
  await clickButton(page, "Magnifier");
  const { arcs } = (await getReport(page)).schemes[0];
  const { at, outerBand } = await readRingPixels(page);
  const turns = arcs.map((arc) => Number(arc.last) / 2 ** 32 - arc.share / 2);
  assert.ok(turns.length > 150);
  for (const turn of turns) assert.notDeepEqual(at(turn, outerBand), COLOR.background, `no tick at ${turn}`);
  const clear = Array.from({ length: 500 }, (_, step) => step / 500).filter((turn) => turn > 0.2 && turns.every((tick) => Math.abs(tick - turn) > 0.003));
  assert.ok(clear.length > 50);
  for (const turn of clear) assert.deepEqual(at(turn, outerBand), COLOR.background, `a stray tick at ${turn}`);
});

test("a click on the ring adds a node there, and dragging one is live and one step of Undo", async (t) => {
  const page = await openApp(t);
  const opening = await readRingPixels(page);
  await page.mouse.click(...opening.pagePoint(0.1, opening.band));
  assert.deepEqual((await getScenario(page)).steps.at(-1), { add: { name: "DB6", at: [10] } });
  const [entries, { pagePoint, band }] = [await page.evaluate(() => history.length), await readRingPixels(page)];
  await page.getByRole("slider", { name: "Position of DB6" }).hover();
  await page.mouse.down();
  await page.mouse.move(...pagePoint(0.2, band), { steps: 8 });
  await page.getByText("DB6 joins at 20. Consistent hashing remaps 20%").waitFor();
  await page.mouse.up();
  assert.equal(await page.evaluate(() => history.length), entries + 1);
  await clickButton(page, "Undo");
  assert.match(await getCaption(page), /^DB6 joins at 10\./);
});

test("a drag continues over another node, and can end on one", async (t) => {
  const page = await openApp(t);
  const { pagePoint, band } = await readRingPixels(page);
  await page.getByRole("slider", { name: "Position of DB5" }).hover();
  await page.mouse.down();
  for (const turn of [0.5, 0.4, 0.25]) await page.mouse.move(...pagePoint(turn, band));
  await page.mouse.up();
  assert.match(await getCaption(page), /^DB5 joins at 25\./);
  await clickButton(page, "Undo");
  assert.match(await getCaption(page), /^DB5 joins at 65\./);
});

test("on a phone, text that wraps during a drag does not keep resizing the ring", async (t) => {
  const page = await openApp(t, PHONE);
  const { pagePoint, band } = await readRingPixels(page);
  await page.getByRole("slider", { name: "Position of DB5" }).hover();
  await page.mouse.down();
  const heights = [];
  for (let step = 0; step < 80; step++) {
    await page.mouse.move(...pagePoint(0.6 - step / 40, band));
    heights.push(await page.locator(".space .picture").evaluate((picture) => picture.clientHeight));
  }
  assert.deepEqual(heights, heights.toSorted((a, b) => b - a));
});

test("a click that moves one pixel, and a drag that starts on a stem, edit nothing", async (t) => {
  const page = await openApp(t);
  const [opening, { pagePoint, band }] = [await getScenario(page), await readRingPixels(page)];
  const [x, y] = pagePoint(0.25, band + 22);
  for (const [start, end] of [[[x, y], [x, y + 1]], [pagePoint(0.25, band - 14), pagePoint(0.3, band - 14)]]) {
    await page.mouse.move(...start);
    await page.mouse.down();
    await page.mouse.move(...end);
    await page.mouse.up();
  }
  assert.deepEqual(await getScenario(page), opening);
});

test("a touch drags the nearer of two close points", async (t) => {
  const nodes = [{ name: "a", at: [20] }, { name: "b", at: [23] }, { name: "c", at: [70] }];
  const page = await openApp(t, { ...PHONE, scenario: { scale: "0-100", nodes } });
  const [{ pagePoint, band }, devtools] = [await readRingPixels(page), await page.context().newCDPSession(page)];
  for (const [type, turn] of [["touchStart", 0.228], ["touchMove", 0.3], ["touchMove", 0.4], ["touchEnd"]]) {
    const [x, y] = pagePoint(turn, band + 22);
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: turn ? [{ x, y }] : [] });
  }
  assert.deepEqual((await getScenario(page)).steps, [{ edit: { node: "b", at: [40] } }]);
});

test("hovering over a node highlights its arcs", async (t) => {
  const page = await openApp(t);
  await getButton(page, "DB1 25%").hover();
  const { at, band } = await readRingPixels(page);
  assert.deepEqual(at(0.9, band), COLOR.DB1);
  assert.notDeepEqual(at(0.57, band), COLOR.DB5);
});

test("a join sweeps back to its predecessor, and then the page draws nothing", async (t) => {
  const page = await openApp(t, { reducedMotion: "no-preference" });
  await page.evaluate(countPaints);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 5000);
  await page.clock.runFor(1000);
  await getButton(page, "Replay").click();
  await page.clock.runFor(300);
  const half = await readRingPixels(page);
  assert.deepEqual(half.at(0.64, half.band), COLOR.DB5);
  assert.notDeepEqual(half.at(0.51, half.band), COLOR.DB5);
  await page.clock.runFor(500);
  assert.deepEqual((await readRingPixels(page)).at(0.51, half.band), COLOR.DB5);
  const paints = await page.evaluate(() => window.paints);
  await page.clock.runFor(5000);
  assert.ok(paints > 30);
  assert.equal(await page.evaluate(() => window.paints), paints);
});

for (const deviceScaleFactor of [1, 1.5, 2, 3]) {
  test(`the canvas is sharp at a pixel ratio of ${deviceScaleFactor}`, async (t) => {
    const { at, band, width, box } = await readRingPixels(await openApp(t, { deviceScaleFactor }));
    assert.ok(Math.abs(width - box.width * deviceScaleFactor) <= deviceScaleFactor);
    assert.deepEqual(at(0.57, band), COLOR.DB5);
  });
}

test("the magnifier opens on a tiny arc, and steps and zooms", async (t) => {
  const page = await openApp(t, { scenario: TABLES });
  const getLabels = async () => (await page.locator(".magnifier canvas").getAttribute("aria-label")).match(/table_\d+#\d+/g);
  const near = await getLabels();
  assert.ok(near.some((label) => label.startsWith("table_0128#")));
  await clickButton(page, "Zoom out");
  assert.ok((await getLabels()).length > near.length);
  await clickButton(page, "Next moved arc");
  await waitUntilIdle(page);
  assert.notEqual((await getLabels())[0], near[0]);
});
