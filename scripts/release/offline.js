// The whole app as one HTML file.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { build } from "esbuild";

/**
 * @param {string} page index.html, without Trunk's links
 * @param {Map<string, Buffer>} runtime
 */
export async function buildOfflinePage(page, runtime) {
  const encodeFile = (/** @type {string} */ name) => JSON.stringify(runtime.get(name)?.toString("base64"));
  const { outputFiles } = await build({
    entryPoints: ["static/ringscope.js"],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    define: { APP_BASE64: encodeFile("app_bg.wasm"), WORKER_BASE64: encodeFile("worker_bg.wasm") },
    plugins: [
      {
        name: "inline binaries",
        setup(bundler) {
          bundler.onResolve({ filter: /^\.\/binaries\.js$/ }, () => ({ path: resolve("static/binaries-inline.js") }));
          bundler.onResolve({ filter: /^\.\/(app|worker)\.js$/ }, ({ path }) => ({ path: path.slice(2), namespace: "glue" }));
          bundler.onLoad({ filter: /^/, namespace: "glue" }, ({ path }) => ({ contents: runtime.get(path) }));
        },
      },
    ],
  });
  const [style, icon] = await Promise.all([readFile("static/page.css", "utf8"), readFile("static/icon.svg", "base64")]);
  return page
    .replace('"icon.svg"', `"data:image/svg+xml;base64,${icon}"`)
    .replace(/<link rel="stylesheet".*/, `<style>${style}</style>`)
    .replace(/<div id="needs-server"[^]*?<\/div>/, "")
    .replace(/<script.*/, () => `<script type="module" id="ringscope-module">${outputFiles[0].text}</script>`);
}
