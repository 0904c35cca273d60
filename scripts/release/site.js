// Turns Trunk's output into dist/.
import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { transform } from "esbuild";
import { buildOfflinePage } from "./offline.js";
import { buildOpeningFigure } from "./opening.js";
import { APP_MODULES, TRUNK_OUTPUT, buildRuntimeFiles } from "./runtime.js";

const runtime = await buildRuntimeFiles();
// One id for all files that must match each other, so that no cache can mix two builds.
const buildId = runtime.values().reduce((hash, bytes) => hash.update(bytes), createHash("sha256")).digest("hex").slice(0, 10);

const page = (await readFile("index.html", "utf8")).replace(/^\s*<link data-trunk.*\n/gm, "");
const preloads = [
  ...APP_MODULES.map((name) => `<link rel="modulepreload" href="${buildId}/${name}" />`),
  `<link rel="preload" href="${buildId}/app_bg.wasm" as="fetch" crossorigin />`,
];
const openingFigure = await buildOpeningFigure();
const entry = await transform(await readFile("static/entry.js", "utf8"), { minify: true, format: "esm", define: { BUILD_ID: `"${buildId}"` } });

/** @type {Map<string, string | Uint8Array>} */
const files = new Map(runtime.entries().map(([name, bytes]) => [`${buildId}/${name}`, bytes]));
// The preloads follow the figure, so that they don't compete with it for a slow link.
files.set("index.html", page.replace("<!-- opening figure -->", () => [openingFigure, ...preloads].join("\n")));
files.set("ringscope.js", entry.code).set("ringscope-offline.html", await buildOfflinePage(page, runtime));
for (const name of ["page.css", "icon.svg"]) files.set(name, await readFile(`${TRUNK_OUTPUT}/${name}`));

await rm("dist", { recursive: true, force: true });
for (const [name, content] of files) {
  await mkdir(dirname(`dist/${name}`), { recursive: true });
  await writeFile(`dist/${name}`, content);
}

/** @param {string[]} names */
const formatSize = (names) => `${(names.reduce((sum, name) => sum + gzipSync(files.get(name) ?? "").length, 0) / 1000).toFixed(1)} KB`;
const [appFiles, workerFiles] = [[...APP_MODULES, "app_bg.wasm"], ["start-worker.js", "worker.js", "worker_bg.wasm"]].map((names) => names.map((name) => `${buildId}/${name}`));
console.log(`dist/ holds build ${buildId}. Gzipped: index.html ${formatSize(["index.html"])}, app ${formatSize(appFiles)}, worker ${formatSize(workerFiles)}.`);
