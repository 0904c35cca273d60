import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PREFIX, callModule, clickButton, downloadFile, getButton, getCaption, getReport, getScenario, openHost, serve, site, waitUntilIdle } from "./support/index.js";
import { COLOR, readRingPixels } from "./support/pixels.js";

const scenario = { nodes: ["a", "b", "c"], steps: [{ add: "d" }] };
const FIGURE = `<ring-scope scenario='${JSON.stringify(scenario)}'></ring-scope>`;
const getFigure = (page) => page.locator("ring-scope").first();
const setAttribute = (page, name, value) => getFigure(page).evaluate((figure, [name, value]) => figure.setAttribute(name, value), [name, value]);

test("an embed reports, fires one event per state, and never changes its page's URL or storage", async (t) => {
  const page = await openHost(t, `<script>seen = []; addEventListener("ringscope-change", ({ target }) => seen.push(target.shadowRoot.querySelector(".sentence").textContent))</script>${FIGURE}`);
  await waitUntilIdle(page);
  const url = page.url();
  await clickButton(page, "Add node");
  await clickButton(page, "Reset");
  assert.deepEqual((await page.evaluate(() => window.seen)).map((sentence) => sentence.slice(0, 7)), ["d joins", "e joins", "d joins"]);
  assert.deepEqual(await getReport(page), await callModule(page, "compare", scenario));
  assert.deepEqual([page.url(), await page.evaluate(() => localStorage.length + sessionStorage.length + document.cookie.length)], [url, 0]);
});

test("attributes change while it is live", async (t) => {
  site.pages["/notes/figure.json"] = '\ufeff{"nodes": ["from-file"]}';
  const page = await openHost(t, FIGURE, { expectErrors: /404/ });
  await setAttribute(page, "src", "figure.json");
  await page.getByText("from-file is the only node").waitFor();
  await setAttribute(page, "src", "missing.json");
  assert.match(await page.getByRole("alert").innerText(), /missing\.json.*404/);
  assert.equal(await getReport(page), null);
  site.pages["/notes/missing.json"] = '{"nodes": ["found"]}';
  await clickButton(page, "Retry");
  await setAttribute(page, "lang", "zh-CN");
  await setAttribute(page, "theme", "dark");
  await setAttribute(page, "controls", "none");
  await page.locator(".app.dark.none[lang=zh-CN]").waitFor();
  assert.equal(await getButton(page, "添加节点").count(), 0);
  await setAttribute(page, "lesson", "grow");
  await page.getByText("新增节点").waitFor();
});

test("twelve figures keep separate state, fetch the Wasm once, and paint nothing off screen", async (t) => {
  site.requests.length = 0;
  const page = await openHost(t, FIGURE.repeat(12));
  await waitUntilIdle(page);
  await getButton(page, "Add node").first().click();
  assert.deepEqual(await page.locator("ring-scope").evaluateAll((all) => all.map((figure) => figure.scenario.steps.length)), [2, ...Array(11).fill(1)]);
  assert.equal(site.requests.filter((path) => path.endsWith(".wasm")).length, 1);
  const last = page.locator(".space canvas").last();
  const isPainted = () => last.evaluate((canvas) => canvas.width > 300);
  assert.equal(await isPainted(), false);
  await last.scrollIntoViewIfNeeded();
  await page.locator("ring-scope:last-of-type .space canvas[height]").waitFor();
  assert.ok(await isPainted());
});

test("one bad figure shows its own message, and the others keep working", async (t) => {
  const page = await openHost(t, `<ring-scope scenario='{"nodes": 3}'></ring-scope><ring-scope scenario="{"></ring-scope><ring-scope lesson="nope"></ring-scope>${FIGURE}`);
  for (const reason of [/^nodes: expected a list/, /not valid JSON/, /no lesson "nope"/]) await page.getByRole("alert").filter({ hasText: reason }).waitFor();
  await getButton(page, "Add node").click();
  await page.getByText("e joins").waitFor();
});

/** Yew panics when it can't make an element. */
async function causePanic(page) {
  await page.evaluate(() => {
    Node.prototype.appendChild = Node.prototype.insertBefore = () => {
      throw new Error("broken host");
    };
  });
  await getButton(page, "Add node").click();
  await page.getByRole("alert").filter({ hasText: "internal error" }).waitFor();
}

test("after a panic the lesson that was being written can be saved", async (t) => {
  const page = await openHost(t, '<ring-scope controls="full"></ring-scope>', { expectErrors: /unreachable|broken host|panicked/ });
  await waitUntilIdle(page);
  await clickButton(page, "Share");
  await clickButton(page, "Add to your lesson");
  await clickButton(page, "Close");
  await causePanic(page);
  const [download] = await Promise.all([
    page.waitForEvent("download", (download) => download.suggestedFilename() === "unsaved-lesson.json"),
    page.getByRole("alert").getByRole("button").click(),
  ]);
  assert.equal(JSON.parse(await readFile(await download.path(), "utf8")).slides.length, 1);
});

test("after a panic the last good scenario can be saved", async (t) => {
  const page = await openHost(t, FIGURE, { expectErrors: /unreachable|broken host|panicked/ });
  await waitUntilIdle(page);
  await causePanic(page);
  assert.deepEqual(JSON.parse(await downloadFile(page, "Save scenario")), { version: 1, ...scenario });
});

