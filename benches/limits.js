// Inputs at the limits: the time, the longest stall of the page, and its peak memory. It reads Linux's /proc.
import { readFile } from "node:fs/promises";
import { createNames, formatMillis, printTable } from "./measure.js";
import { browser, openPage } from "./page.js";

const session = await browser.newBrowserCDPSession();

/** The highest resident size that any open page has had, its worker included. */
async function readPeakMegabytes() {
  const renderers = (await session.send("SystemInfo.getProcessInfo")).processInfo.filter(({ type }) => type === "renderer");
  const statuses = await Promise.all(renderers.map(({ id }) => readFile(`/proc/${id}/status`, "utf8").catch(() => "")));
  return Math.round(Math.max(...statuses.map((status) => Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? 0))) / 1000);
}

const SHOW = `new Promise((resolve) => (bench.figure().addEventListener("ringscope-change", resolve), (bench.figure().scenario = input)))`;
const COMPARE = 'import("./ringscope.js").then(({ compare }) => compare(input))';
const RELABEL = { nodes: createNames(9000), vnodes: 200, steps: [{ set: { label: "{node}-{i}" } }] };
/** @param {string[]} schemes */
const createChurn = (schemes) => ({ nodes: createNames(9000), schemes, steps: createNames(1000, "new_").map((name) => ({ add: name })) });
/** @param {number} count */
const createRing = (count) => ({ nodes: createNames(count), vnodes: 160, steps: [{ remove: "table_0001" }] });
const NODETOOL_RING = `"Datacenter: dc1\\n==========\\nAddress Rack Status State Load Owns Token\\n" + 38_399n * 240_000_000_000_000n + "\\n" + Array.from({ length: 76_800 }, (_, index) =>
  \`10.0.\${(index % 300) >> 8}.\${(index % 300) & 255}  rack1  Up  Normal  412.5 GiB  0.33%  \${BigInt(index - 38_400) * 240_000_000_000_000n}\`.padEnd(97)).join("\\n")`;
/** @param {string} name */
const createSaveScript = (name) => `bench.frame(() => bench.findControl("${name}").click())`;
/** @param {string} condition */
const createWaitScript = (condition) => `new Promise((resolve) => setInterval(() => (${condition}) && resolve(), 10))`;
const OPEN_SHARE = `${SHOW}.then(() => bench.findControl("Share").click())`;
const START = "void (bench.figure().scenario = input)";
const CANCEL = `(bench.findControl("Cancel").click(), import("./ringscope.js").then(({ parseConfiguration }) => parseConfiguration("a1\\na2")))`;

/** @type {[name: string, input: object, script: string, setUp?: string][]} */
const CASES = [
  ["the opening figure", { nodes: ["a"] }, SHOW],
  ["9,000 × 200, with a new `label`", RELABEL, SHOW],
  ["the same through `compare`", RELABEL, COMPARE],
  ["9,000 nodes, 1,000 steps, 8 × `citus`", createChurn(Array(8).fill("citus")), SHOW],
  ["the same with 32 × `haproxy`", createChurn(Array(32).fill("haproxy")), SHOW],
  ["900 names of 250 bytes, 20 times in `label`", { nodes: createNames(900, "n".repeat(246)), vnodes: 160, hash: "md5", label: `${"{node}".repeat(20)}{i}` }, SHOW],
  ["Save SVG, 1,000 × 160", createRing(1000), createSaveScript("Save SVG"), OPEN_SHARE],
  ["Save SVG, 10,000 × 160", createRing(10_000), createSaveScript("Save SVG"), OPEN_SHARE],
  ["Save PNG, 10,000 × 160", createRing(10_000), createSaveScript("Save PNG"), OPEN_SHARE],
  ["Cancel in a `citus` build, to the next answer", { ...createChurn([]), schemes: [{ kind: "citus", shards: 64_000 }] }, CANCEL, START],
  ["Cancel in a `maglev` build, to the next answer", { nodes: createNames(9999), steps: [{ add: "new" }], schemes: [1_999_993, 1_999_979, 1_999_969, 1_999_957, 1_999_891].map((size) => ({ kind: "maglev", size })) }, CANCEL, START],
  [
    "`nodetool ring` of 300 × 256 tokens, from paste to plan",
    {},
    `(async () => {
      const root = bench.figure().shadowRoot;
      bench.findControl("Paste a configuration…").click();
      root.querySelector(".numbered textarea").dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true, cancelable: true }));
      await ${createWaitScript('root.querySelector(".question input")')};
      Object.assign(root.querySelector(".question input"), { value: "3" }).dispatchEvent(new Event("input", { bubbles: true, composed: true }));
      await bench.frame(() => {});
      bench.findControl("Use these nodes").click();
      await ${createWaitScript('!root.querySelector(".panel, .busy, [aria-busy]")')};
    })()`,
    `(bench.findControl("Plan").click(), void (clipboardData = new DataTransfer()).setData("text/plain", ${NODETOOL_RING}))`,
  ],
  [
    "30 figures of 1,000 × 160, scrolled through",
    createRing(1000),
    `(async () => { for (let index = 0; index < 30; index++) {
      const figure = document.body.appendChild(Object.assign(document.createElement("ring-scope"), { scenario: { ...input, vnodes: 160 + index } }));
      await new Promise((resolve) => figure.addEventListener("ringscope-change", resolve));
      figure.scrollIntoView();
      await new Promise((resolve) => setTimeout(resolve, 50));
    } })()`,
  ],
];

const printRow = printTable("At the limits", ["input", "time", "longest stall", "peak memory"]);
for (const [name, input, script, setUp] of CASES.filter(([name]) => name.includes(process.argv[2] ?? ""))) {
  await using page = await openPage();
  await page.evaluate(`void (input = JSON.parse(${JSON.stringify(JSON.stringify(input))}))`);
  if (setUp) await page.evaluate(setUp).then(() => page.waitForTimeout(setUp === START ? 700 : 1500));
  const [millis, stallMillis] = await page.evaluate(`(async () => {
    let [last, longest] = [performance.now(), 0];
    const start = last, tick = () => ([last, longest] = [performance.now(), Math.max(longest, performance.now() - last)]);
    setInterval(tick, 4);
    await ${script};
    const millis = performance.now() - start;
    await new Promise((resolve) => setTimeout(resolve, 700));
    return [millis, longest];
  })()`);
  printRow(name, formatMillis(millis), formatMillis(stallMillis), `${await readPeakMegabytes()} MB`);
}
await browser.close();
