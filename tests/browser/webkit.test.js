// WebKitGTK, through its own WebDriver server. scripts/test sets WEBKIT_BROWSER where it can be installed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposableSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { runMainFlows } from "./support/main-flows.js";

async function findFreePort() {
  await using server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return server.address().port;
}

test("the main flows pass in WebKit", { skip: !process.env.WEBKIT_BROWSER && "WebKitGTK is not installed" }, async (t) => {
  const [port, home] = [await findFreePort(), mkdtempDisposableSync(`${tmpdir()}/ringscope-`)];
  const env = { ...process.env, HOME: home.path, NO_AT_BRIDGE: "1" };
  const server = spawn("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`, "--host=127.0.0.1"], { env, detached: true, stdio: "ignore" });
  t.after(async () => {
    process.kill(-server.pid, "SIGKILL");
    await once(server, "exit");
    home.remove();
  });
  const send = async (path, body = {}) => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}/session${path}`, { method: "POST", body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  while (!(await fetch(`http://127.0.0.1:${port}/status`, { signal: t.signal }).catch(() => server.exitCode !== null))) await setTimeout(100);

  const options = { binary: process.env.WEBKIT_BROWSER, args: ["--automation", "--geometry=1300x950"] };
  const { sessionId } = await send("", { capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } } });
  const evaluate = (expression) => send(`/${sessionId}/execute/sync`, { script: `return (${expression});`, args: [] });
  await runMainFlows({
    goto: (url) => send(`/${sessionId}/url`, { url }),
    reload: () => send(`/${sessionId}/refresh`),
    evaluate,
    click: async (expression) => send(`/${sessionId}/element/${Object.values(await evaluate(expression))[0]}/click`),
  });
});
