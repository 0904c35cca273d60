// Cold loads over a slow link, beside a page that must download 176 KB before it draws.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { PREFIX } from "../tests/browser/support/server.js";
import { checkRatio, formatMillis, median, printTable } from "./measure.js";
import { browser, site } from "./page.js";

const NETWORK_CONDITIONS = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const BASELINE_BYTES = 176_000;
const MAX_LESSON_MILLIS = 5000;
const ROUNDS = 5;

site.pages["/baseline.html"] = '<!doctype html><body><script type="module" src="baseline.js"></script>';
// Base64 gzips back to about the size of its random input.
site.pages["/baseline.js"] = `document.body.append("Drawn"); // ${randomBytes(BASELINE_BYTES * 0.99).toString("base64")}`;
/** @type {Map<string, Buffer>} */
const compressed = new Map();
site.intercept = (path, response) => {
  if (path === "/favicon.ico") return false;
  const body = compressed.getOrInsertComputed(path, () => gzipSync(site.pages[path] ?? readFileSync(`dist/${path.slice(PREFIX.length)}`)));
  return response.writeHead(200, { "content-type": site.types[extname(path)], "content-encoding": "gzip" }).end(body);
};

/**
 * The median times to the first contentful paint, and to the first live figure if there is one.
 * @param {string} url
 * @param {string} [selector] what the first paint must show
 */
async function measureLoad(url, selector) {
  const [paintTimes, liveTimes] = /** @type {number[][]} */ ([[], []]);
  for (let round = 0; round < ROUNDS; round++) {
    await using page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: "en-US" });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", NETWORK_CONDITIONS);
    await page.addInitScript(`
      painted = new Promise((resolve) => new PerformanceObserver((list) => list.getEntriesByName("first-contentful-paint").forEach((entry) => resolve(entry.startTime))).observe({ type: "paint" }));
      live = new Promise((resolve) => addEventListener("ringscope-change", () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))))`);
    await page.goto(url, { waitUntil: "commit" });
    paintTimes.push(await page.evaluate("painted"));
    if (selector) assert.ok(await page.locator(selector).isVisible());
    if (url.startsWith(site.url)) liveTimes.push(await page.evaluate("live"));
  }
  return { paint: median(paintTimes), live: median(liveTimes) };
}

const baseline = await measureLoad(`${site.origin}/baseline.html`);
const opening = await measureLoad(site.url, "svg.ring.wide");
const lesson = await measureLoad(`${site.url}#lesson=grow`);
await browser.close();

const printRow = printTable("A cold load at 1.6 Mbit/s and 150 ms", ["what", "time", "against its target"]);
printRow("a page that loads 176 KB first", formatMillis(baseline.paint), "");
printRow("the first picture", formatMillis(opening.paint), `${checkRatio(baseline.paint / opening.paint, 3)} as soon`);
printRow("the opening figure is live", formatMillis(opening.live), "");
printRow("a lesson is usable", formatMillis(lesson.live), `${checkRatio(lesson.live / MAX_LESSON_MILLIS, 1, "max")} the 5 s allowed`);
