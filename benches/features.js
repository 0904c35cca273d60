// Every other feature, on small and large figures, through the page and the module.
import { stat } from "node:fs/promises";
import { median, formatMillis, createNames, printTable } from "./measure.js";
import { browser, openPage, measureRounds, site } from "./page.js";

const LONG_PREFIX = "华东-数据中心.cache-cluster.example.internal-";
const createJoin = (/** @type {string[]} */ nodes, /** @type {number} */ count) => ({ nodes: nodes.slice(1), vnodes: 160, keys: { count }, steps: [{ add: nodes[0] }] });
const DENSE = createJoin(createNames(129), 100_000);
/** @type {[string, object | undefined][]} */
const FIGURES = [
  ["opening", undefined],
  ["128 × 160, 100,000 keys", DENSE],
  ["1,000 × 160, long names", createJoin(createNames(1001, LONG_PREFIX), 100_000)],
  ["1,000 steps", { nodes: createNames(20), vnodes: 16, steps: createNames(999, "n").map((name, index, all) => (index % 2 ? { remove: all[index - 1] } : { add: name })) }],
];

const createClickScript = (/** @type {string} */ name, computes = true) => `bench.time(() => bench.findControl("${name}").click(), ${computes})`;
const createModuleScript = (/** @type {string} */ call) => `import("./ringscope.js").then(({ compare, locate }) => bench.frame(() => ${call}))`;
// A dense ring has a handle only for the node under the pointer.
const HOVER = 'bench.figure().shadowRoot.querySelector(".chip > span").dispatchEvent(new PointerEvent("pointermove", { bubbles: true, composed: true }))';
const drag = `bench.time(() => bench.figure().shadowRoot.querySelector(".handle").dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true, composed: true })), false)`;
/** @type {[string, string, string?][]} Each is timed after its set-up, in one page for each figure. */
const FEATURES = [
  ["move a node", drag, HOVER],
  ["slider", 'bench.time(() => bench.input("Virtual nodes", 150 + round))'],
  ["Undo, Redo", 'bench.time(() => bench.findControl(round % 2 ? "Redo" : "Undo").click())'],
  ["step", 'bench.time(() => bench.findControl(round % 2 ? "Next step" : "Previous step").click())'],
  ["Find a key", 'bench.time(() => bench.input("Find a key", "用户:" + round), false)', 'bench.input("Find a key", "warm")'],
  ["magnifier", 'bench.time(() => bench.findControl(round % 2 ? "Zoom in" : "Zoom out").click(), false)', 'bench.findControl("Zoom in") || bench.findControl("Magnifier").click()'],
  ["tables", createClickScript("Tables", false)],
  ["read `report`", "bench.frame(() => bench.figure().report)"],
  ["`compare`", createModuleScript("compare(bench.figure().scenario)")],
  ["`locate`, 100,000 keys", createModuleScript("locate(bench.figure().scenario, keys)"), 'void (keys = Array.from({ length: 1e5 }, (_, index) => "用户:" + index))'],
  ["save SVG", createClickScript("Save SVG", false), createClickScript("Share", false)],
  ["save PNG", createClickScript("Save PNG", false)],
];

/** @type {string[][]} */
const columns = [];
for (const [, scenario] of FIGURES) {
  await using page = await openPage(scenario);
  const column = [];
  for (const [, script, setUp] of FEATURES) {
    if (setUp) await page.evaluate(setUp).then(() => page.waitForTimeout(1000));
    column.push(formatMillis(median(await measureRounds(page, script, 8))));
  }
  columns.push([...column, await measureColdLoad(page.url())]);
}
const printRow = printTable("Features", ["feature", ...FIGURES.map(([name]) => name)]);
[...FEATURES.map(([name]) => name), "open its link, cold"].forEach((name, index) => printRow(name, ...columns.map((column) => column[index])));

/**
 * From navigation to the first figure, with an empty cache.
 * @param {string} url
 */
async function measureColdLoad(url) {
  const times = [];
  for (let round = 0; round < 3; round++) {
    await using page = await browser.newPage();
    await page.addInitScript('drawn = new Promise((resolve) => addEventListener("ringscope-change", () => resolve(performance.now())))');
    await page.goto(url);
    times.push(await page.evaluate("drawn"));
  }
  return formatMillis(median(times));
}

const printPage = printTable("Pages", ["work", "time"]);
printPage("first load", await measureColdLoad(site.url));
printPage("a lesson, cold", await measureColdLoad(`${site.url}#lesson=tables`));
{
  await using page = await openPage(undefined, { fragment: "#lesson=modulo" });
  const slideTimes = await measureRounds(page, 'bench.time(() => bench.figure().shadowRoot.querySelector(".choices .outline, .lesson:not(:has(.choices .outline)) .primary").click(), false)', 60);
  printPage("a lesson's slide: median, slowest", `${formatMillis(median(slideTimes))}, ${formatMillis(Math.max(...slideTimes))}`);
}

