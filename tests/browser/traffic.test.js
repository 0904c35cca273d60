import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, callModule, clickButton, downloadFile, getButton, getCaption, getScenario, getTextbox, openApp, openHost, showScenario, site, submitText, waitUntilIdle } from "./support/index.js";

const openTraffic = (t, options) => openApp(t, { fragment: "#page=traffic", ...options });
const getTime = async (page) => Number(await page.getByRole("slider", { name: "Time in seconds" }).inputValue());

/** The number of animation frames that the page requests within 300 ms. */
function countFrames(page) {
  return page.evaluate(async () => {
    let count = 0;
    const original = requestAnimationFrame;
    globalThis.requestAnimationFrame = (callback) => (count++, original(callback));
    await new Promise((resolve) => setTimeout(resolve, 300));
    globalThis.requestAnimationFrame = original;
    return count;
  });
}

test("the sentence, the table and the CSV agree with simulate", async (t) => {
  const page = await openTraffic(t);
  const { schemes } = await callModule(page, "simulate", await getScenario(page));
  const lowestRates = schemes.map(({ seconds }) => `${Number((Math.min(...seconds.map(({ hits }) => hits)) / 100 + 1e-9).toFixed(1))}%`);
  assert.deepEqual((await getCaption(page)).match(/[\d.]+%/g), lowestRates);
  assert.ok((await getButton(page, "Play").isVisible()) && (await getTime(page)) === 20, "reduced motion shows the worst second");
  await clickButton(page, "Tables");
  await page.getByRole("cell", { name: lowestRates[1], exact: true }).waitFor();
  const rows = String(await downloadFile(page, "Save CSV")).trim().split("\n");
  assert.deepEqual([rows.length, rows[61]], [81, ["Modulo", 20, ...Object.values(schemes[1].seconds[20])].join()]);
  await assert.rejects(callModule(page, "simulate", { nodes: ["a"], simulation: { requestsPerSecond: 1e8 } }), /simulation: .* exceed the limit/);
});

test("it plays, pauses and scrubs, takes a step while playing, and requests no frames when paused or off screen", async (t) => {
  const page = await openTraffic(t, { reducedMotion: "no-preference", viewport: { width: 390, height: 500 } });
  assert.ok((await countFrames(page)) > 0);
  await clickButton(page, "Fail a node");
  assert.deepEqual([(await getScenario(page)).steps.at(-1), (await getTime(page)) >= 37], [{ fail: "DB1" }, true]);
  await page.locator(".numbers").scrollIntoViewIfNeeded();
  await page.waitForTimeout(300);
  assert.equal(await countFrames(page), 0);
  await getButton(page, "Pause").click();
  await page.getByRole("slider", { name: "Time in seconds" }).fill("5");
  assert.deepEqual([await countFrames(page), await getTime(page)], [0, 5]);
});

test("settings are edited, undone and reloaded, and a database says that it is no cache", async (t) => {
  const page = await openTraffic(t, PHONE);
  const usualCaption = await getCaption(page);
  await submitText(page, "Capacity, %", "26");
  assert.match(await getCaption(page), /nodes? fails? from overload/);
  await clickButton(page, "Undo");
  await submitText(page, "Keys per cache", "");
  await page.reload();
  await waitUntilIdle(page);
  assert.ok((await getCaption(page)).includes("from none") && (await getCaption(page)) !== usualCaption);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await showScenario(page, { nodes: ["a", "b"], schemes: ["cassandra"] });
  await page.getByText("the real system stores or queues its data").waitFor();
});

test("a long run reports progress, and can be cancelled", async (t) => {
  const page = await openTraffic(t, { reducedMotion: "no-preference" });
  await getTextbox(page, "Seconds per state").fill("12000");
  await getTextbox(page, "Seconds per state").press("Enter");
  await page.evaluate(() => scrollTo(0, 0));
  await page.waitForFunction(() => document.querySelector("ring-scope").shadowRoot.querySelector(".traffic progress")?.value > 0.01);
  await clickButton(page, "Cancel");
  await getButton(page, "Retry").waitFor();
  await clickButton(page, "Share");
  assert.match(String(await downloadFile(page, "Save SVG")), /Hit rate \d/);
});

test("it embeds through its snippet, and is saved as a picture and a GIF", async (t) => {
  const page = await openTraffic(t);
  const caption = await getCaption(page);
  await clickButton(page, "Share");
  const snippet = await getTextbox(page, "Snippet for your own copy of the files").inputValue();
  assert.match(String(await downloadFile(page, "Save SVG")), /Database load/);
  assert.equal((await downloadFile(page, "Save GIF")).toString("latin1", 0, 6), "GIF89a");
  const host = await openHost(t, snippet.replace("./ringscope/", site.url));
  await waitUntilIdle(host);
  assert.equal(await getCaption(host), caption);
});
