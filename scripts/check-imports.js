// Fails if a Rust file imports from a later layer, or if files import each other in a cycle.
import { globSync, readFileSync } from "node:fs";

/** Each entry may import only from those before it. */
const LAYERS = `i18n error scenario import placement analysis figure lessons schema jobs state
  ui::platform ui::worker ui::store ui::components ui::panels ui::pages ui::app ui::effects ui::element ui::module_api`.split(/\s+/);

/**
 * Expands a use tree, such as `a::{b, c::{d, e}}`, into its paths.
 * @param {string} tree
 * @returns {string[]}
 */
function expandTree(tree) {
  const group = /([\w:]*)\{([^{}]*)\}/.exec(tree);
  if (!group) return tree.split(",").filter(Boolean).map((path) => path.replace(/::(self|\*)$/, ""));
  return expandTree(tree.replace(group[0], group[2].split(",").filter(Boolean).map((item) => group[1] + item).join()));
}

/** @type {Map<string, {imports: string[], exports: string[]}>} The absolute paths that each module names. */
const modules = new Map();
for (const file of globSync("src/**/*.rs", { exclude: ["src/bin/**"] })) {
  const name = file.replace(/^src/, "crate").replace(/(\/mod|\/lib)?\.rs$/, "").replaceAll("/", "::");
  const code = readFileSync(file, "utf8").split("#[cfg(test)]")[0].replaceAll(/^\s*\/\/.*/gm, "");
  const toAbsolute = (/** @type {string} */ path) => (path.startsWith("crate::") ? path : `${name}::${path}`.replace(/(::\w+)::super/, "").replace(/(::\w+)::super/, ""));
  const collectPaths = (/** @type {RegExp} */ pattern) => [...code.matchAll(pattern)].flatMap(([, tree]) => expandTree(tree.replaceAll(/ as \w+|\s/g, "")).map(toAbsolute));
  const imports = [...collectPaths(/^\s*use ((?:crate|super)::[^;]*);/gm), ...collectPaths(/(?<!use |in )\b(crate(?:::\w+)+)/g)];
  modules.set(name, { imports, exports: collectPaths(/^pub(?:\(\w+\))? use ([^;]*);/gm) });
}

/**
 * The module that defines `path`, following re-exports.
 * @param {string} path
 * @returns {string}
 */
function resolveModule(path) {
  if (modules.has(path)) return path;
  const [, parent, item] = /(.*)::(\w+)$/.exec(path) ?? [];
  const reexport = modules.get(parent)?.exports.find((other) => other.endsWith(`::${item}`));
  return resolveModule(reexport ?? parent);
}

/** @param {string} name */
const getLayerIndex = (name) => LAYERS.findIndex((layer) => `${name}::`.startsWith(`crate::${layer}::`));

/** @type {Map<string, string[]>} Macros resolve to the crate root, and are left out. */
const graph = new Map(modules.entries().map(([name, { imports }]) => [name, [...new Set(imports.map(resolveModule))].filter((other) => other !== name && other !== "crate")]));
const errors = [...graph].flatMap(([name, imported]) => {
  if (getLayerIndex(name) < 0) return ["crate", "crate::ui"].includes(name) ? [] : [`${name} is in no layer`];
  return imported.filter((other) => getLayerIndex(other) > getLayerIndex(name)).map((other) => `${name} imports ${other}, which is in a later layer`);
});

const visited = new Set();

/** @param {string[]} path */
function findCycles(path) {
  for (const next of graph.get(path[path.length - 1]) ?? []) {
    if (path.includes(next)) errors.push(`import cycle: ${[...path.slice(path.indexOf(next)), next].join(" → ")}`);
    else if (!visited.has(next)) findCycles([...path, next]);
  }
  visited.add(path[path.length - 1]);
}

for (const name of graph.keys()) if (!visited.has(name)) findCycles([name]);
for (const error of errors) console.error(error);
process.exitCode = errors.length > 0 ? 1 : 0;
