// What the benchmarks share.

/** @param {number[]} times */
export const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** @param {number} millis */
export const formatMillis = (millis) => `${millis.toFixed(millis < 1 ? 2 : millis < 100 ? 1 : 0)} ms`;

/**
 * A ratio against its target. A miss is marked, and fails the run at its end.
 * @param {number} ratio
 * @param {number} target
 * @param {"min" | "max"} [bound]
 */
export function checkRatio(ratio, target, bound = "min") {
  const met = bound === "min" ? ratio >= target : ratio <= target;
  if (!met) process.exitCode = 1;
  return `${ratio.toFixed(1)}×${met ? "" : ` (missed: ${bound} ${target}×)`}`;
}

/**
 * Prints a Markdown table's head, and returns what prints its rows.
 * @param {string} title
 * @param {string[]} columns
 */
export function printTable(title, columns) {
  /** @param {(string | number)[]} cells */
  const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);
  console.log(`\n## ${title}\n`);
  printRow(...columns);
  printRow(...columns.map(() => "---"));
  return printRow;
}

/**
 * @param {number} count
 * @param {string} [prefix]
 */
export const createNames = (count, prefix = "table_") => Array.from({ length: count }, (_, index) => prefix + String(index).padStart(4, "0"));
