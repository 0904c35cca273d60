// From a click on Add node to its first frame, with the final sentence and numbers.
import { checkRatio, median, formatMillis, createNames, printTable } from "./measure.js";
import { browser, openPage, measureRounds } from "./page.js";

const ROUNDS = 15;
const CLICK = 'bench.time(() => bench.findControl("Add node").click())';

/** @param {object} scenario */
async function measureClick(scenario, rounds = ROUNDS) {
  await using page = await openPage(scenario);
  return median(await measureRounds(page, CLICK, rounds));
}

/**
 * The baseline does nothing but stroke each arc once. Its angles and colors are ready beforehand.
 * @param {number} arcs
 */
async function measureStrokes(arcs) {
  await using page = await openPage();
  await page.evaluate((arcs) => {
    document.body.innerHTML = '<canvas width="1200" height="1200"></canvas>';
    const context = /** @type {CanvasRenderingContext2D} */ (document.querySelector("canvas")?.getContext("2d"));
    const angles = Array.from({ length: arcs + 1 }, () => Math.random() * 2 * Math.PI).toSorted((a, b) => a - b);
    const colors = angles.map((_, arc) => `#${(((arc % 129) * 0x1f3d5b) & 0xffffff).toString(16).padStart(6, "0")}`);
    const stroke = () => {
      context.clearRect(0, 0, 1200, 1200);
      context.lineWidth = 40;
      for (let arc = 0; arc < arcs; arc++) {
        context.beginPath();
        context.arc(600, 600, 500, angles[arc], angles[arc + 1]);
        context.strokeStyle = colors[arc];
        context.stroke();
      }
    };
    Object.assign(window, { stroke });
  }, arcs);
  return median(await measureRounds(page, "bench.frame(() => (stroke(), bench.flush(document)))", ROUNDS));
}

const printComparison = printTable("Click to frame", ["ring", "keys", "Ringscope", "stroking each arc", "ratio"]);
for (const [nodes, count] of [[128, 100_000], [1000, 1_000_000]]) {
  const [ours, theirs] = [await measureClick({ nodes: createNames(nodes), vnodes: 160, keys: { count } }), await measureStrokes(nodes * 160)];
  printComparison(`${nodes} × 160`, count.toLocaleString("en"), formatMillis(ours), formatMillis(theirs), checkRatio(theirs / ours, nodes === 128 ? 6 : 3));
}

const ALGORITHMS = ["jump", "rendezvous", "maglev", "multi-probe", "bounded-loads"];
// Without the order of CLUSTER NODES, Redis rejects most joins to a large cluster.
const REAL_SYSTEMS = ["citus", "nginx", "ketama", "haproxy", "envoy-ring", { kind: "redis-cluster", order: "listed" }, "cassandra", "kafka"];
const NODE_COUNTS = [10, 128, 1000];
const printScheme = printTable("Click to frame by scheme, with 100,000 keys", ["scheme", ...NODE_COUNTS.map((nodes) => `${nodes} nodes`)]);
/** @type {number[]} */
const ring = [];
for (const scheme of ["ring", ...ALGORITHMS, ...REAL_SYSTEMS]) {
  const cells = [];
  for (const [size, nodes] of NODE_COUNTS.entries()) {
    const hosts = Array.from({ length: nodes }, (_, index) => `host-${index + 1}:8080`);
    const millis = await measureClick({ nodes: hosts, vnodes: 160, keys: { count: 100_000 }, schemes: [scheme] }, 7);
    ring[size] ??= millis;
    cells.push(REAL_SYSTEMS.includes(scheme) ? `${formatMillis(millis)}, ${checkRatio(millis / ring[size], 2, "max")}` : formatMillis(millis));
  }
  printScheme(typeof scheme === "string" ? scheme : scheme.kind, ...cells);
}
await browser.close();
