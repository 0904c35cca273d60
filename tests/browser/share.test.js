import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { clickButton, downloadFile, getButton, getCaption, getScenario, getTextbox, newPage, openApp, openHost, serve, site, waitUntilIdle } from "./support/index.js";

const MARKUP_NAME = `'"></ring-scope><script>x</script>&amp;`;
const scenario = { version: 1, nodes: ["a", "节点\u0001"], steps: [{ add: MARKUP_NAME }] };

async function openShare(t, options = {}) {
  const page = await openApp(t, { permissions: ["clipboard-read", "clipboard-write"], ...options });
  await clickButton(page, "Share");
  return page;
}

test("the opening figure's link is short enough for a slide, and is copied", async (t) => {
  const page = await openShare(t);
  await getTextbox(page, "This site's public URL").fill("ada.github.io/ringscope");
  await getButton(page, "Copy: Link").click();
  await page.getByText("Copied.").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(link, /^https:\/\/ada\.github\.io\/ringscope\/#s=[\w-]{10,32}$/);
});

test("on loopback no snippet points at this computer, and each works once the URL is given", async (t) => {
  const page = await openShare(t, { scenario });
  assert.equal(await getTextbox(page, "Element snippet").count(), 0);
  await getTextbox(page, "This site's public URL").fill("https://example.org/rs/index.html");
  for (const [name, within] of [["Element snippet", (host) => host], ["Iframe snippet", (host) => host.frameLocator("iframe")]]) {
    const snippet = await getTextbox(page, name).inputValue();
    assert.ok(snippet.includes("https://example.org/rs/") && !snippet.includes("127.0.0.1"));
    site.pages["/pasted.html"] = `<!doctype html><meta charset="utf-8">${snippet.replace("https://example.org/rs/", site.url)}`;
    const host = await newPage(t);
    await host.goto(`${site.origin}/pasted.html`);
    await within(host).locator(".sentence").waitFor();
    assert.deepEqual(await getScenario(within(host)), scenario);
  }
});

test("the downloaded files and the relative snippet work on a site of their own", async (t) => {
  const page = await openShare(t, { scenario: { nodes: ["a"], schemes: ["jump"], steps: [{ add: "b" }] } });
  using directory = mkdtempDisposableSync(`${tmpdir()}/ringscope-`);
  writeFileSync(`${directory.path}/files.zip`, await downloadFile(page, "Download the files"));
  execFileSync("python3", ["-m", "zipfile", "--extract", "files.zip", "."], { cwd: directory.path });
  writeFileSync(`${directory.path}/index.html`, await getTextbox(page, "Snippet for your own copy of the files").inputValue());
  const host = await newPage(t);
  await host.goto(`${(await serve({ directories: { "/notes/": directory.path } })).origin}/notes/`);
  await host.getByText("b joins.").waitFor();
  const onDisk = await newPage(t, { expectErrors: /CORS|ERR_FAILED/ });
  await onDisk.goto(`file://${directory.path}/index.html`);
  assert.ok(await onDisk.getByText("It needs a web server").isVisible());
});

test("a scenario file is saved and opened, and the JSON editor names the path of an error", async (t) => {
  const page = await openShare(t, { scenario });
  const saved = await downloadFile(page, "Save scenario");
  const typed = '{"nodes": ["a"], "steps": [{"remove": "DB9"}]}';
  await getTextbox(page, "Scenario JSON").fill(typed);
  await clickButton(page, "Apply");
  assert.equal(await page.getByRole("alert").innerText(), 'steps[0].remove: there is no node named "DB9"');
  assert.deepEqual([await getTextbox(page, "Scenario JSON").inputValue(), await getScenario(page)], [typed, scenario]);
  await getTextbox(page, "Scenario JSON").fill('{"nodes": ["solo"]}');
  await clickButton(page, "Apply");
  assert.match(await getCaption(page), /^solo is the only node/);

  const open = (buffer) => page.getByLabel("Open scenario").setInputFiles({ name: "figure.json", mimeType: "application/json", buffer });
  await open(Buffer.from("\ufeff{}", "utf16le"));
  assert.match(await page.getByRole("alert").innerText(), /not UTF-8/);
  await open(Buffer.from(`\ufeff${String(saved).replaceAll("\n", "\r\n")}`));
  await page.getByText("joins").first().waitFor();
  await waitUntilIdle(page);
  assert.deepEqual(await getScenario(page), scenario);
});

test("the SVG is well-formed with real text, and the PNG has a slide's size", async (t) => {
  const page = await openShare(t, { scenario });
  const svg = String(await downloadFile(page, "Save SVG"));
  const { errorCount, text } = await page.evaluate((svg) => {
    const parsed = new DOMParser().parseFromString(svg, "image/svg+xml");
    return { errorCount: parsed.querySelectorAll("parsererror, script").length, text: [...parsed.querySelectorAll("text")].map((text) => text.textContent).join(" ") };
  }, svg);
  assert.equal(errorCount, 0);
  assert.ok(text.startsWith(await getCaption(page)), text);
  assert.match(text, /Bars: share of all keys/);
  const png = await downloadFile(page, "Save PNG");
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)], ["PNG", 2560, 1440]);
});

