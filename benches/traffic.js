// The traffic simulation in dist/ against a Node script on consistent-hash and lru-cache, and its playback.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { checkRatio, createNames, formatMillis, median, printTable } from "./measure.js";
import { browser, openPage } from "./page.js";

const RUN_COUNT = 5;

/**
 * One join on 128 nodes, with caches that hold about a quarter of the keys.
 * @param {number} requestCount
 * @param {number} keyCount
 */
function createScenario(requestCount, keyCount) {
  const simulation = { requestsPerSecond: requestCount / 40, secondsPerState: 20, cacheCapacity: keyCount / 500 };
  return { nodes: createNames(128), vnodes: 160, schemes: ["ring"], steps: [{ add: "table_0128" }], keys: { count: keyCount, zipf: 0.9 }, simulation };
}

const page = await openPage();

/**
 * @param {object} scenario
 * @returns {Promise<{millis: number, hitRate: number}>}
 */
function measureInPage(scenario) {
  return page.evaluate(`import("./ringscope.js").then(async ({ simulate }) => {
    const start = performance.now();
    const { seconds } = (await simulate(${JSON.stringify(scenario)})).schemes[0];
    return { millis: performance.now() - start, hitRate: seconds.reduce((sum, { hits, requests }) => sum + hits / requests, 0) / seconds.length };
  })`);
}

const scenario = createScenario(10_000_000, 1_000_000);
await measureInPage(createScenario(40_000, 1000));
/** @type {number[][]} */
const runs = [];
// Interleaving the runs spreads system noise over both sides.
for (let run = 0; run < RUN_COUNT; run++) {
  const baseline = JSON.parse(execFileSync(process.execPath, ["benches/traffic-baseline.js", JSON.stringify(scenario)], { encoding: "utf8" }));
  const ours = await measureInPage(scenario);
  assert.ok(baseline.requestCount === 10_000_000 && Math.abs(baseline.hitRate - ours.hitRate) < 0.02, `hit rates ${baseline.hitRate} and ${ours.hitRate}`);
  runs.push([ours.millis, baseline.millis]);
}
const [ours, baseline] = [0, 1].map((side) => median(runs.map((run) => run[side])));
const longMillis = (await measureInPage(createScenario(100_000_000, 1_000_000))).millis;
await page.close();

const printRow = printTable("Traffic: 1,000,000 Zipf keys on 128 nodes, across a join", ["what", "measured", "ratio"]);
printRow("`simulate`, 10,000,000 requests", formatMillis(ours), "");
printRow("`consistent-hash` and `lru-cache`, the same", formatMillis(baseline), checkRatio(baseline / ours, 3));
printRow("`simulate`, 100,000,000 requests", formatMillis(longMillis), checkRatio(longMillis / ours, 12, "max"));

const player = await openPage(undefined, { fragment: "#page=traffic" });
await player.getByText("the hit rate falls").waitFor();
const frameRate = await player.evaluate(`new Promise((resolve) => {
  const playhead = bench.figure().shadowRoot.querySelector(".playhead"), positions = new Set(), start = performance.now();
  requestAnimationFrame(function count(now) {
    positions.add(playhead.style.translate);
    now - start < 4000 ? requestAnimationFrame(count) : resolve((positions.size * 1000) / (now - start));
  });
})`);
printRow("playback of the default figure", `${Math.round(frameRate)} frames a second`, "");

// A second job waits for the cancelled one to leave the worker.
await player.evaluate(`void (bench.figure().scenario = ${JSON.stringify(createScenario(400_000_000, 1_000_000))})`);
const cancelTimes = [];
for (const delayMillis of [0, 100, 200, 400, 800]) {
  await player.locator(".traffic .busy").waitFor({ state: "attached" });
  await player.waitForTimeout(delayMillis);
  cancelTimes.push(await player.evaluate(`import("./ringscope.js").then(async ({ parseConfiguration }) => {
    const start = performance.now();
    bench.findControl("Cancel").click();
    await parseConfiguration("a1\\na2");
    return performance.now() - start;
  })`));
  await player.getByRole("button", { name: "Retry" }).click();
}
printRow("from Cancel to the worker's next answer, the slowest of five", formatMillis(Math.max(...cancelTimes)), "");
await browser.close();
