// Defines <ring-scope>, and exports `compare`, `locate`, `simulate` and `parseConfiguration`. Everything else happens in Rust.
import { compileWorker, createWorker, fetchRuntimeFiles, importWorker, loadApp } from "./binaries.js";
import { defineElement } from "./element.js";

/** How long a job runs on the main thread, where no worker can start, before it yields to the event loop. */
const MAIN_THREAD_SLICE_MILLIS = 10;

/** The release's entry module sets these: its own URL, and whether the site has been redeployed since it loaded. */
export const release = { moduleUrl: import.meta.url, isOutdated: async () => false };

/** @type {ReturnType<typeof loadApp> | undefined} */
let appPromise;
/** @type {WebAssembly.Module | undefined} */
let workerModule;
/** Returns false where jobs run on the main thread. */
let terminateWorker = () => false;

/**
 * @param {unknown} cause
 * @returns {Promise<never>}
 */
async function throwDownloadError(cause) {
  const error = new Error("Ringscope could not download its Wasm.", { cause });
  throw Object.assign(error, (await release.isOutdated()) && { name: "OutdatedBuildError" });
}

/**
 * @param {WebAssembly.Module} module
 * @param {() => void} onExit
 * @returns {Promise<MessagePort>}
 */
async function startWorker(module, onExit) {
  const [worker, lockName] = [createWorker(), `ringscope-worker-${Math.random()}`];
  worker.postMessage({ module, lockName });
  const { port, hasLock } = await new Promise((resolve, reject) => {
    worker.addEventListener("message", ({ data }) => resolve(data));
    worker.addEventListener("error", reject);
  });
  let isExitExpected = false;
  new Promise((resolve) => {
    worker.addEventListener("error", resolve);
    if (hasLock) navigator.locks.request(lockName, resolve);
  }).then(() => {
    worker.terminate();
    if (!isExitExpected) onExit();
  });
  terminateWorker = () => {
    worker.terminate();
    return (isExitExpected = true);
  };
  return port;
}

/** @param {WebAssembly.Module} module */
async function serveOnMainThread(module) {
  const worker = await importWorker();
  await worker.default({ module_or_path: module });
  const { port1, port2 } = new MessageChannel();
  worker.serve(port1, MAIN_THREAD_SLICE_MILLIS);
  return port2;
}

/** @param {() => void} onExit */
async function connectWorker(onExit) {
  terminateWorker = () => false;
  const module = (workerModule ??= await compileWorker());
  return startWorker(module, onExit).catch(() => serveOnMainThread(module));
}

/** Loads the app once for the page, or again after a failure. */
function getApp() {
  return (appPromise ??= loadApp().then(
    (app) => {
      app.setAssetLoader({
        get moduleUrl() {
          return release.moduleUrl;
        },
        connectWorker: (onExit) => connectWorker(onExit).catch(throwDownloadError),
        terminateWorker: () => terminateWorker(),
        fetchRuntimeFiles: () => fetchRuntimeFiles().catch(throwDownloadError),
      });
      return app;
    },
    (cause) => {
      appPromise = undefined;
      return throwDownloadError(cause);
    },
  ));
}

/**
 * @param {unknown} scenario
 * @param {unknown} [keys]
 */
async function callModule(scenario, keys) {
  const [scenarioJson, keysJson] = [JSON.stringify(scenario) ?? "null", JSON.stringify(keys)];
  const [json, laterArcs] = await (await getApp()).callModule(scenarioJson, keysJson);
  const result = JSON.parse(json);
  if (laterArcs) await appendArcs(result.schemes, laterArcs);
  return result;
}

/**
 * @param {{arcs: unknown[]}[]} schemes
 * @param {Blob} blob lines of JSON, each with a scheme's index and some of its arcs
 */
async function appendArcs(schemes, blob) {
  const reader = blob.stream().pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", chunk; (chunk = (await reader.read()).value); ) {
    const lines = (rest + chunk).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) {
      const [schemeIndex, arcs] = JSON.parse(line);
      schemes[schemeIndex].arcs.push(...arcs);
      // Reads resolve as microtasks, which would never let the page render.
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
}

/** @param {unknown} scenario */
export const compare = (scenario) => callModule(scenario);

/**
 * @param {unknown} scenario
 * @param {string[]} keys
 */
export async function locate(scenario, keys) {
  // The caller may modify its array while the result is pending.
  const keysCopy = keys?.slice?.() ?? null;
  const { names, positions, holders, starts, shards } = await callModule(scenario, keysCopy);
  const [decimals, holderNames] = [positions.split(" "), holders.map((/** @type {number} */ id) => names[id])];
  return keysCopy.map((key, index) => {
    const replicas = holderNames.slice(starts[index], starts[index + 1]);
    const place = { key, position: decimals[index], node: replicas[0] ?? null, replicas };
    return shards.length ? { ...place, shard: shards[index] } : place;
  });
}

/** @param {unknown} scenario */
export async function simulate(scenario) {
  const json = JSON.stringify(scenario) ?? "null";
  return JSON.parse(await (await getApp()).simulate(json));
}

/** @param {string} text */
export async function parseConfiguration(text) {
  if (typeof text !== "string") throw new TypeError(`text must be a string, but its type is ${typeof text}`);
  return JSON.parse(await (await getApp()).parseConfiguration(text));
}

defineElement(getApp);
