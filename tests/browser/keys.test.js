import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PHONE, callModule, clickButton, downloadFile, getButton, getCaption, getReport, getScenario, getTextbox, openApp, site, submitText, waitUntilIdle } from "./support/index.js";

const TABLE = await readFile("tests/samples/keys.csv", "utf8");
const RESIZE = { nodes: ["a", "b", "c"], vnodes: 16, steps: [{ add: "d" }, { remove: "a" }] };
const createKeys = (count, prefix = "k") => Array.from({ length: count }, (_, index) => `${prefix}${index}`);

const openKeysPage = (t, options) => openApp(t, { fragment: "#page=keys", scenario: RESIZE, ...options });
const pickFile = (page, name, content) => page.getByLabel("Key file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** Waits until the page has read a file into `count` keys, and has computed their plan. */
async function waitForKeys(page, count) {
  await page.getByText(`with ${count.toLocaleString("en")} distinct`).waitFor();
  await page.locator(".progress, .busy, [aria-busy]").first().waitFor({ state: "detached" });
}

async function loadFile(page, name, content, count) {
  await pickFile(page, name, content);
  await page.getByText(`${name}: read`).waitFor();
  await waitForKeys(page, count);
}

const downloadMovedKeys = async (page) => JSON.parse(await downloadFile(page, "Moved keys as JSON"));

test("a clean table gives the whole timeline's plan with no further click", async (t) => {
  const page = await openKeysPage(t);
  await loadFile(page, "keys.csv", `${TABLE}\n007,east,5\n`, 40);
  await page.getByText("read 42 rows, with 40 distinct keys. Merged 1 duplicate. Skipped 1 empty row.").waitFor();

  const keys = ["007", "7", "9007199254740993", " padded ", "a,b", "用户:甲", "=1+1", "-42", ...createKeys(33, "user:").slice(1)];
  const [before, after] = await Promise.all([0, 2].map((to) => callModule(page, "locate", { ...RESIZE, view: { to } }, keys)));
  const expected = keys.map((key, index) => [key, before[index].node, after[index].node]).filter(([, from, to]) => from !== to);
  assert.deepEqual((await downloadMovedKeys(page)).map(({ key, from, to }) => [key, from, to]), expected);
  assert.match(await getCaption(page), new RegExp(`^Consistent hashing: ${expected.length} of 40 keys move \\(.*\\)\\. That is .* kB to copy\\.`));
  assert.equal(await page.getByRole("table", { name: "The hottest keys" }).locator("tbody tr").count(), 10);

  const flows = JSON.parse(await downloadFile(page, "Flows as JSON"));
  assert.equal(flows.reduce((sum, flow) => sum + flow.keys, 0), expected.length);
  const shares = JSON.parse(await downloadFile(page, "Moved ranges as JSON")).reduce((sum, range) => sum + range.share, 0);
  assert.ok(Math.abs(shares - (await getReport(page)).schemes[0].moved) < 1e-9);
});

test("a CSV escapes formulas and says how many", async (t) => {
  const page = await openKeysPage(t, { scenario: { nodes: ["a"], steps: [{ add: "b" }, { remove: "a" }] } });
  await loadFile(page, "keys.txt", "=cmd()\n-42\n<b>键</b>\n", 3);
  assert.equal(String(await downloadFile(page, "Moved keys as CSV")), "\ufeffkey,from,to\n'=cmd(),a,b\n-42,a,b\n<b>键</b>,a,b\n");
  await page.getByText("3 rows. Escaped 1 cell").waitFor();
  await page.getByRole("cell", { name: "<b>键</b>" }).waitFor();
});

test("loaded keys drive the playground, and stay out of the URL, storage and requests until shared", async (t) => {
  const page = await openKeysPage(t);
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url() + (request.postData() ?? "")));
  await loadFile(page, "keys.txt", createKeys(50, "secret").join("\n"), 50);
  await page.getByRole("link", { name: "Playground" }).click();
  await clickButton(page, "Add node");
  assert.equal((await getReport(page)).schemes[0].keys, 50);
  assert.deepEqual((await getScenario(page)).keys, { private: { count: 50 } });
  assert.equal(await page.evaluate(async () => localStorage.length + sessionStorage.length + (await indexedDB.databases()).length), 0);
  assert.ok(!requests.join().includes("secret"));

  const reader = await openApp(t, { fragment: new URL(page.url()).hash });
  assert.deepEqual((await getReport(reader)).schemes[0].notes.map((note) => note.code), ["private-keys"]);
  await page.getByRole("link", { name: "Plan", exact: true }).click();
  await clickButton(page, "Put the keys themselves in the link, without sizes");
  const shared = await openApp(t, { fragment: new URL(page.url()).hash });
  assert.deepEqual((await getScenario(shared)).keys, { list: createKeys(50, "secret") });
});

test("UTF-16 is detected by its byte order mark, and GBK only when chosen", async (t) => {
  const page = await openKeysPage(t, { scenario: { nodes: ["a"], steps: [{ remove: "a" }] } });
  await loadFile(page, "wide.csv", Buffer.from("\ufeffkey\tbytes\r\n中文\t1\r\n😀\t2\r\n", "utf16le"), 2);
  assert.deepEqual((await downloadMovedKeys(page)).map(({ key }) => key), ["中文", "😀"]);

  await pickFile(page, "gbk.txt", [0xd6, 0xd0, 0xce, 0xc4]);
  assert.match(await page.getByRole("alert").textContent(), /not valid UTF-8 text/);
  await getButton(page, "Read as GBK").click();
  await waitForKeys(page, 1);
  assert.deepEqual(await downloadMovedKeys(page), [{ key: "中文", from: "a", to: null }]);
});

