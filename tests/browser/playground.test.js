import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, clickButton, getButton, getCaption, getReport, getScenario, getTextbox, openApp, showScenario, site, submitText, waitUntilIdle } from "./support/index.js";

const selectOption = async (page, list, label) => {
  await page.getByRole("combobox", { name: list }).selectOption({ label });
  await waitUntilIdle(page);
};

test("adding, removing, stepping, undoing and resetting need no worker", async (t) => {
  site.requests.length = 0;
  const page = await openApp(t);
  const opening = await getScenario(page);
  await clickButton(page, "Add node");
  assert.match(await getCaption(page), /^DB6 joins at 12\.5\./);
  await clickButton(page, "Remove DB3");
  assert.match(await getCaption(page), /^DB3 leaves\. Consistent hashing remaps 25%/);
  await clickButton(page, "Previous step");
  assert.match(await getCaption(page), /^DB6 joins/);
  await clickButton(page, "Previous step");
  await clickButton(page, "4 nodes");
  assert.equal(await getCaption(page), "4 nodes share the load evenly.");
  await clickButton(page, "Undo");
  await clickButton(page, "Undo");
  await clickButton(page, "Redo");
  assert.match(await getCaption(page), /^DB6 joins/);
  await clickButton(page, "Options");
  await selectOption(page, "Scale", "0–2³²");
  assert.match(await getCaption(page), /joins at 536,870,912/);
  await page.getByRole("slider", { name: "Virtual nodes" }).fill("160");
  await clickButton(page, "Reset");
  assert.deepEqual(await getScenario(page), opening);
  assert.deepEqual(site.requests.filter((path) => path.includes("worker")), []);
});

test("changing the virtual-node count gives the gain, and offers the live cost as a step", async (t) => {
  const page = await openApp(t);
  await page.getByRole("slider", { name: "Virtual nodes" }).fill("20");
  assert.match(await getCaption(page), /^With 20 virtual nodes, .* from 1\.25× to .* DB5 takes keys from 4 nodes instead of 1\.$/);
  await page.getByRole("button", { name: /on a live ring remaps/ }).click();
  assert.match(await getCaption(page), /The busiest node goes from 1\.25× the average to/);
  const { vnodes, steps } = await getScenario(page);
  assert.deepEqual([vnodes, steps.at(-1)], [undefined, { set: { vnodes: 20 } }]);
  await clickButton(page, "Options");
  await submitText(page, "Points per node", " 1,000 ");
  assert.deepEqual((await getScenario(page)).steps.at(-1), { set: { vnodes: 1000 } });
});

test("Find a key traces a key under each scheme", async (t) => {
  const page = await openApp(t);
  await getTextbox(page, "Find a key").pressSequentially("user:1");
  assert.match(await page.locator(".key-trace").first().innerText(), /user:1 stays on DB3\.\s*From 49\.9719 it walks clockwise to DB3 at 50\./);
  assert.match(await page.locator(".key-trace").last().innerText(), /moves from DB2 to DB5.*2,146,276,609 % 5 = 4/s);
});

test("a double click on × removes one node", async (t) => {
  const page = await openApp(t);
  await getButton(page, "Remove DB2").dblclick();
  assert.deepEqual((await getScenario(page)).steps.slice(1), [{ remove: "DB2" }]);
});

test("a draft survives hovering over a node and accepting another field", async (t) => {
  const page = await openApp(t, { scenario: { nodes: ["a", "b"], schemes: ["maglev"] } });
  await clickButton(page, "Options");
  await getTextbox(page, "New node's name").fill("draft");
  await submitText(page, "Key count", "50");
  await page.locator(".chip").first().hover();
  assert.equal(await getTextbox(page, "New node's name").inputValue(), "draft");
  await clickButton(page, "Compare");
  await page.getByRole("textbox", { name: /^Maglev/ }).fill("1");
  await page.locator(".chip").last().hover();
  assert.equal(await page.getByRole("textbox", { name: /^Maglev/ }).inputValue(), "1");
});

test("two rings stand side by side after one click, and hide the Virtual nodes control", async (t) => {
  const page = await openApp(t);
  await clickButton(page, "Off vs. 160");
  assert.deepEqual(await page.locator(".space-title").allTextContents(), ["No virtual nodes", "160 virtual nodes"]);
  assert.equal(await page.getByRole("slider", { name: "Virtual nodes" }).count(), 0);
  await clickButton(page, "Show one ring");
  assert.equal((await getScenario(page)).schemes, undefined);
});

test("one switch chooses the last step or the whole change", async (t) => {
  const page = await openApp(t);
  await clickButton(page, "Add node");
  await clickButton(page, "Whole change");
  assert.match(await getCaption(page), /from 4 nodes to 6\. Consistent hashing remaps 27\.5%/);
  await clickButton(page, "Last step");
  assert.match(await getCaption(page), /remaps 12\.5%/);
});

