import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { TABLES, clickButton, getButton, getCaption, getTextbox, openApp, openHost, showScenario, waitUntilIdle } from "./support/index.js";

async function auditAccessibility(page, label) {
  await waitUntilIdle(page);
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ rules: { "target-size": { enabled: true } } }));
  assert.deepEqual(violations.map(({ id, nodes }) => `${label}: ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`), []);
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on any page or panel in the ${colorScheme} theme`, async (t) => {
    const page = await openApp(t, { colorScheme });
    await auditAccessibility(page, "first screen");
    await getTextbox(page, "Find a key").fill("user:1");
    await waitUntilIdle(page);
    for (const name of ["Tables", "Magnifier", "Options", "Presets", "Paste a configuration…", "DB1 25%", "Compare", "Share"]) {
      await clickButton(page, name);
      await auditAccessibility(page, name);
    }
    await showScenario(page, { ...TABLES, schemes: ["ring", "maglev", "citus"] });
    await auditAccessibility(page, "dense");
    await showScenario(page, { nodes: ["a", "b"], keys: { list: ["x", "y"] }, steps: [{ add: "c" }] });
    await auditAccessibility(page, "lookup");
    for (const name of ["Balance", "Plan", "Lessons", "When to use modulo"]) {
      await page.getByRole("link", { name }).click();
      await auditAccessibility(page, name);
    }
  });

  test(`axe finds nothing in embeds in the ${colorScheme} theme`, async (t) => {
    const figures = ["", 'controls="none"', 'controls="full"', 'lesson="modulo"'].map((attributes) => `<ring-scope ${attributes} theme="${colorScheme}"></ring-scope>`);
    await auditAccessibility(await openHost(t, `<main><h1>Notes</h1>${figures.join("")}</main>`), "embeds");
  });
}

test("a node is moved from the keyboard, and the status region announces the step", async (t) => {
  const page = await openApp(t);
  const handle = page.getByRole("slider", { name: "Position of DB5" });
  for (let tabs = 0; !(await handle.evaluate((handle) => handle.matches(":focus-visible"))); tabs++) {
    assert.ok(tabs < 40);
    await page.keyboard.press("Tab");
  }
  assert.equal(await handle.evaluate((handle) => getComputedStyle(handle).outlineStyle), "solid");
  for (const key of ["ArrowRight", "ArrowRight", "PageUp"]) await page.keyboard.press(key);
  assert.equal(await handle.getAttribute("aria-valuetext"), "77");
  assert.equal(await page.getByRole("status").first().innerText(), await getCaption(page));
  assert.match(await getCaption(page), /^DB5 joins at 77\./);
});

test("a panel takes the focus, Escape closes it, and a small embed's numbers are a table", async (t) => {
  const page = await openApp(t);
  await getButton(page, "Options").press("Enter");
  await page.locator(".panel:focus").waitFor();
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(".panel").count(), 0);

  const embed = await openHost(t, '<ring-scope controls="none"></ring-scope>');
  await getButton(embed, "Tables").press("Enter");
  assert.match(await embed.getByRole("table", { name: "Load per node" }).innerText(), /DB5\s+15%\s+160/);
});
