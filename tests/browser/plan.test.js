import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { callModule, clickButton, downloadFile, getButton, getCaption, getScenario, getTextbox, newPage, openApp, pasteConfiguration, submitText } from "./support/index.js";

const readImport = (name) => readFile(`tests/imports/${name}`, "utf8");
const openPlan = (t) => openApp(t, { fragment: "#page=keys" });
const getInstructions = (page) => page.getByRole("group", { name: "What to apply" });

test("a pasted pool is changed, applied and reported", async (t) => {
  const [page, text] = [await openPlan(t), await readImport("twemproxy.yml")];
  await pasteConfiguration(page, text);
  await clickButton(page, "Use these nodes");
  await submitText(page, "New node's name", "192.0.2.40:6379");
  await page.getByRole("button", { name: /^192\.0\.2\.40:6379/ }).click();
  await submitText(page, "Alias", "fir");
  await getInstructions(page).filter({ hasText: "fir" }).waitFor();
  assert.equal(await getInstructions(page).textContent(), `${text}    - 192.0.2.40:6379:1 fir\n`);

  await pasteConfiguration(page, text.replace(".22:", ".99:"), "Paste the edited configuration…");
  await clickButton(page, "Use as the after state");
  assert.equal(await getCaption(page), "twemproxy: 0% of keys move.");
  await page.getByRole("table", { name: "Difference" }).getByText("was 192.0.2.22:6379").waitFor();
  await getInstructions(page).filter({ hasText: ".99:" }).waitFor();

  const reader = await newPage(t);
  await reader.setContent(String(await downloadFile(page, "Change report as HTML")));
  assert.deepEqual(await reader.locator("h2").allTextContents(), ["Difference", "Totals", "Each node, before and after", "Flows between nodes", "Assumptions", "What to apply"]);
  assert.equal(await reader.locator("svg").count(), 1);
  assert.match(String(await downloadFile(page, "Change report as Markdown")), /^# Change report: twemproxy\n/);
});

test("Cassandra asks first, then shows Owns and real times in tables that fit", async (t) => {
  const page = await openPlan(t);
  assert.equal(await page.getByText("Time, one link").count(), 0);
  await pasteConfiguration(page, (await readImport("ring-racks.txt")).replaceAll("3.2 GiB", "412 GiB"));
  assert.equal(await getButton(page, "Use these nodes").isDisabled(), true);
  assert.equal(await getTextbox(page, "What is the keyspace's replication factor in dc1?").inputValue(), "3");
  await clickButton(page, "NetworkTopologyStrategy");
  await clickButton(page, "Use these nodes");
  await clickButton(page, "Remove 192.0.2.32");
  await page.getByRole("row", { name: /192\.0\.2\.31.*83\.3% → 100%/ }).waitFor();
  await page.getByRole("row", { name: /442\.4 GB 73\.7 min/ }).waitFor();
  assert.deepEqual(await page.locator(".table").evaluateAll((tables) => tables.filter((table) => table.scrollWidth > table.clientWidth)), []);
});

test("a dropped ring of 300 nodes with 256 tokens each opens", async (t) => {
  const page = await openPlan(t);
  const dataTransfer = await page.evaluateHandle(() => {
    const getToken = (index) => (BigInt(index) << 47n) - (1n << 63n) + 1n;
    const rows = Array.from({ length: 76_800 }, (_, index) => `10.0.${index % 3}.${index % 100}  rack1  Up  Normal  412 GiB  ?  ${getToken(index)}`);
    const transfer = new DataTransfer();
    transfer.items.add(new File([`Datacenter: dc1\nAddress Rack Status State Load Owns Token\n${getToken(76_799)}\n${rows.join("\n")}`], "ring.txt"));
    return transfer;
  });
  await page.getByRole("heading", { name: "The cluster" }).dispatchEvent("drop", { dataTransfer });
  await page.getByRole("textbox", { name: /replication factor/ }).fill("3");
  await clickButton(page, "Use these nodes");
  const { nodes, replicas } = await getScenario(page);
  assert.deepEqual([nodes.length, nodes[0].tokens.length, replicas], [300, 256, 3]);
});

test("parseConfiguration gives blocks, and rejects other text", async (t) => {
  const page = await openApp(t);
  const { blocks } = await callModule(page, "parseConfiguration", await readFile("tests/samples/nginx.conf", "utf8"));
  assert.deepEqual(blocks.map(({ format, name, line }) => [format, name, line]), [["nginx", "cache", 6], ["nginx", "app", 17]]);
  assert.equal((await callModule(page, "compare", blocks[0].scenario)).schemes[0].nodes.length, 3);
  assert.match(blocks[1].error, /not consistent hashing/);
  await assert.rejects(callModule(page, "parseConfiguration", "this is not a configuration"), /No supported format/);
});
