// The page in dist/, in Chromium, as the benchmarks drive it.
import { launch } from "../tests/browser/support/browser.js";
import { serve } from "../tests/browser/support/server.js";

export const site = await serve();
export const browser = await launch();

/** @typedef {import("playwright-core").Page} Page */

/** Gives the page `bench`, its tools for timing. */
function installTools() {
  const figure = () => /** @type {any} */ (document.querySelector("ring-scope"));
  /** Starts just before a frame and ends once it has been rendered, so that no time is spent waiting for the display. */
  const frame = (/** @type {() => unknown} */ work) =>
    new Promise((resolve) =>
      requestAnimationFrame(async () => {
        const start = performance.now();
        await work();
        const { port1, port2 } = new MessageChannel();
        port1.addEventListener("message", () => resolve(performance.now() - start));
        port1.start();
        port2.postMessage(0);
      }),
    );
  /** Reading a pixel makes a canvas finish its drawing. */
  const flush = (/** @type {ParentNode} */ root) => root.querySelectorAll("canvas").forEach((canvas) => canvas.getContext("2d")?.getImageData(0, 0, 1, 1));
  const findControl = (/** @type {string} */ name) =>
    [...figure().shadowRoot.querySelectorAll("button, a, input, [role=slider]")].find((control) => (control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent) === name);
  /** From `act` to the frame that shows it. With `computes`, that is the frame of the next state. */
  const time = (/** @type {() => unknown} */ act, computes = true) =>
    frame(async () => {
      const changed = new Promise((resolve) => figure().addEventListener("ringscope-change", resolve, { once: true }));
      await act();
      if (computes) await changed;
      flush(figure().shadowRoot);
    });
  const input = (/** @type {string} */ name, /** @type {unknown} */ value) =>
    Object.assign(findControl(name), { value }).dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  Object.assign(window, { bench: { figure, frame, flush, findControl, time, input } });
}

/**
 * @param {object} [scenario]
 * @param {{fragment?: string, isPhone?: boolean}} [options]
 */
export async function openPage(scenario, { fragment = "", isPhone = false } = {}) {
  const screen = isPhone ? { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 } : { viewport: { width: 1280, height: 800 } };
  const page = await browser.newPage({ ...screen, locale: "en-US" });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(installTools);
  await page.goto(site.url + fragment);
  await page.waitForFunction("bench.figure().report");
  if (scenario) await page.evaluate(`bench.time(() => bench.figure().scenario = ${JSON.stringify(scenario)})`);
  return page;
}

/**
 * Evaluates `script`, which gives a time, `rounds` times.
 * @param {Page} page
 * @param {string} script it may use `round`
 * @param {number} rounds
 * @returns {Promise<number[]>}
 */
export async function measureRounds(page, script, rounds) {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    await page.waitForTimeout(50);
    times.push(await page.evaluate(`((round) => ${script})(${round})`));
  }
  return times;
}
