// The markup that shows the opening figure before any other file has loaded.
import { readFile } from "node:fs/promises";
import { transform } from "esbuild";

/** @param {string} css */
const minifyCss = async (css) => (await transform(css, { minify: true, loader: "css", charset: "utf8" })).code;

/** Combines the output of prerender.rs with the script that selects a variant. */
export async function buildOpeningFigure() {
  /** @type {{css: string, pages: Record<string, string>}} */
  const { css, pages } = JSON.parse(await readFile("target/opening.json", "utf8"));
  const [pageCss, openingCss, script] = await Promise.all(["page.css", "opening.css", "opening.js"].map((name) => readFile(`static/${name}`, "utf8")));
  // The controls can't act until the app has loaded.
  const templates = Object.entries(pages).map(([variant, html]) => `<template id="opening-${variant}"><div>${html.replaceAll(/<(button|input)\b/g, "$& disabled")}</div></template>`);
  return [
    `<style>${await minifyCss(pageCss)}</style>`,
    `<template id="opening-style"><style>${await minifyCss(css + openingCss)}</style></template>`,
    ...templates,
    `<script>${(await transform(script, { minify: true, format: "iife" })).code}</script>`,
  ].join("\n");
}