test("an invalid file gives an error and keeps the loaded keys", async (t) => {
  const page = await openKeysPage(t, { scenario: { ...RESIZE, schemes: ["ketama"] } });
  await loadFile(page, "good.txt", createKeys(20).join("\n"), 20);
  const plan = await downloadMovedKeys(page);
  const lateInvalidByte = Buffer.concat([Buffer.from(createKeys(700_000).join("\n")), Buffer.from([0xe4])]);
  for (const [name, content, reason] of [
    ["book.xlsx", "PK\x03\x04\0\0", /workbook.*CSV UTF-8/],
    ["empty.txt", "", /no keys/],
    ["late.txt", lateInvalidByte, /not valid UTF-8/],
    ["long.txt", "k".repeat(300), /250/],
    ["ragged.csv", "key,bytes\na,1\nb,2\nc,3,4\n", /Line 4 has 3 cells/],
  ]) {
    await pickFile(page, name, content);
    assert.match(await page.getByRole("alert").filter({ hasText: name }).textContent(), reason);
    assert.deepEqual(await downloadMovedKeys(page), plan);
  }
  await getButton(page, "Skip malformed rows").click();
  await page.getByText("Skipped 1 malformed row").waitFor();
});

test("another file with as many keys replaces the answer, as does another column", async (t) => {
  const page = await openKeysPage(t, { scenario: { nodes: ["a"], steps: [{ remove: "a" }] } });
  await loadFile(page, "one.csv", "key,bytes\nx,1\ny,1\n", 2);
  await loadFile(page, "two.csv", "key,name,bytes\np,r,1000\nq,s,2000\n", 2);
  assert.match(await getCaption(page), /3 kB to copy/);
  await page.getByLabel("Key column").selectOption("name");
  await page.getByRole("table", { name: "The hottest keys" }).getByRole("cell", { name: "s", exact: true }).waitFor();
  await submitText(page, "Copy rate, MB/s", "0.001");
  await page.getByRole("cell", { name: "3 s" }).first().waitFor();
});

test("pasted cells ask how to be read, and integers ask for their column's type", async (t) => {
  const page = await openKeysPage(t, { scenario: { ...RESIZE, steps: [{ add: "d" }], schemes: ["kafka"] } });
  await getButton(page, "Paste keys").click();
  await getTextbox(page, "Pasted keys").fill(createKeys(30, "").map((key) => `${key}\tx`).join("\n"));
  await getButton(page, "Use these keys").click();
  assert.match(await page.getByRole("alert").textContent(), /contain tabs/);
  await getButton(page, "Tabs").click();
  await waitForKeys(page, 30);
  await page.getByText("The result depends on the type of your keys.").waitFor();
  await clickButton(page, "bigint");
  const scenario = await getScenario(page);
  assert.deepEqual(scenario.schemes, [{ kind: "kafka", keyType: "bigint" }]);
  assert.deepEqual(await getReport(page), await callModule(page, "compare", { ...scenario, keys: { list: createKeys(30, "") } }));
});

test("a dropped file is read once, across chunk boundaries inside characters", async (t) => {
  const page = await openKeysPage(t, PHONE);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Array.from({ length: 200_000 }, (_, index) => `用户${index + 1}\r\n`).join("")], "dropped.txt"));
    return transfer;
  });
  await page.locator(".drop-area").dispatchEvent("drop", { dataTransfer });
  await waitForKeys(page, 200_000);
  await page.workers()[0].evaluate(() => delete Blob.prototype.arrayBuffer);
  await clickButton(page, "Add node");
  const scenario = { ...(await getScenario(page)), keys: { pattern: "用户{i}", count: 200_000 } };
  assert.deepEqual(await getReport(page), await callModule(page, "compare", { ...scenario, view: { from: 0 } }));
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("Cancel stops a load and keeps the keys before it", async (t) => {
  const page = await openKeysPage(t);
  await loadFile(page, "good.txt", "a\nb", 2);
  // The file's second chunk never resolves, so the load is still running when Cancel is clicked.
  await page.workers()[0].evaluate(() => {
    const slice = Blob.prototype.slice;
    Blob.prototype.slice = function (start, end) {
      return start > 0 ? { arrayBuffer: () => new Promise(() => {}) } : slice.call(this, start, end);
    };
  });
  await pickFile(page, "large.txt", createKeys(300_000).join("\n"));
  await page.getByText("The first rows of large.txt").waitFor();
  await getButton(page, "Cancel").click();
  assert.match(await page.getByRole("alert").textContent(), /cancelled/);
  await clickButton(page, "Add node");
  assert.equal((await getReport(page)).schemes[0].keys, 2);
});

test("keys outlive a worker that exits without an error event", async (t) => {
  const page = await openKeysPage(t);
  await loadFile(page, "keys.csv", TABLE, 40);
  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent("close"), worker.evaluate(() => void setTimeout(close))]);
  await page.waitForFunction(async () => (await navigator.locks.query()).pending.length === 0);
  await clickButton(page, "Add node");
  assert.deepEqual([(await getReport(page)).schemes[0].keys, (await getScenario(page)).steps.length], [40, 3]);
});

test("files are read in the page where no worker can start", async (t) => {
  const page = await openApp(t);
  await page.addInitScript(() => delete globalThis.Worker);
  await page.goto(`${site.url}?again#page=keys`);
  await waitUntilIdle(page);
  await loadFile(page, "keys.csv", TABLE, 40);
  assert.equal(page.workers().length, 0);
  assert.equal((await downloadMovedKeys(page)).length, (await getReport(page)).schemes[0].movedKeys);
});
