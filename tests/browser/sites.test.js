// Real documentation sites, built by the manual's recipes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { test } from "node:test";
import { getButton, getCaption, getTextbox, newPage, serve, waitUntilIdle } from "./support/index.js";

const FIGURES = `# Hashing

<div><ring-scope controls="full" scenario='{"nodes":["*a*","b_c_"],"steps":[{"add":"d"}]}'></ring-scope></div>

<div><ring-scope lesson="grow"></ring-scope></div>
`;

async function openSite(t, files, runtimeDirectory, [program, ...args], output, path) {
  const root = mkdtempSync(`${tmpdir()}/ringscope-`);
  t.after(() => rmSync(root, { recursive: true }));
  cpSync("dist", `${root}/${runtimeDirectory}`, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(`${root}/${name}`), { recursive: true });
    writeFileSync(`${root}/${name}`, text);
  }
  execFileSync(program, args, { cwd: root, stdio: "pipe" });
  const page = await newPage(t, { expectErrors: /404/ });
  await page.goto(`${(await serve({ directories: { "/course/": `${root}/${output}` } })).origin}/course/${path}`);
  await waitUntilIdle(page);
  return page;
}

/** Both sites take letters and arrows as shortcuts. */
async function checkFigures(page) {
  const url = page.url();
  assert.equal(await page.locator(".chip .swatch").first().innerText(), "*a*");
  await getButton(page, "Add node").click();
  assert.match(await getCaption(page), /^e joins/);
  await getTextbox(page, "Find a key").pressSequentially("s/f?np");
  await page.keyboard.press("ArrowRight");
  assert.equal(await getTextbox(page, "Find a key").inputValue(), "s/f?np");
  await page.getByRole("slider", { name: "Virtual nodes" }).press("ArrowRight");
  await getButton(page, "Next").click();
  await page.getByText("Which node will it take keys from?").waitFor();
  assert.equal(page.url(), url);
  assert.equal(await page.locator(".app.light").count(), 2);
}

test("figures work in mdBook, and follow its theme switch", async (t) => {
  const files = {
    "book.toml": '[book]\ntitle = "Course"\n',
    "src/SUMMARY.md": "- [Hashing](hashing.md)\n- [Later](later.md)\n",
    "src/hashing.md": `${FIGURES}\n<script type="module" src="ringscope/ringscope.js"></script>\n`,
    "src/later.md": "# Later\n",
  };
  const page = await openSite(t, files, "src/ringscope", ["mdbook", "build"], "book", "hashing.html");
  await checkFigures(page);
  await page.getByRole("button", { name: "Change theme" }).click();
  await page.getByRole("menuitem", { name: "Navy" }).click();
  await page.locator(".app.dark").nth(1).waitFor();
});

test("figures work in MkDocs Material, and follow its theme switch", async (t) => {
  const palette = (scheme, name) => `    - scheme: ${scheme}\n      toggle: { icon: material/brightness-4, name: ${name} }\n`;
  const files = {
    "mkdocs.yml": `site_name: Course\nextra_javascript:\n  - path: ringscope/ringscope.js\n    type: module\ntheme:\n  name: material\n  font: false\n  palette:\n${palette("default", "Go dark")}${palette("slate", "Go light")}`,
    "docs/index.md": "# Home\n",
    "docs/hashing.md": FIGURES,
  };
  const page = await openSite(t, files, "docs/ringscope", ["mkdocs", "build", "--quiet"], "site", "hashing/");
  await checkFigures(page);
  await page.getByTitle("Go dark").click();
  await page.locator(".app.dark").nth(1).waitFor();
});
