// A seeded run of random actions on the real controls. ACTIONS=10000 makes the long run; SEED another one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PREFIX, openApp } from "./support/index.js";

async function runRandomActions([module, seed, actions]) {
  const figure = document.querySelector("ring-scope");
  const { compare } = await import(module);
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const queryAll = (selector) => [...figure.shadowRoot.querySelectorAll(selector)];
  const findControl = (name) => queryAll("button, a").find((control) => control.textContent === name);
  const dispatch = (target, type, Kind = Event, init = {}) => target.dispatchEvent(new Kind(type, { bubbles: true, composed: true, cancelable: true, ...init }));
  const waitForIdle = async () => {
    do await new Promise((resolve) => setTimeout(resolve));
    while (queryAll(".busy").length);
  };
  const TEXTS = ["", "0", "1", "2", "3", "7", "13", "40", "12.5", "-1", "1e9", "99999999999", "DB1", "节点", "<b>", "{node}-{i}", "k{i}", "{i}", "10 20", "10.0.0.9:80"];
  // A cascade keeps editing on a timer, and the clipboard needs a permission.
  const SKIPPED = /^(Copy|复制|Play the cascade|播放级联)/;
  const FILES = ["key,bytes\nk1,10\nk2,20\n", "a\nb\nc", "\0", '{"nodes": ["x", "y"], "keys": {"count": 1500000}}', "upstream u { hash $uri consistent; server 10.0.0.1; server 10.0.0.2; }"];
  let downloadCount = 0;
  const { click } = HTMLAnchorElement.prototype;
  HTMLAnchorElement.prototype.click = function () {
    if (this.download) downloadCount++;
    else click.call(this);
  };
  const useControl = (control) => {
    if (control.matches("select")) {
      control.selectedIndex = Math.floor(random() * control.length);
      dispatch(control, "change");
    } else if (control.matches("input[type=text], input[type=range], textarea")) {
      control.value = control.type === "range" ? Math.floor(random() * 60) : pick(TEXTS);
      dispatch(control, "input");
      dispatch(control, "change");
    } else if (control.matches("input[type=file]")) {
      const transfer = new DataTransfer();
      transfer.items.add(new File([pick(FILES)], "input.csv"));
      dispatch(Object.assign(control, { files: transfer.files }), "change");
    } else if (control.matches(".handle")) {
      dispatch(control, "keydown", KeyboardEvent, { key: pick(["ArrowLeft", "PageUp"]) });
      dispatch(control, "keyup", KeyboardEvent);
    } else if (control.matches("canvas")) {
      const { x, y, width, height } = control.getBoundingClientRect();
      const at = { clientX: x + random() * width, clientY: y + random() * height, pointerType: "mouse" };
      dispatch(control, "pointermove", PointerEvent, at);
      dispatch(control, "click", MouseEvent, at);
    } else control.click();
  };

  const start = JSON.stringify(figure.scenario);
  let edits = 0;
  figure.addEventListener("ringscope-change", () => edits++);
  for (let action = 0; action < actions; action++) {
    // A region is sampled first, so that a long list of chips does not dominate the choice.
    const part = pick(queryAll(".tools, .control-bar, .panel, .panel fieldset, .stage, .footer, .caption, .lesson-header, .narration, .lesson-list, .download, .drop-area, .content, .header, .navigation"));
    const controls = [...part.querySelectorAll("button, a:not([target]), select, input, textarea:not([readonly]), canvas, .handle")];
    const control = pick(controls.filter((control) => !SKIPPED.test(control.textContent)));
    if (control) useControl(control);
    if (random() < 0.1) queryAll(".pages a")[0].click();
    // Without the wait, the next action runs while jobs are pending.
    if (random() < 0.3) continue;
    await waitForIdle();
    const { scenario, report } = figure;
    if (!report) return `action ${action} left no figure: ${queryAll("[role=alert]")[0]?.textContent}`;
    if (!scenario.keys?.private && JSON.stringify(report) !== JSON.stringify(await compare(scenario))) return `action ${action} shows another report than ${JSON.stringify(scenario)}`;
  }
  queryAll(".pages a")[0].click();
  findControl("English")?.click();
  await waitForIdle();
  while (!findControl("Undo").hasAttribute("aria-disabled")) {
    findControl("Undo").click();
    await waitForIdle();
  }
  return { undone: JSON.stringify({ ...figure.scenario, view: undefined }) === start, edited: edits > actions / 10, downloaded: downloadCount > 0 };
}

test("after any action the report is compare's, and undoing everything returns to the start", async (t) => {
  const page = await openApp(t);
  assert.deepEqual(await page.evaluate(runRandomActions, [`${PREFIX}ringscope.js`, Number(process.env.SEED ?? 1), Number(process.env.ACTIONS ?? 400)]), { undone: true, edited: true, downloaded: true });
});
