// From a file of keys to the answer for 128 → 129 nodes at 160 points: the page in dist/ against plain Node scripts.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkRatio, median, formatMillis, createNames, printTable } from "./measure.js";
import { browser, openPage } from "./page.js";

const [SMALL_KEY_COUNT, LARGE_KEY_COUNT] = [500_000, 5_000_000];
const RUN_COUNT = 5;
const scenario = { nodes: createNames(128), vnodes: 160, steps: [{ add: "table_0128" }] };

using directory = mkdtempDisposableSync(join(tmpdir(), "ringscope-"));

/** @param {number} count */
function writeKeyFile(count) {
  const text = Array.from({ length: count }, (_, index) => `user:${index + 1}\n`).join("");
  const path = join(directory.path, `${count}.txt`);
  writeFileSync(path, text);
  return { path, count, keyBytes: text.length - count };
}

/** @typedef {ReturnType<typeof writeKeyFile>} KeyFile */

/**
 * In a new page: the time from picking the file to the frame after its answer, and how far the worker's memory grew.
 * Wasm memory never shrinks, so that is its peak.
 * @param {KeyFile} file
 */
async function measureInPage(file) {
  await using page = await openPage(scenario, { fragment: "#page=keys" });
  const input = page.getByLabel("Key file");
  await input.evaluate((input) => {
    input.addEventListener("input", () => performance.mark("picked"));
    addEventListener("ringscope-change", () => requestAnimationFrame(() => setTimeout(() => performance.mark("answered"))));
  });
  const waitUntilIdle = () => page.locator("[aria-busy], .busy").first().waitFor({ state: "detached" });
  await waitUntilIdle();
  // Nobody picks a file while the page is still drawing its first figure.
  await page.waitForTimeout(1000);
  const [worker] = page.workers();
  const getMemoryBytes = () =>
    worker.evaluate(async (glue) => {
      const exports = await (await import(glue)).default();
      return Number(Object.values(exports).find((item) => item instanceof WebAssembly.Memory)?.buffer.byteLength);
    }, new URL("worker.js", worker.url()).href);
  const memoryBefore = await getMemoryBytes();

  await input.setInputFiles(file.path);
  await page.waitForFunction(() => performance.getEntriesByName("answered").length > 0, null, { polling: 250 });
  const millis = await page.evaluate(() => performance.measure("load", "picked", "answered").duration);
  assert.match(await page.locator(".sentence").innerText(), new RegExp(`of ${file.count.toLocaleString("en")} keys move`));
  await waitUntilIdle();
  return { millis, bytesPerKey: ((await getMemoryBytes()) - memoryBefore - file.keyBytes) / file.count };
}

/**
 * @param {string} baseline
 * @param {KeyFile} file
 * @returns {number}
 */
function measureInNode(baseline, file) {
  const { millis, keys, moved } = JSON.parse(execFileSync(process.execPath, ["benches/key-file-baseline.js", baseline, file.path], { encoding: "utf8" }));
  assert.ok(keys === file.count && moved > 0 && moved < keys / 20, `${baseline} moved ${moved} of ${keys} keys`);
  return millis;
}

const [few, many] = [writeKeyFile(SMALL_KEY_COUNT), writeKeyFile(LARGE_KEY_COUNT)];
const runs = [];
// Interleaving the runs spreads system noise over all sides.
for (let run = 0; run < RUN_COUNT; run++) runs.push({ few: await measureInPage(few), many: await measureInPage(many), baseline: measureInNode("consistent-hash", many) });
const [pageFew, pageMany] = [median(runs.map((run) => run.few.millis)), median(runs.map((run) => run.many.millis))];
// `hashring` is slow enough that a single run has little variance.
const [consistentHash, hashring] = [median(runs.map((run) => run.baseline)), measureInNode("hashring", many)];
const bytesPerKey = Math.max(...runs.map((run) => run.many.bytesPerKey));

await browser.close();

const printRow = printTable("From a key file to the answer, for 128 → 129 nodes at 160 points", ["what", "measured", "against the page"]);
printRow("the page, 500,000 keys", formatMillis(pageFew), "");
printRow("the page, 5,000,000 keys", formatMillis(pageMany), `${checkRatio(pageMany / pageFew, 12, "max")} as long for ten times the keys`);
printRow("`consistent-hash`, 5,000,000 keys", formatMillis(consistentHash), checkRatio(consistentHash / pageMany, 4));
printRow("`hashring`, 5,000,000 keys", formatMillis(hashring), checkRatio(hashring / pageMany, 5));
printRow("peak memory a key, beyond its text", `${bytesPerKey.toFixed(1)} bytes`, `${checkRatio(bytesPerKey / 32, 1, "max")} the 32 allowed`);
