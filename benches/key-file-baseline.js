// What an engineer would write instead: node benches/key-file-baseline.js PACKAGE FILE prints the milliseconds from a
// file of keys to each node's count and the number that move. It does not look for duplicates, as the page does.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createNames } from "./measure.js";

/** @typedef {{ get(key: string): string }} Ring */

const require = createRequire(import.meta.url);
const [baseline, file] = process.argv.slice(2);
const nodes = createNames(129);

/** @returns {Ring[]} The rings of 128 and 129 nodes, at 160 points each. */
function createRings() {
  const HashRing = require(baseline);
  // Its default of 40 digests a node makes 160 points.
  if (baseline === "hashring") return [nodes.slice(0, 128), nodes].map((list) => new HashRing(list));
  // Its points are random, so the second ring is given those of the first.
  const [before, after] = [new HashRing(), new HashRing()];
  for (const name of nodes.slice(0, 128)) after.add(name, 160, before.add(name, 160).getPoints(name));
  return [before, after.add(nodes[128], 160)];
}

const start = performance.now();
const [before, after] = createRings();
const counts = new Map(nodes.map((name) => [name, { before: 0, after: 0 }]));
let [keys, moved] = [0, 0];
for (const key of readFileSync(file, "utf8").split("\n")) {
  if (!key) continue;
  const [from, to] = [before.get(key), after.get(key)];
  /** @type {{ before: number }} */ (counts.get(from)).before++;
  /** @type {{ after: number }} */ (counts.get(to)).after++;
  keys++;
  if (from !== to) moved++;
}
console.log(JSON.stringify({ millis: performance.now() - start, keys, moved }));
