import assert from "node:assert/strict";
import { cpSync, mkdtempDisposableSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PHONE, PREFIX, clickButton, getButton, getCaption, getReport, getScenario, newPage, openHost, serve, showScenario, site, waitUntilIdle } from "./support/index.js";
import { readRingPixels } from "./support/pixels.js";

const SLOW = { nodes: ["a"], keys: { count: 5_000_000 }, steps: [{ add: "b" }] };
const BUILD = readdirSync("dist").find((name) => /^[0-9a-f]{10}$/.test(name));

/** A site whose Wasm is withheld until `release` is called. */
async function serveSlowly() {
  const { promise, resolve } = Promise.withResolvers();
  return { release: resolve, ...(await serve({ intercept: async (path) => void (path.endsWith(".wasm") && (await promise)) })) };
}

for (const [name, options] of Object.entries({ desktop: {}, phone: { ...PHONE, locale: "zh-CN", colorScheme: "dark" } })) {
  test(`on a ${name} the opening figure needs no Wasm, and the live one replaces it in place`, async (t) => {
    const [slow, page] = [await serveSlowly(), await newPage(t, options)];
    await page.goto(slow.url, { waitUntil: "domcontentloaded" });
    const getLayout = async () => [await getCaption(page), await page.locator(".space .picture").boundingBox(), await page.locator(".add").boundingBox()];
    const expected = await getLayout();
    const ring = await page.locator("svg.ring:visible").boundingBox();
    assert.ok((await page.locator(".add").isDisabled()) && (await page.locator("progress").isVisible()));
    slow.release();
    await waitUntilIdle(page);
    assert.deepEqual(await getLayout(), expected);
    assert.ok(Math.abs((await readRingPixels(page)).band + 6 - Math.min(ring.width, ring.height) / 2) <= 2);
  });
}

test("a link to another figure never shows the opening one", async (t) => {
  const [slow, page] = [await serveSlowly(), await newPage(t)];
  await page.goto(`${slow.url}#lesson=grow`, { waitUntil: "domcontentloaded" });
  assert.deepEqual([await page.locator("svg, .sentence").count(), await page.locator("progress").isVisible()], [0, true]);
  slow.release();
  await waitUntilIdle(page);
});

test("from another origin, where no worker can start, long work is done in slices", async (t) => {
  const other = await serve({ headers: { "access-control-allow-origin": "*" } });
  const page = await openHost(t, "<ring-scope></ring-scope>", { module: `${other.url}ringscope.js` });
  await waitUntilIdle(page);
  await page.locator("ring-scope").evaluate((figure, scenario) => void (figure.scenario = scenario), SLOW);
  await page.locator("progress[value]").waitFor({ state: "attached" });
  await waitUntilIdle(page);
  assert.deepEqual([(await getReport(page)).schemes[0].keys, page.workers()], [5_000_000, []]);
});

for (const [workers, policy] of [[1, ""], [0, "; worker-src 'none'"]]) {
  test(`it works under a strict content security policy${policy}`, async (t) => {
    const strict = await serve({ headers: { "content-security-policy": `default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'${policy}` } });
    const page = await openHost(t, '<ring-scope controls="full"></ring-scope>', { on: strict, expectErrors: workers ? undefined : /worker-src/ });
    await clickButton(page, "Add node");
    assert.equal(await getButton(page, "Add node").evaluate((button) => getComputedStyle(button).borderRadius), "8px");
    await clickButton(page, "Options");
    await showScenario(page, SLOW);
    assert.equal(page.workers().length, workers);
  });
}

test("Wasm served with the wrong type still runs", async (t) => {
  const page = await newPage(t);
  await page.goto((await serve({ types: { ...site.types, ".wasm": "text/plain" } })).url);
  await clickButton(page, "Options");
  await page.getByLabel("Key pattern").waitFor();
});

const SLOW_FIGURE = `<ring-scope scenario='${JSON.stringify(SLOW)}'>`;
for (const [pattern, body] of [[/app_bg\.wasm$/, "<ring-scope>"], [/worker_bg\.wasm$/, SLOW_FIGURE], [/\/worker\.js$/, SLOW_FIGURE]]) {
  test(`a failed download of ${pattern} gives a message and a retry`, async (t) => {
    const flaky = await serve({ intercept: (path, response) => pattern.test(path) && response.writeHead(503).end() });
    const page = await openHost(t, body, { on: flaky, expectErrors: /503/ });
    assert.match(await page.getByRole("alert").innerText(), /could not be downloaded/);
    flaky.intercept = () => false;
    await clickButton(page, "Retry");
    assert.equal(await page.getByRole("alert").count(), 0);
  });
}

