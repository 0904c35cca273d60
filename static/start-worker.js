// The worker's entry point. It receives the compiled binary, and responds with the port on which it serves jobs.
import init, { serve } from "./worker.js";

/** How long a job runs before the worker checks for a cancellation. */
const SLICE_MILLIS = 15;

/** @param {{module: WebAssembly.Module, lockName: string}} message */
async function start({ module, lockName }) {
  await init({ module_or_path: module });
  // The lock is held for the worker's lifetime, so that the page can detect an exit that fires no event.
  const hasLock = await new Promise((resolve) => {
    const hold = () => new Promise(() => resolve(true));
    Promise.try(() => navigator.locks.request(lockName, hold)).catch(() => resolve(false));
  });
  const { port1, port2 } = new MessageChannel();
  serve(port1, SLICE_MILLIS);
  postMessage({ port: port2, hasLock }, { transfer: [port2] });
}

addEventListener("message", ({ data }) => start(data).catch(reportError), { once: true });
addEventListener("unhandledrejection", ({ reason }) => reportError(reason));
