// The release's ringscope.js. Its name is fixed, so it only imports from one build's directory.
// It has no top-level await, which WebKit mishandles in a module that is imported twice at once.

/** @typedef {Record<string, (...args: unknown[]) => Promise<unknown>>} Exports */

/** @param {string} name */
const load = (name) => import(`./${BUILD_ID}/${name}.js`);

/** @type {Exports | undefined} */
let loaded;
/** @type {Promise<Exports>} */
const loading = Promise.all(["ringscope", "element", "binaries", "app"].map(load)).then(
  ([module]) => {
    module.release.moduleUrl = import.meta.url;
    module.release.isOutdated = () =>
      fetch(import.meta.url, { cache: "no-cache" })
        .then(async (response) => response.ok && !(await response.text()).includes(BUILD_ID))
        .catch(() => false);
    return (loaded = module);
  },
  (cause) => {
    if (import.meta.url.includes("?fresh=")) throw cause;
    // This copy came from a cache, and its directory is no longer on the site.
    return import(`./ringscope.js?fresh=${Date.now()}`);
  },
);

/** @param {string} name */
function forwardExport(name) {
  return async (/** @type {unknown[]} */ ...args) => {
    if (loaded) return loaded[name](...args);
    // The caller may modify its arguments while the module loads.
    const copies = JSON.parse(JSON.stringify(args));
    return (await loading)[name](...copies);
  };
}

export const [compare, locate, parseConfiguration, simulate] = ["compare", "locate", "parseConfiguration", "simulate"].map(forwardExport);