test("a truncated Wasm file in the cache is downloaded again", async (t) => {
  const headers = { "content-type": "application/wasm", "cache-control": "max-age=600" };
  const flaky = await serve();
  flaky.intercept = (path, response) => {
    if (!path.endsWith(".wasm")) return false;
    flaky.intercept = () => false;
    return response.writeHead(200, headers).end(readFileSync(`dist/${BUILD}/app_bg.wasm`).subarray(0, 5000));
  };
  await waitUntilIdle(await openHost(t, "<ring-scope>", { on: flaky }));
  assert.equal(flaky.requests.filter((path) => path.endsWith(".wasm")).length, 2);
});

test("if the worker's script can't be downloaded, the page does the work", async (t) => {
  const flaky = await serve({ intercept: (path, response) => path.endsWith("start-worker.js") && response.writeHead(503).end() });
  const page = await openHost(t, `<ring-scope scenario='${JSON.stringify(SLOW)}'>`, { on: flaky, expectErrors: /503/ });
  await waitUntilIdle(page);
  assert.equal((await getReport(page)).schemes[0].keys, 5_000_000);
});

test("after a redeploy a warm cache never mixes two builds", async (t) => {
  using next = mkdtempDisposableSync(`${tmpdir()}/ringscope-`);
  cpSync("dist", next.path, { recursive: true });
  renameSync(`${next.path}/${BUILD}`, `${next.path}/0123456789`);
  for (const name of ["index.html", "ringscope.js"]) writeFileSync(`${next.path}/${name}`, readFileSync(`dist/${name}`, "utf8").replaceAll(BUILD, "0123456789"));
  const getBuildIds = (page) =>
    page.evaluate(() => [...new Set(performance.getEntriesByType("resource").filter((entry) => entry.responseStatus === 200).flatMap((entry) => entry.name.match(/\b[0-9a-f]{10}\b/) ?? []))]);

  // The cache has the old build's app, but not its worker.
  const pages = await serve({ headers: { "cache-control": "max-age=600" } });
  const page = await newPage(t, { expectErrors: /404/ });
  await page.goto(pages.url);
  await clickButton(page, "Add node");
  pages.directories[PREFIX] = next.path;
  await page.locator("ring-scope").evaluate((figure, scenario) => void (figure.scenario = scenario), SLOW);
  assert.match(await page.getByRole("alert").innerText(), /was updated after this page loaded\. Reload/);
  assert.deepEqual(await getBuildIds(page), [BUILD]);
  await page.reload();
  await waitUntilIdle(page);
  assert.equal((await getScenario(page)).keys.count, SLOW.keys.count);
  assert.deepEqual(await getBuildIds(page), ["0123456789"]);

  // The cache has only the old ringscope.js.
  const entryOnly = await serve({ intercept: (path, response) => void response.setHeader("cache-control", path === `${PREFIX}ringscope.js` ? "max-age=600" : "no-store") });
  const reader = await openHost(t, "<ring-scope></ring-scope>", { on: entryOnly, expectErrors: /404/ });
  await waitUntilIdle(reader);
  entryOnly.directories[PREFIX] = next.path;
  await reader.goto(`${reader.url()}?again`);
  await waitUntilIdle(reader);
  assert.deepEqual(await getBuildIds(reader), ["0123456789"]);
});

test("from file:// the page says what to do, and the single file runs the whole app", async (t) => {
  const page = await newPage(t, { expectErrors: /CORS|ERR_FAILED/, offline: true });
  await page.goto(pathToFileURL("dist/index.html").href);
  await page.getByRole("link", { name: "ringscope-offline.html" }).first().click();
  await clickButton(page, "Add node");
  await page.getByRole("link", { name: "Lessons" }).click();
  await page.getByRole("link", { name: /Cascading failure/ }).click();
  await page.getByText("a capacity of 40%").waitFor();
  await page.getByRole("link", { name: "Playground" }).click();
  await showScenario(page, SLOW);
  await clickButton(page, "Share");
  await page.getByLabel("This site's public URL").waitFor();
});
