// The files that run a figure: Trunk's output after wasm-opt and the minifier.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename } from "node:fs/promises";
import { promisify } from "node:util";
import { transform } from "esbuild";

export const TRUNK_OUTPUT = "target/site";
/** The modules that every figure loads. */
export const APP_MODULES = ["ringscope.js", "element.js", "binaries.js", "app.js"];

const CACHE_DIRECTORY = "target/wasm-opt";
// Similar functions that stay separate, and are ordered by name, compress better than the output of -Oz.
const WASM_OPT_FLAGS = ["-O2", "--one-caller-inline-max-function-size=60", "--reorder-functions-by-name", "--strip-debug", "--strip-producers"];

/**
 * The result is cached by content, since both the site and the package need it.
 * @param {string} path
 */
async function optimizeWasm(path) {
  const hash = createHash("sha256").update(await readFile(path)).update(WASM_OPT_FLAGS.join()).digest("hex");
  const outputPath = `${CACHE_DIRECTORY}/${hash}.wasm`;
  if (!existsSync(outputPath)) {
    await mkdir(CACHE_DIRECTORY, { recursive: true });
    await promisify(execFile)("wasm-opt", [...WASM_OPT_FLAGS, path, "-o", `${outputPath}.tmp`]);
    await rename(`${outputPath}.tmp`, outputPath);
  }
  return readFile(outputPath);
}

/** @param {string} path */
async function minifyModule(path) {
  const { code } = await transform(await readFile(path), { minify: true, format: "esm", charset: "utf8" });
  return Buffer.from(code);
}

/** @returns {Promise<Map<string, Buffer>>} */
export async function buildRuntimeFiles() {
  const names = [...APP_MODULES, "worker.js", "start-worker.js", "app_bg.wasm", "worker_bg.wasm"];
  const contents = await Promise.all(names.map((name) => (name.endsWith(".wasm") ? optimizeWasm : minifyModule)(`${TRUNK_OUTPUT}/${name}`)));
  return new Map(names.map((name, index) => [name, contents[index]]));
}