for (const locale of ["en-US", "zh-CN"]) {
  test(`at 390 × 664 the figure and its main controls need no scrolling in ${locale}`, async (t) => {
    const page = await openApp(t, { ...PHONE, viewport: { width: 390, height: 664 }, locale });
    for (const vnodes of [undefined, "160"]) {
      if (vnodes) await clickButton(page, vnodes);
      for (const selector of [".sentence", ".space canvas", ".card:last-of-type canvas", ".add", ".vnodes .segments", ".replay"]) {
        const { x, y, width, height } = await page.locator(selector).boundingBox();
        assert.ok(x >= 0 && x + width <= 390 && y >= 0 && y + height <= 664, `${selector} with ${vnodes}`);
      }
    }
  });
}

test("bad input gets a message beside its field, and nothing is lost", async (t) => {
  const page = await openApp(t);
  const [opening, url] = [await getScenario(page), page.url()];
  const assertRejected = async (field, text, reason) => {
    await submitText(page, field, text);
    await page.getByRole("alert").filter({ hasText: reason }).waitFor();
    assert.equal(await getTextbox(page, field).inputValue(), text);
    assert.deepEqual([await getScenario(page), page.url()], [opening, url]);
  };
  await clickButton(page, "Options");
  await assertRejected("Points per node", "10001", /exceeds the limit of 10,000/);
  await assertRejected("Points per node", "many", /not a non-negative integer/);
  await assertRejected("New node's name", "DB2", /already a node named "DB2"/);
  await assertRejected("New node's name", " ", /must not be empty/);
  await assertRejected("Position", "101", /101 is out of range/);
  await assertRejected("Node count", "10000", /10,005 nodes exceeds the limit/);
  await assertRejected("Label template", "{node}", /must contain the placeholder \{i\}/);
  await assertRejected("Key count", "5000001", /exceeds the limit of 5,000,000/);
});

test("nodes are added by name or many at once, and a name is never parsed as HTML", async (t) => {
  const page = await openApp(t);
  const name = "<img src=x onerror=alert(1)>";
  await clickButton(page, "Options");
  await getTextbox(page, "New node's name").fill(name);
  await submitText(page, "Position", "12.5");
  assert.ok((await getCaption(page)).startsWith(`${name} joins at 12.5`));
  assert.equal(await page.locator("img").count(), 0);
  await submitText(page, "Node count", "3");
  assert.match(await getCaption(page), /^3 nodes join/);
  await clickButton(page, "Drop earlier steps");
  const { nodes, steps } = await getScenario(page);
  assert.deepEqual([nodes.length, steps], [9, []]);
});

test("a node is renamed, reweighted, positioned, failed and recovered", async (t) => {
  const page = await openApp(t);
  await clickButton(page, "DB2 25%");
  await submitText(page, "Name", "east");
  await submitText(page, "Weight", "2");
  await page.getByText("Weights have no effect while virtual nodes are off.").waitFor();
  await submitText(page, "Fixed positions", "30, 40");
  await clickButton(page, "Fail");
  assert.match(await getCaption(page), /^east fails\. Consistent hashing remaps 40%/);
  await clickButton(page, "Recover");
  assert.deepEqual((await getScenario(page)).steps.slice(1), [
    { edit: { node: "DB2", name: "east" } },
    { edit: { node: "east", weight: 2 } },
    { edit: { node: "east", at: [30, 40] } },
    { fail: "east" },
    { recover: "east" },
  ]);
});

test("the options change the ring and the keys", async (t) => {
  const page = await openApp(t);
  await clickButton(page, "Options");
  await selectOption(page, "Direction", "anticlockwise");
  await selectOption(page, "Hash", "md5");
  await submitText(page, "Replicas", "2");
  await submitText(page, "Key pattern", "order-{i}");
  await submitText(page, "Key count", "250");
  await submitText(page, "Zipf exponent", "1.1");
  await page.getByLabel("Replicas in distinct zones").check();
  const { direction, hash, replicas, keys, distinctZones } = await getScenario(page);
  assert.deepEqual([direction, hash, replicas, keys, distinctZones], ["anticlockwise", "md5", 2, { pattern: "order-{i}", count: 250, zipf: 1.1 }, true]);
  await clickButton(page, "Tables");
  assert.match(await page.getByRole("table", { name: "1 moved arc" }).innerText(), /\[65, 75\)\s+DB3\s+DB5\s+10%/);
  await clickButton(page, "Undo");
  assert.equal(await page.getByLabel("Replicas in distinct zones").isChecked(), false);
});

