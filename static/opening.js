// Inlined into index.html. Shows the prerendered opening figure until the live one is drawn.

/** @param {string} id */
const getTemplate = (id) => /** @type {HTMLTemplateElement} */ (document.getElementById(id)).content;

function showOpeningFigure() {
  const parts = new URLSearchParams(location.hash.slice(1));
  if (["s", "page", "lesson", "controls"].some((name) => parts.has(name))) return;
  const locale = /^zh/i.test(parts.get("lang") ?? navigator.language) ? "zh-CN" : "en";
  const preferredTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = ["light", "dark"].find((name) => name === parts.get("theme")) ?? preferredTheme;
  const figure = document.createElement("div");
  figure.attachShadow({ mode: "open" }).append(getTemplate("opening-style"), getTemplate(`opening-${locale}-${theme}`));
  document.querySelector("ring-scope")?.append(figure);
  for (const type of ["ringscope-change", "hashchange"]) addEventListener(type, () => figure.remove(), { once: true });
}

if (location.protocol === "file:" && document.getElementById("needs-server")) {
  document.getElementById("needs-server")?.removeAttribute("hidden");
  document.querySelector("progress")?.remove();
} else {
  showOpeningFigure();
}
