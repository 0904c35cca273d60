// Puppeteer drives a stock Firefox, where Playwright needs its own patched build.
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { runMainFlows } from "./support/main-flows.js";

test("the main flows pass in Firefox", async () => {
  await using browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX, defaultViewport: { width: 1280, height: 800 } });
  const page = await browser.newPage();
  await runMainFlows({
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: async (expression) => (await page.evaluateHandle(expression)).click(),
  });
});