test("the tables give every share, and any two states can be compared", async (t) => {
  const page = await openApp(t);
  await clickButton(page, "Add node");
  await clickButton(page, "Tables");
  await submitText(page, "From state", "0");
  assert.match(await getCaption(page), /^In 2 steps, the cluster goes from 4 nodes to 6\./);
  assert.match(await page.getByRole("table", { name: "Load per node" }).innerText(), /DB4\s+10%\s+94\s+16\.7%/);
  await page.getByText("Consistent hashing: the busiest node is DB1, at 1.5× the average.").waitFor();
});

test("presets open, a mistake names its cause, and a cascade plays to its end", async (t) => {
  const page = await openApp(t);
  const openPreset = async (title) => {
    await clickButton(page, "Presets");
    await clickButton(page, title);
  };
  await openPreset("128 tables, plus one");
  assert.match(await getCaption(page), /0\.81% of keys; modulo remaps 99\.2%/);
  await openPreset("An empty ring");
  await clickButton(page, "Add node");
  assert.match(await getCaption(page), /^DB1 joins/);
  await openPreset("Labels collide");
  await page.getByText(/The label "web11\d" is generated by both web1 and web11/).first().waitFor();
  await openPreset("A cascading failure");
  await clickButton(page, "Play the cascade");
  await page.getByText("DB2 fails.").waitFor();
  assert.deepEqual((await getScenario(page)).steps.map((step) => step.fail), ["DB3", "DB4", "DB1", "DB2"]);
});

test("Compare adds schemes with their options, flows and scoreboard", async (t) => {
  const page = await openApp(t);
  await clickButton(page, "Compare");
  await page.getByRole("checkbox", { name: "Maglev" }).check();
  await page.getByRole("checkbox", { name: /Rendezvous/ }).check();
  await page.getByRole("textbox", { name: /^Maglev/ }).fill("13");
  await page.keyboard.press("Enter");
  assert.deepEqual((await getScenario(page)).schemes, ["ring", "modulo", { kind: "maglev", size: 13 }, "rendezvous"]);
  const board = await page.getByRole("table", { name: "Scoreboard" }).innerText();
  assert.match(board, /Modulo\s+80%\s+20%\s+60%\s+1×/);
  assert.match(board, /Rendezvous hashing\s+20%\s+20%\s+0%/);
  assert.equal(await page.getByRole("img", { name: /^Flows between nodes/ }).count(), 4);
  assert.equal(await page.getByText("Fixed positions have no effect on this scheme.").count(), 2);
});

test("a long job runs in the worker with progress, can be cancelled, and never replaces a newer result", async (t) => {
  const page = await openApp(t, { scenario: { nodes: ["a", "b"], keys: { count: 5_000_000 } } });
  assert.equal(page.workers().length, 1);
  assert.equal((await getReport(page)).schemes[0].keys, 5_000_000);
  const slow = { nodes: Array.from({ length: 3000 }, (_, index) => `n${index}`), keys: { count: 10 }, schemes: ["rendezvous"] };
  await showScenario(page, slow);
  await clickButton(page, "Options");
  const startSlowWork = async () => {
    await getTextbox(page, "Key count").fill("5000000");
    await page.keyboard.press("Enter");
    await page.locator("progress[value]").waitFor();
  };
  await startSlowWork();
  await clickButton(page, "Cancel");
  assert.equal((await getScenario(page)).keys.count, 10);
  await startSlowWork();
  await submitText(page, "Key count", "100000");
  assert.equal((await getReport(page)).schemes[0].keys, 100_000);
});

test("language and theme switch, and default to the browser's preferences", async (t) => {
  const page = await openApp(t, { locale: "zh-CN", colorScheme: "dark" });
  assert.match(await getCaption(page), /一致性哈希迁移 15%/);
  await page.locator(".app.dark").waitFor();
  await clickButton(page, "English");
  await clickButton(page, "Light theme");
  await page.reload();
  await page.locator(".app.light[lang=en]").waitFor();
});

test("on a phone, a custom virtual-node count replaces the middle preset", async (t) => {
  const page = await openApp(t, { ...PHONE, scenario: { nodes: ["a", "b"], vnodes: 30 } });
  assert.deepEqual(await page.getByRole("group", { name: "Virtual nodes" }).getByRole("button").allInnerTexts(), ["Off", "30", "160"]);
});

test("on a phone nothing overflows, and every target is 44 px", async (t) => {
  const page = await openApp(t, PHONE);
  await getButton(page, "Add node").tap();
  for (const panel of ["Presets", "Options", "Compare", "Share"]) {
    await clickButton(page, panel);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    const small = await page.locator("button, .app a, select, .checkbox, input:not([type=checkbox]), .handle").evaluateAll((controls) =>
      controls.filter((control) => control.checkVisibility() && Math.min(control.offsetWidth, control.offsetHeight) < 44).map((control) => control.outerHTML),
    );
    assert.deepEqual(small, []);
  }
});