/** Frames a second while `act` is done at every frame for two seconds. With `edits`, only frames of a new state count. */
const createRateScript = (/** @type {string} */ act, edits = true) => `new Promise((resolve) => {
  let [round, start, counted, changed] = [0, 0, 0, false];
  bench.figure().addEventListener("ringscope-change", () => (changed = true));
  requestAnimationFrame(function tick(now) {
    start ||= now;
    if (round && (changed || !${edits})) counted++;
    changed = false;
    if (now - start > 2000) return resolve((counted * 1000) / (now - start));
    ${act};
    round++;
    requestAnimationFrame(tick);
  });
})`;
const printRate = printTable("Frames a second", ["figure", "dragging", "slider", "animation"]);
for (const [name, scenario, slowdown] of /** @type {const} */ ([["128 × 160, 100,000 keys", DENSE, 1], ["opening, on a phone", undefined, 1], ["the same, CPU slowed fourfold", undefined, 4]])) {
  await using page = await openPage(scenario, { isPhone: !scenario });
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const animation = await page.evaluate(createRateScript('if (round % 30 === 0) bench.findControl("Replay").click()', false));
  await page.waitForTimeout(800);
  await page.evaluate(HOVER);
  await page.locator(".handle").last().hover();
  await page.mouse.down();
  const move = `const picture = bench.figure().shadowRoot.querySelector(".space .picture"), box = picture.getBoundingClientRect();
    picture.dispatchEvent(new PointerEvent("pointermove", { bubbles: true, composed: true, clientX: box.x + box.width / 2 + 99 * Math.sin(round / 20), clientY: box.y + box.height / 2 + 99 * Math.cos(round / 20) }))`;
  const dragging = await page.evaluate(createRateScript(move));
  await page.mouse.up();
  const slider = await page.evaluate(createRateScript(`bench.input("Virtual nodes", ${scenario ? 130 : 1} + (round % 60))`));
  printRate(name, ...[dragging, slider, animation].map(Math.round));
}
{
  // The upper bound: the browser's own cost of showing new text and pixels, while no Ringscope code runs.
  await using page = await openPage(undefined, { isPhone: true });
  await page.evaluate(`const root = bench.figure().shadowRoot;
    contexts = [...root.querySelectorAll("canvas")].map((canvas) => Object.assign(canvas, { width: canvas.width / 2, height: canvas.height / 2 }).getContext("2d"));
    void (texts = [...root.querySelectorAll(".sentence, .card-heading strong, .chip .muted")].map((element) => element.firstChild))`);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const fill = 'for (const context of contexts) Object.assign(context, { fillStyle: round % 2 ? "red" : "blue" }).fillRect(0, 0, 2000, 2000)';
  const animation = await page.evaluate(createRateScript(fill, false));
  const edit = await page.evaluate(createRateScript(`${fill}; for (const text of texts) text.data = text.data.replace(/\\d+%/, 10 + (round % 89) + "%")`, false));
  printRate("the same, with a script that only fills the canvases and rewrites the numbers", ...[edit, edit, animation].map(Math.round));
}

{
  await using page = await openPage();
  await page.getByRole("button", { name: "Share" }).click();
  const start = performance.now();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Save GIF" }).click()]);
  const [millis, { size }] = [performance.now() - start, await stat(await download.path())];
  printTable("The opening figure as a GIF", ["time, with the worker's start", "size"])(formatMillis(millis), `${Math.round(size / 1000)} KB`);
}

const printGrowth = printTable("`compare` at ten times the size", ["what grows", "before", "after", "ratio"]);
/** @type {[string, (times: number) => object][]} */
const SCALING_CASES = [
  ["nodes, to 10,000", (times) => createJoin(createNames(1000 * times), 1000)],
  ["points, to 2,000,000", (times) => ({ ...createJoin(createNames(200), 1000), vnodes: 1000 * times })],
  ["keys, to 5,000,000", (times) => createJoin(createNames(129), 500_000 * times)],
  ["steps, to 1,000", (times) => ({ nodes: createNames(5000), steps: createNames(100 * times).map((name) => ({ fail: name })) })],
];
await using page = await openPage();
for (const [name, createScenario] of SCALING_CASES) {
  const times = [];
  for (const size of [1, 10]) {
    await page.evaluate(`void (scaledScenario = ${JSON.stringify(createScenario(size))})`);
    times.push(median(await measureRounds(page, createModuleScript("compare(scaledScenario)"), 7)));
  }
  printGrowth(name, ...times.map(formatMillis), `${(times[1] / times[0]).toFixed(1)}×`);
}
await browser.close();
