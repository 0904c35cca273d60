// Writes package/ from the release build and the schemas.
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { compile } from "json-schema-to-typescript";
import { buildRuntimeFiles } from "./runtime.js";

/** @type {Record<"Scenario" | "Lesson" | "Report" | "Place" | "TrafficReport", import("json-schema-to-typescript").JSONSchema>} */
const schemas = JSON.parse(await readFile("target/schemas.json", "utf8"));

await rm("package", { recursive: true, force: true });
await mkdir("package");
for (const [name, bytes] of await buildRuntimeFiles()) await writeFile(`package/${name}`, bytes);
// Bundlers read a comment in this file.
await copyFile("static/binaries.js", "package/binaries.js");
await copyFile("scripts/release/index.d.ts", "package/index.d.ts");
await writeFile("package/scenario.schema.json", JSON.stringify(schemas.Scenario, null, 2));
await writeFile("package/lesson.schema.json", JSON.stringify(schemas.Lesson, null, 2));
for (const [name, schema] of Object.entries(schemas)) {
  const options = { additionalProperties: false, bannerComment: "// Generated from Ringscope's Rust types." };
  await writeFile(`package/${name.toLowerCase()}.d.ts`, await compile(schema, name, options));
}
