import assert from "node:assert/strict";
import { test } from "node:test";
import { clickButton, createNames, getButton, getReport, getScenario, openApp, showScenario, submitText } from "./support/index.js";

const APPS = { nodes: Array.from({ length: 10 }, (_, index) => `app-${index}`), vnodes: 50 };

const openBalance = (t, scenario) => openApp(t, { fragment: "#page=balance", scenario });
const waitForSimulation = (page) => page.locator("[aria-busy]").waitFor({ state: "detached" });
const getVerdicts = (page) => page.locator(".verdict").allTextContents();

test("the plots pass through the current ring, and can be saved", async (t) => {
  const page = await openBalance(t, APPS);
  await waitForSimulation(page);
  const shares = (await getReport(page)).schemes[0].nodes.map((node) => node.share * 10);
  const spread = Math.sqrt(shares.reduce((sum, load) => sum + (load - 1) ** 2, 0) / 10);
  await page.getByText("The numbers behind these plots").first().click();
  const cells = await page.getByRole("row", { name: /^50 / }).getByRole("cell").allTextContents();
  const assertNear = (cell, fraction) => assert.ok(Math.abs(parseFloat(cell) - fraction * 100) <= 0.05, `${cell} is not ${fraction}`);
  assertNear(cells[1], spread);
  assertNear(cells[3], Math.sqrt(9 / 501));
  assertNear(cells[4], Math.max(...shares) - 1);

  const plot = page.locator(".saveable").filter({ has: page.getByRole("img", { name: /^Spread by virtual nodes/ }) });
  const [file] = await Promise.all([page.waitForEvent("download"), getButton(plot, "Save SVG").click()]);
  assert.match(String(Buffer.concat(await Array.fromAsync(await file.createReadStream()))), /Virtual nodes per node.*1,000/s);
});

test("the page computes the minimum virtual-node count, and applies it", async (t) => {
  const page = await openBalance(t, APPS);
  await waitForSimulation(page);
  await submitText(page, "Busiest above the average, %", "25%");
  await page.locator(".verdict", { hasText: "keep the busiest within 25%" }).waitFor();
  const needed = Number((await getVerdicts(page))[0].match(/^With 10 nodes, about (\d+) virtual nodes per node keep the busiest within 25%/)[1]);
  assert.ok(needed > 95 && needed < 125, String(needed));
  await page.getByText(`That is ${(needed * 10).toLocaleString("en")} points`).waitFor();
  await clickButton(page, `Use ${needed} on this ring`);
  assert.equal((await getScenario(page)).vnodes, needed);

  await submitText(page, "Number of nodes", "many");
  assert.match(await page.getByRole("alert").textContent(), /not a non-negative integer/);
  await submitText(page, "Number of nodes", "100");
  await submitText(page, "Busiest above the average, %", "1");
  await page.getByText("even 10,000 virtual nodes per node can't").waitFor();
});

test("the page distinguishes a bad hash from an ordinary ring, and needs two nodes", async (t) => {
  const page = await openBalance(t, { ...APPS, hash: "java" });
  await page.getByText("Bad hash: all 1,000 random rings are more even. java").waitFor();
  await showScenario(page, APPS);
  await page.getByText("this is a typical ring").waitFor();
  await showScenario(page, { nodes: ["alone"] });
  await page.getByText("at least two live nodes").waitFor();
  await page.getByText("With 10 nodes, about").waitFor();
});

test("a long simulation can be cancelled and continued", async (t) => {
  const page = await openBalance(t, { nodes: createNames("n", 2000), vnodes: 100 });
  await getButton(page, "Cancel").click();
  await getButton(page, "Continue simulating").click();
  await waitForSimulation(page);
  assert.equal(await page.locator("details").last().locator("tbody tr").count(), 16);
});
