// The main flows, for browsers that Playwright can't drive here.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { serve } from "./server.js";

/**
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} goto
 * @property {() => Promise<unknown>} reload
 * @property {(expression: string) => Promise<any>} evaluate awaits a promise
 * @property {(expression: string) => Promise<unknown>} click clicks the element that the expression resolves to
 */

const ROOT = 'document.querySelector("ring-scope").shadowRoot';
const WAIT_TIMEOUT_MILLIS = 20_000;

/** @param {string} expression */
const poll = (expression) => `new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error("timeout: " + ${JSON.stringify(expression)})), ${WAIT_TIMEOUT_MILLIS});
  const check = () => { const value = ${expression}; value ? resolve(value) : setTimeout(check, 30); };
  check();
})`;

/**
 * @param {string} selector
 * @param {string} text
 */
const findElement = (selector, text) => poll(`[...(${ROOT}?.querySelectorAll("${selector}") ?? [])].find((part) => part.textContent.includes(${JSON.stringify(text)}))`);

/** @param {Driver} driver */
export async function runMainFlows({ goto, reload, evaluate, click }) {
  const site = await serve();
  const waitForText = (/** @type {string} */ text) => evaluate(`${findElement(".app", text)}.then(Boolean)`);
  const clickButton = (/** @type {string} */ name) => click(findElement("button:enabled, a", name));

  await goto(`${site.url}#lang=en&theme=light`);
  await waitForText("DB5 joins at 65. Consistent hashing remaps 15%");
  await evaluate(poll(`[...${ROOT}.querySelectorAll(".space canvas")].some((canvas) =>
    new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer).filter((pixel) => pixel === 0xffc43f5b).length > 2000)`));
  await clickButton("Add node");
  await reload();
  await waitForText("DB6 joins at 12.5");
  await evaluate(`globalThis.errors = [], ["error", "unhandledrejection"].forEach((type) => addEventListener(type, (event) => errors.push(event.message ?? String(event.reason))))`);
  await evaluate(`Object.assign(${ROOT}.querySelector(".tools input"), { value: "user:1" }).dispatchEvent(new Event("input", { bubbles: true, composed: true }))`);
  await waitForText("user:1 stays on DB3.");

  await clickButton("Share");
  await evaluate("void (HTMLAnchorElement.prototype.click = function () { globalThis.savedName = this.download; })");
  await clickButton("Save GIF");
  assert.equal(await evaluate(poll("globalThis.savedName")), "ringscope.gif");
  await clickButton("Traffic");
  await waitForText("Modulo: the hit rate falls to");
  for (const name of ["Lessons", "Adding a node", "Next", "DB4"]) await clickButton(name);
  await waitForText("Correct.");

  await evaluate('void (document.querySelector("ring-scope").scenario = { nodes: ["a", "b"], keys: { count: 5_000_000 }, steps: [{ add: "c" }] })');
  await waitForText("c joins");
  await click(findElement(".pages a:last-child", "Plan"));
  await evaluate(`${poll(`${ROOT}.querySelector(".drop-area input[type=file]")`)}.then((input) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([${JSON.stringify(readFileSync("tests/samples/keys.csv", "utf8"))}], "keys.csv"));
    Object.assign(input, { files: transfer.files }).dispatchEvent(new Event("change", { bubbles: true }));
  })`);
  await waitForText("of 40 keys");
  assert.deepEqual(await evaluate("errors"), []);

  site.pages["/twice.html"] = "<!doctype html><title>Imports</title>";
  await goto(`${site.origin}/twice.html`);
  const compareInPage = `import("${site.url}ringscope.js").then(({ compare }) => compare({ nodes: ["a"] })).then(({ schemes }) => schemes.length)`;
  assert.deepEqual(await evaluate(`Promise.all([${compareInPage}, ${compareInPage}])`), [2, 2]);
}
