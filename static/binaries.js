// Loads the two Wasm binaries. Every path is a literal, so that bundlers can follow it.
import * as app from "./app.js";

/** Each imports only those after it. */
const RUNTIME_FILES = ["ringscope.js", "element.js", "binaries.js", "start-worker.js", "app.js", "app_bg.wasm", "worker.js", "worker_bg.wasm"];

/**
 * Runs `load`, and on failure runs it once more past the HTTP cache, which may hold a truncated file.
 * @template T
 * @param {URL} url
 * @param {(response: Response) => Promise<T>} load
 */
function loadWasm(url, load) {
  return fetch(url)
    .then(load)
    .catch(() => fetch(url, { cache: "reload" }).then(load));
}

export async function loadApp() {
  await loadWasm(new URL("./app_bg.wasm", import.meta.url), (response) => app.default({ module_or_path: response }));
  return app;
}

/** @returns {Promise<WebAssembly.Module>} */
export function compileWorker() {
  return loadWasm(new URL("./worker_bg.wasm", import.meta.url), async (response) => WebAssembly.compile(await response.arrayBuffer()));
}

export function createWorker() {
  return new Worker(new URL("./start-worker.js", import.meta.url), { type: "module" });
}

/** @returns {Promise<typeof import("./worker.js")>} */
export function importWorker() {
  // Browsers remember a failed import, so a retry needs another URL.
  return import("./worker.js").catch(() => import(/* @vite-ignore */ new URL(`worker.js?${Date.now()}`, import.meta.url).href));
}

/** @returns {Promise<[name: string, bytes: Uint8Array][]>} The files that another site needs to host figures. */
export function fetchRuntimeFiles() {
  return Promise.all(
    RUNTIME_FILES.map(async (name) => {
      const response = await fetch(new URL(name, import.meta.url));
      if (!response.ok) throw new Error(`${name}: status ${response.status}`);
      return [name, await response.bytes()];
    }),
  );
}
