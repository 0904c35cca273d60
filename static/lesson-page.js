// Inlined into a lesson that is saved as one HTML file. A page on disk can't import files, so each becomes a blob.

/** @type {[name: string, base64: string][]} Each file imports only those after it. */
const files = JSON.parse(document.getElementById("ringscope-files")?.textContent ?? "");
/** @type {Map<string, string>} */
const urls = new Map();

// Without its entry point no worker starts, and jobs run in the page.
for (const [name, base64] of files.filter(([name]) => name !== "start-worker.js").toReversed()) {
  const bytes = Uint8Array.fromBase64(base64);
  const resolveImports = () => new TextDecoder().decode(bytes).replaceAll(/(?<=")\.\/([\w.-]+)(?=")/g, (path, imported) => urls.get(imported) ?? path);
  const blob = name.endsWith(".wasm") ? new Blob([bytes], { type: "application/wasm" }) : new Blob([resolveImports()], { type: "text/javascript" });
  urls.set(name, URL.createObjectURL(blob));
}

await import(urls.get("ringscope.js") ?? "");