for (const [width, height] of [[720, 480], [360, Infinity]]) {
  test(`with basic controls a figure works at ${width} px wide`, async (t) => {
    const page = await openHost(t, "<style>body { margin: 0 }</style><ring-scope></ring-scope>", { viewport: { width, height: 800 } });
    await waitUntilIdle(page);
    const setVnodes = () => (width > 600 ? page.getByRole("slider", { name: "Virtual nodes" }).fill("160") : clickButton(page, "160"));
    for (const act of [() => clickButton(page, "Add node"), setVnodes, () => clickButton(page, "Previous step")]) {
      await act();
      assert.ok((await getFigure(page).boundingBox()).height <= height);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
  });
}

test("language and theme follow the host, and styles leak neither way", async (t) => {
  const head = "<style>* { color: red !important; font-size: 40px !important; text-transform: uppercase } body { background: #111 }</style>";
  const page = await openHost(t, `<button class="primary">host</button>${FIGURE}`, { head, html: 'lang="zh-Hans"' });
  await page.locator(".app.dark[lang=zh-CN]").waitFor();
  const getStyle = (locator) => locator.evaluate((element) => ["fontSize", "textTransform", "borderRadius"].map((name) => getComputedStyle(element)[name]));
  assert.deepEqual(await getStyle(getButton(page, "添加节点")), ["14px", "none", "8px"]);
  assert.deepEqual(await getStyle(getButton(page, "host")), ["40px", "uppercase", "0px"]);
  await page.evaluate(() => Object.assign(document.documentElement, { lang: "en" }).setAttribute("data-theme", "light"));
  await page.locator(".app.light[lang=en]").waitFor();
});

test("a scenario set before the element is defined is applied, and a second import has no effect", async (t) => {
  const page = await openHost(t, `<ring-scope></ring-scope><script>document.querySelector("ring-scope").scenario = { nodes: ["early"] }</script>`);
  await page.getByText("early is the only node").waitFor();
  await page.evaluate((url) => import(url).then(() => {}), `${PREFIX}ringscope.js?again`);
  await clickButton(page, "Add node");
});

test("a figure keeps its scenario when it is moved, or detached and reattached", async (t) => {
  const page = await openHost(t, `${FIGURE}<aside></aside>`);
  await clickButton(page, "Add node");
  const edited = await getScenario(page);
  await getFigure(page).evaluate(async (figure) => {
    document.querySelector("aside").append(figure);
    await new Promise(requestAnimationFrame);
    figure.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(figure);
  });
  await waitUntilIdle(page);
  assert.deepEqual(await getScenario(page), edited);
  await clickButton(page, "Reset");
  assert.match(await getCaption(page), /^d joins/);
});

test("memory does not grow over 500 attachments and removals", async (t) => {
  const head = `<script>
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...args) => {
      const loaded = await instantiate(...args);
      window.memory = Object.values(loaded.instance.exports).find((value) => value instanceof WebAssembly.Memory);
      return loaded;
    };
  </script>`;
  const page = await openHost(t, "", { head });
  const devtools = await page.context().newCDPSession(page);
  const cycle = async (times) => {
    const bytes = await page.evaluate(async ([times, scenario]) => {
      for (let time = 0; time < times; time++) {
        const figure = Object.assign(document.createElement("ring-scope"), { scenario });
        await new Promise((drawn) => document.body.appendChild(figure).addEventListener("ringscope-change", drawn));
        await new Promise((resolve) => setTimeout(resolve));
        figure.remove();
      }
      return window.memory.buffer.byteLength;
    }, [times, scenario]);
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    for (let pass = 0; pass < 3; pass++) await page.requestGC();
    return { bytes, ...(await devtools.send("Memory.getDOMCounters")) };
  };
  const [warm, after] = [await cycle(30), await cycle(500)];
  assert.ok(after.bytes - warm.bytes <= 131_072 && after.nodes - warm.nodes < 400 && after.jsEventListeners - warm.jsEventListeners < 60, JSON.stringify({ warm, after }));
});

test("an element's children are shown until its figure is drawn", async (t) => {
  const { promise: isReleased, resolve: release } = Promise.withResolvers();
  const slow = await serve({ intercept: async (path) => void (path.endsWith(".wasm") && (await isReleased)) });
  const page = await openHost(t, "<ring-scope><p>A saved picture</p></ring-scope>", { on: slow });
  await page.waitForFunction(() => customElements.get("ring-scope"));
  assert.ok(await page.getByText("A saved picture").isVisible());
  release();
  await waitUntilIdle(page);
  assert.ok(!(await page.getByText("A saved picture").isVisible()));
});

test("heavy figures share one worker", async (t) => {
  const page = await openHost(t, `<ring-scope scenario='{"nodes": ["a"], "keys": {"count": 5000000}}'></ring-scope>`.repeat(3));
  await waitUntilIdle(page);
  assert.equal(page.workers().length, 1);
});

test("a figure in a closed details element draws when it gets a size", async (t) => {
  const page = await openHost(t, "<details><summary>More</summary><ring-scope></ring-scope></details>");
  await waitUntilIdle(page);
  await page.getByText("More").click();
  await page.locator(".space canvas[height]").waitFor();
  const { at, band } = await readRingPixels(page);
  assert.deepEqual(at(0.57, band), COLOR.DB5);
});

test("the wheel and a touch scroll the page, except on a handle", async (t) => {
  const page = await openHost(t, '<ring-scope></ring-scope><div style="height: 3000px"></div>');
  await page.locator(".space canvas").hover();
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 0);
  const getTouchAction = (selector) => page.locator(selector).first().evaluate((element) => getComputedStyle(element).touchAction);
  assert.deepEqual([await getTouchAction(".space canvas"), await getTouchAction(".picture"), await getTouchAction(".handle")], ["auto", "auto", "none"]);
});
