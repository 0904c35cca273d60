import { once } from "node:events";
import { createServer } from "node:http";
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";

const TYPES = { ".html": "text/html; charset=utf-8", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".svg": "image/svg+xml", ".json": "application/json" };

/** GitHub Pages serves a project under a sub-path, so every test does. */
export const PREFIX = "/course/tools/ringscope/";

/**
 * All but its URLs can be changed while it runs.
 * @typedef {object} Site
 * @property {Record<string, string>} directories by URL prefix
 * @property {Record<string, string>} pages texts by path
 * @property {Record<string, string>} headers on every reply
 * @property {Record<string, string>} types by extension
 * @property {string[]} requests
 * @property {(path: string, response: import("node:http").ServerResponse) => unknown} intercept truthy if it answered
 * @property {string} origin
 * @property {string} url the app's
 */

/**
 * A static host on loopback.
 * @param {Partial<Site>} options
 */
export async function serve(options = {}) {
  const server = createServer().unref();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
  /** @type {Site} */
  const site = { directories: { [PREFIX]: "dist" }, pages: {}, headers: {}, types: TYPES, requests: [], intercept: () => false, origin, url: origin + PREFIX, ...options };
  server.on("request", async (request, response) => {
    const path = decodeURIComponent(new URL(request.url ?? "", origin).pathname).replace(/\/$/, "/index.html");
    site.requests.push(path);
    if (await site.intercept(path, response)) return;
    const [prefix = "", directory] = Object.entries(site.directories).find(([prefix]) => path.startsWith(prefix)) ?? [];
    const body = site.pages[path] ?? (directory && (await readFile(join(directory, path.slice(prefix.length))).catch(() => undefined)));
    const status = body !== undefined ? 200 : path === "/favicon.ico" ? 204 : 404;
    response.writeHead(status, { "content-type": site.types[extname(path)] ?? "application/octet-stream", ...site.headers }).end(body);
  });
  return site;
}
