import assert from "node:assert/strict";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { PHONE, clickButton, downloadFile, getButton, getCaption, getScenario, getTextbox, newPage, openApp, openHost, showScenario, site, waitUntilIdle } from "./support/index.js";

for (const [locale, options] of [["en-US", {}], ["zh-CN", PHONE]]) {
  test(`every slide of every lesson can be read through in ${locale}`, async (t) => {
    const page = await openApp(t, { fragment: "#lesson=modulo", locale, ...options });
    const [texts, lessons] = [new Set(), new Set()];
    const next = page.locator(".lesson-header .primary");
    do {
      await waitUntilIdle(page);
      if (await page.locator(".choices .outline").count()) await page.locator(".choices .outline").first().click();
      await waitUntilIdle(page);
      texts.add(await page.locator(".slide-text").innerText());
      lessons.add(new URLSearchParams(new URL(page.url()).hash.slice(1)).get("lesson"));
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth && scrollY === 0));
      await ((await page.locator(".skip").count()) ? page.locator(".skip") : next).click();
    } while (await next.count());
    assert.equal(lessons.size, 14);
    assert.deepEqual([...texts].filter((text) => text.includes("{") || /\p{Script=Han}/u.test(text) !== (locale === "zh-CN")), []);
    assert.equal(texts.size, 65);
  });
}

test("the reader predicts, steps back, and takes a slide into the playground and back", async (t) => {
  const page = await openApp(t);
  await clickButton(page, "Remove DB1");
  await page.getByRole("link", { name: "Lessons" }).click();
  await page.getByRole("link", { name: /Removing a node/ }).click();
  await getButton(page, "Next").dblclick();
  assert.equal(await page.getByText("remapped").count(), 0, "the answer is not revealed");
  await clickButton(page, "DB2");
  assert.match(await page.locator(".feedback").innerText(), /^Not quite\.\s*The answer:\s*DB4\s*The next node clockwise is DB4/);
  await clickButton(page, "Next");
  await clickButton(page, "Back");
  await clickButton(page, "Try it in the playground");
  assert.match(await getCaption(page), /^DB3 leaves/);
  await clickButton(page, "Undo");
  assert.deepEqual((await getScenario(page)).steps.at(-1), { remove: "DB1" }, "the reader's own figure is kept");
  await clickButton(page, "Back to the lesson: Removing a node");
  await page.getByText("2/3").waitFor();
  await clickButton(page, "Share");
  assert.match(await getTextbox(page, "Snippet for your own copy of the files").inputValue(), /<ring-scope lesson='shrink' slide='2' lang='en' theme='light'>/);
});

test("a lesson embeds, and its slide can be edited in place", async (t) => {
  const page = await openHost(t, '<ring-scope lesson="grow"></ring-scope>');
  await clickButton(page, "Try it in the playground");
  await clickButton(page, "Add node");
  assert.match(await getCaption(page), /^DB5 joins/);
  await getButton(page, "Back to the lesson: Adding a node").click();
  await page.getByText("1/3").waitFor();
});

const JOIN = { scale: "0-100", nodes: [0, 25, 50, 75].map((at, index) => ({ name: `DB${index + 1}`, at: [at] })), schemes: ["ring"], steps: [{ add: { name: "DB5", at: [65] } }] };
const EXERCISES = {
  version: 1,
  title: "<b>Exercises</b>",
  slides: [
    { scenario: JOIN, text: "Mark *the* `<i>`arc.", mark: "arc" },
    { scenario: { ...JOIN, keys: { list: [{ name: "k", hash: 30 }] }, view: { key: "k" } }, text: "Who owns k?", mark: "owner" },
    { scenario: JOIN, text: "Even it out.", allow: ["drag"], goal: { maxMoved: 0.13 }, feedback: "Now {moved} moves." },
  ],
};

