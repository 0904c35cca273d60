// What every browser test starts from: one Chromium, one server for dist/, and pages that fail on any console error.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after } from "node:test";
import { launch } from "./browser.js";
import { PREFIX, serve } from "./server.js";

export { PREFIX, serve };
export const browser = await launch(["--js-flags=--expose-gc"]);
export const site = await serve();
after(() => browser.close());

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** A blank page that lasts for test `t`. Other options are Playwright's. Motion is off unless asked for. */
export async function newPage(t, { expectErrors, ...options } = {}) {
  const context = await browser.newContext({ ...DESKTOP, locale: "en-US", reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(20_000);
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("request", (request) => /^(https?):\/\/(?!127\.0\.0\.1)/.test(request.url()) && errors.push(`left the site: ${request.url()}`));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors.filter((error) => !expectErrors?.test(error)), []);
  });
  return page;
}

/** Waits until every figure has its report and none is busy. */
export function waitUntilIdle(page) {
  return page.waitForFunction(() => [...document.querySelectorAll("ring-scope")].every((figure) => figure.report && !figure.shadowRoot.querySelector(".busy")));
}

/** The app at `fragment`, showing `scenario` if one is given. */
export async function openApp(t, { fragment = "", scenario, ...options } = {}) {
  const page = await newPage(t, options);
  await page.goto(site.url + fragment);
  await waitUntilIdle(page);
  if (scenario) await showScenario(page, scenario);
  return page;
}

let hostCount = 0;

/** A page that imports the module, with `body` as its content. */
export async function openHost(t, body, { head = "", html = 'lang="en"', on = site, module = `${PREFIX}ringscope.js`, ...options } = {}) {
  const path = `/notes/${++hostCount}.html`;
  on.pages[path] = `<!doctype html><html ${html}><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Notes</title>${head}<script type="module" src="${module}"></script><body>${body}`;
  const page = await newPage(t, options);
  await page.goto(on.origin + path);
  return page;
}

export async function showScenario(page, scenario) {
  await page.locator("ring-scope").first().evaluate((figure, scenario) => void (figure.scenario = scenario), scenario);
  await waitUntilIdle(page);
}

export const getScenario = (page) => page.locator("ring-scope").first().evaluate((figure) => figure.scenario);
export const getReport = (page) => page.locator("ring-scope").first().evaluate((figure) => figure.report);
export const getCaption = (page) => page.locator(".sentence").first().textContent();
export const getButton = (page, name) => page.getByRole("button", { name, exact: true });
export const getTextbox = (page, name) => page.getByRole("textbox", { name, exact: true });

export async function clickButton(page, name) {
  await getButton(page, name).click();
  await waitUntilIdle(page);
}

export async function submitText(page, name, text) {
  await getTextbox(page, name).fill(text);
  await getTextbox(page, name).press("Enter");
  await waitUntilIdle(page);
}

/** Opens the paste panel with the button `opener`, and waits until `text` is parsed. */
export async function pasteConfiguration(page, text, opener = "Paste a configuration…") {
  await clickButton(page, opener);
  await getTextbox(page, "Configuration").fill(text);
  await page.locator(".panel [aria-busy]").waitFor({ state: "detached" });
}

/** Calls one of the module's exports in the page. */
export function callModule(page, name, ...args) {
  return page.evaluate(async ([url, name, args]) => (await import(url))[name](...args), [`${PREFIX}ringscope.js`, name, args]);
}

/** Presses a button, and returns the bytes of the file that it saves. */
export async function downloadFile(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), getButton(page, name).click()]);
  return readFile(await file.path());
}

export const createNames = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${String(index).padStart(4, "0")}`);
export const TABLES = { nodes: createNames("table_", 128), vnodes: 160, keys: { count: 100_000 }, steps: [{ add: "table_0128" }] };
