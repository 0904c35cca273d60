// Replaces binaries.js in the single HTML file, which contains both binaries as Base64.
import * as app from "./app.js";
import * as worker from "./worker.js";

export async function loadApp() {
  await app.default({ module_or_path: Uint8Array.fromBase64(APP_BASE64) });
  return app;
}

export function compileWorker() {
  return WebAssembly.compile(Uint8Array.fromBase64(WORKER_BASE64));
}

/** @returns {Worker} */
export function createWorker() {
  throw new Error("A single file has no worker script.");
}

export async function importWorker() {
  return worker;
}

/** @returns {Promise<[name: string, bytes: Uint8Array][]>} This script, which is a complete ringscope.js. */
export async function fetchRuntimeFiles() {
  return [["ringscope.js", new TextEncoder().encode(document.getElementById("ringscope-module")?.textContent)]];
}