for (const [input, options] of [["keyboard", {}], ["touch", PHONE]]) {
  test(`exercises are answered by ${input}, and each fires ringscope-answer`, async (t) => {
    const page = await openHost(t, "<ring-scope></ring-scope>", options);
    await page.locator("ring-scope").evaluate((figure, lesson) => {
      globalThis.answers = [];
      addEventListener("ringscope-answer", (event) => answers.push(event.detail));
      figure.lesson = lesson;
    }, EXERCISES);
    await page.getByText("<b>Exercises</b>").waitFor();
    assert.deepEqual([await page.locator(".slide-text em").innerText(), await page.locator(".slide-text code").innerText()], ["the", "<i>"]);
    const activate = (name) => (input === "touch" ? getButton(page, name).tap() : getButton(page, name).press("Enter"));
    if (input === "touch") {
      const { width, height } = await page.locator(".space canvas").boundingBox();
      await page.locator(".space canvas").tap({ position: { x: width / 2 - 50, y: height / 2 + 70 } });
    } else {
      for (let count = 0; count < 6; count++) await page.getByRole("slider", { name: "Marked position" }).press("PageUp");
    }
    await activate("Check");
    await page.getByText("The arc (50, 65] moves.").waitFor();
    await activate("Next");
    await activate("DB2");
    await page.getByText("The key belongs to DB3.").waitFor();
    await activate("Next");
    assert.equal(await getButton(page, "Add node").count(), 0);
    for (let count = 0; count < 2; count++) await page.getByRole("slider", { name: "Position of DB5" }).press("ArrowLeft");
    await page.getByText("Now 13% moves.").waitFor();
    assert.deepEqual(await page.evaluate(() => answers), [{ slide: 1, correct: true }, { slide: 2, correct: false }, { slide: 3, correct: true }]);
  });
}

test("src takes a lesson, slide selects its slide, and a bad lesson names the path", async (t) => {
  site.pages["/notes/lesson.json"] = JSON.stringify(EXERCISES);
  const page = await openHost(t, '<ring-scope src="lesson.json" slide="2"></ring-scope>');
  await page.getByText("Who owns k?").waitFor();
  await page.locator("ring-scope").evaluate((figure) => figure.setAttribute("slide", "3"));
  await page.getByText("Even it out.").waitFor();
  assert.deepEqual((await page.locator("ring-scope").evaluate((figure) => figure.lesson)).slides[2].goal, { maxMoved: 0.13 });
  await page.locator("ring-scope").evaluate((figure) => void (figure.lesson = { title: "t", slides: [{ text: "?", choices: ["a", "b"], answer: 2 }] }));
  assert.match(await page.getByRole("alert").innerText(), /^slides\[0\]\.answer: expected a number from 0 to 1/);
});

test("a lesson is written without JSON, and opens from its link, its file and one HTML file on disk", async (t) => {
  const page = await openApp(t, { fragment: "" });
  await page.getByRole("link", { name: "Lessons" }).click();
  await clickButton(page, "Write your own lesson");
  await getTextbox(page, "Title").fill("Scaling </title> out");
  await clickButton(page, "Add the figure as a slide");
  await getTextbox(page, "Text").fill("Only ");
  await page.getByLabel("Insert a computed value into: Text").selectOption({ label: "Share of keys that move" });
  await page.keyboard.type(" moves.");
  await page.locator(".preview").getByText("Only 15% moves.").waitFor();
  await clickButton(page, "Remove DB1");
  await clickButton(page, "Add the figure as a slide");
  await getTextbox(page, "Text").fill("Which arc moves?");
  await page.getByLabel("Exercise").selectOption({ label: "Mark the arc that will move" });
  await clickButton(page, "Move earlier");
  const isUnloadBlocked = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  assert.ok(await isUnloadBlocked());
  const [json, html] = [await downloadFile(page, "Save lesson"), await downloadFile(page, "Save as HTML")];
  assert.ok(!(await isUnloadBlocked()));

  await clickButton(page, "Link or embed…");
  const reader = await newPage(t);
  await reader.goto(await getTextbox(page, "Link, for this computer only").inputValue());
  await reader.getByText("Which arc moves?").waitFor();
  await reader.goto(`${site.url}#page=lessons`);
  await reader.getByLabel("Open a lesson file").setInputFiles({ name: "lesson.json", mimeType: "application/json", buffer: json });
  await reader.getByRole("heading", { name: "Scaling </title> out" }).waitFor();

  using directory = mkdtempDisposableSync(`${tmpdir()}/ringscope-`);
  writeFileSync(`${directory.path}/lesson.html`, html);
  await reader.goto(`file://${directory.path}/lesson.html`);
  await clickButton(reader, "Skip");
  await reader.getByText("Only 15% moves.").waitFor();
  await showScenario(reader, { nodes: ["a", "b"], keys: { count: 4_000_000 } });
  assert.equal(await reader.title(), "Scaling </title> out");
});
