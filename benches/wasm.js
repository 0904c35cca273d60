// Times benches/race.rs, which scripts/bench compiles with the release build's settings.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { checkRatio, median, formatMillis, printTable } from "./measure.js";

const KEY_COUNT = 1_000_000;
const { Race } = await import(pathToFileURL("target/race/race.js").href);

/**
 * The median time of each task. The tasks are interleaved, so that system load affects them equally.
 * @param {number} rounds
 * @param {(() => void)[]} tasks
 */
function measureAlternating(rounds, ...tasks) {
  /** @type {number[][]} */
  const times = tasks.map(() => []);
  for (let round = 0; round < rounds; round++) {
    tasks.forEach((work, index) => {
      const start = performance.now();
      work();
      times[index].push(performance.now() - start);
    });
  }
  return times.map(median);
}

const printRow = printTable("The ring in Wasm", ["work", "points", "Ringscope", "hashring", "ratio"]);
for (const nodes of [128, 1000]) {
  const rings = new Race(nodes, KEY_COUNT);
  const [ours, theirs, theirsFromLabels] = measureAlternating(101, () => rings.build_ours(), () => rings.build_theirs(), () => rings.build_theirs_from_labels());
  const lookup = measureAlternating(21, () => rings.look_up_ours(), () => rings.look_up_theirs());
  assert.ok(rings.count_matching_keys() > KEY_COUNT * 0.9999);
  printRow("key to owner", `${nodes} × 160`, ...lookup.map((millis) => `${((millis * 1e6) / KEY_COUNT).toFixed(1)} ns`), checkRatio(lookup[1] / lookup[0], 5));
  printRow("build from names", `${nodes} × 160`, formatMillis(ours), formatMillis(theirs), checkRatio(theirs / ours, 3));
  printRow("the same, with only the crate's labels made beforehand", `${nodes} × 160`, formatMillis(ours), formatMillis(theirsFromLabels), `${(theirsFromLabels / ours).toFixed(1)}×`);
}