test("snippets carry what was arranged, the iframe fits it, and the picture is its fallback", async (t) => {
  const page = await openApp(t, { colorScheme: "dark", scenario: { nodes: ["a", "b"], schemes: ["ring", "modulo", "redis-cluster"], steps: [{ add: "c" }] } });
  await page.getByRole("button", { name: /Redis Cluster/ }).click();
  await getTextbox(page, "Find a key").fill("user:7");
  await clickButton(page, "Share");
  await getTextbox(page, "This site's public URL").fill("example.org/rs");
  await getTextbox(page, "Your caption, in place of the computed one").fill("<b>{moved@2}</b> moves");
  await page.getByLabel("Tables").check();
  await page.locator(".preview").getByText("<b>33.3%</b> moves").first().waitFor();
  await page.getByLabel("Include a picture").check();
  const expected = await getScenario(page);
  assert.deepEqual([expected.view.scheme, expected.view.key, expected.view.panels.at(-1)], [2, "user:7", "table"]);

  const openSnippet = async (name, options) => openHost(t, (await getTextbox(page, name).inputValue()).replace("https://example.org/rs/", site.url), options);
  const frame = (await openSnippet("Iframe snippet")).frameLocator("iframe");
  await frame.locator(".app.dark .sentence").waitFor();
  assert.deepEqual(await getScenario(frame), expected);
  assert.ok(await frame.locator("html").evaluate((root) => root.scrollHeight <= innerHeight && innerHeight > 700));
  const host = await openSnippet("Element snippet");
  await host.locator(".app.dark .sentence").waitFor();
  assert.deepEqual([await getScenario(host), await host.locator("img").isVisible()], [expected, false]);
  assert.ok(await (await openSnippet("Element snippet", { javaScriptEnabled: false })).getByAltText("<b>33.3%</b> moves").isVisible());
});

test("a step is saved as a GIF under 1 MB", async (t) => {
  const gif = await downloadFile(await openShare(t), "Save GIF");
  assert.deepEqual([gif.toString("latin1", 0, 6), gif.readUInt16LE(6), gif.readUInt16LE(8)], ["GIF89a", 960, 540]);
  assert.ok(gif.length < 1_000_000, String(gif.length));
});

for (const width of [720, 390]) {
  test(`each figure of the gallery fits ${width} px, with its caption filled in`, async (t) => {
    const scenarios = readFileSync("docs/gallery.md", "utf8").matchAll(/```json([^`]*)/g).map(([, json]) => json).toArray();
    const figures = scenarios.map((json) => `<ring-scope controls="none" scenario='${json}'></ring-scope>`);
    const page = await openHost(t, figures.join(""), { head: "<style>body { margin: 0 }</style>", viewport: { width, height: 800 } });
    await waitUntilIdle(page);
    const captions = await page.locator(".sentence").allTextContents();
    assert.ok(captions.length === 7 && captions.every((caption) => !/[{…]/.test(caption)), captions.join());
    const overflows = await page.locator(".app, .table").evaluateAll((elements) => elements.filter((element) => element.scrollWidth > element.clientWidth).length);
    assert.equal(overflows, 0);
  });
}
