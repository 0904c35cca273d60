// What an engineer would write instead: node benches/traffic-baseline.js SCENARIO_JSON prints the milliseconds for the
// scenario's requests and their hit rate. Like the page, it samples from an alias table and finds each key's owner once
// per state. Its caches have integer keys, and start with the hottest keys in place of an exact steady state.
import { createRequire } from "node:module";
import { LRUCache } from "lru-cache";

const ConsistentHash = createRequire(import.meta.url)("consistent-hash");
const { nodes, vnodes, steps, keys, simulation } = JSON.parse(process.argv[2]);
const keyCount = Number(keys.count);

/** Vose's alias method. */
function createSampler() {
  const weights = Float64Array.from({ length: keyCount }, (_, index) => (index + 1) ** -keys.zipf);
  const [mean, aliases] = [weights.reduce((sum, weight) => sum + weight) / keyCount, new Uint32Array(keyCount)];
  /** @type {[number[], number[]]} */
  const [small, large] = [[], []];
  weights.forEach((weight, index) => (weight < mean ? small : large).push(index));
  while (small.length > 0 && large.length > 0) {
    const [less, more] = [small.pop() ?? 0, large.pop() ?? 0];
    aliases[less] = more;
    weights[more] -= mean - weights[less];
    (weights[more] < mean ? small : large).push(more);
  }
  return () => {
    const index = (Math.random() * keyCount) | 0;
    return Math.random() * mean < weights[index] ? index : aliases[index];
  };
}

const start = performance.now();
const [sampleKey, ring] = [createSampler(), new ConsistentHash()];
const names = Array.from({ length: keyCount }, (_, index) => `user:${index + 1}`);
/** @type {Map<string, LRUCache<number, boolean>>} */
const caches = new Map();
let [requestCount, hitCount] = [0, 0];
for (const added of [nodes, ...steps.map((/** @type {{add: string}} */ step) => [step.add])]) {
  for (const name of added) {
    ring.add(name, vnodes);
    caches.set(name, new LRUCache({ max: simulation.cacheCapacity }));
  }
  const owners = names.map((name) => /** @type {LRUCache<number, boolean>} */ (caches.get(ring.get(name))));
  if (added === nodes) for (let key = Math.min(keyCount, nodes.length * simulation.cacheCapacity); key-- > 0; ) owners[key].set(key, true);
  for (let count = simulation.requestsPerSecond * simulation.secondsPerState; count > 0; count--, requestCount++) {
    const key = sampleKey();
    if (owners[key].get(key)) hitCount++;
    else owners[key].set(key, true);
  }
}
console.log(JSON.stringify({ millis: performance.now() - start, requestCount, hitRate: hitCount / requestCount }));
