/** Safari's engine, as WebKitGTK builds it, driven over plain WebDriver. */
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../../host/server/start_server.ts";
import { freePort } from "../support/free_port.ts";
import { homeOf } from "../support/home.ts";
import { findWindowed } from "../support/programs.ts";
import { startDisplay } from "./display.ts";
import { drawOnlyWhenRead } from "./senses.ts";

const PATIENCE_MS = 180_000;
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const KEYS = { Escape: "\uE00C", Enter: "\uE007", F3: "\uE033" };

async function startDriver(env) {
  const port = freePort();
  const driver = new Deno.Command(await findWindowed("webKit"), {
    args: [`--port=${port}`],
    env,
    stdout: "null",
    stderr: "null",
  }).spawn();
  async function ask(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, at ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const deadline = AbortSignal.timeout(PATIENCE_MS);
  while (!await ask("GET", "status").catch(() => deadline.throwIfAborted())) await sleep(50);
  return { ask, stop: () => Promise.all([driver.kill(), driver.status]) };
}

/** Runs in the page. WebDriver tells nothing of what a page logs. */
function gatherErrors() {
  globalThis.errors = [];
  console.error = console.warn = (...parts) => errors.push(parts.join(" "));
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
}

/** The Lantern line, as `openGame` has it with `isBlind`. */
export async function openInWebKit({ query, width, height }) {
  await using stack = new AsyncDisposableStack();
  const { home } = stack.use(homeOf());
  const server = stack.adopt(await startServer({ port: 0 }), (it) => it.stop());
  const display = stack.adopt(await startDisplay(), (it) => it.stop());
  // The last tier of compiling WebAssembly would take longer than it saves.
  const env = { ...display.env, HOME: home, JSC_useOMGJIT: "false" };
  const driver = stack.adopt(await startDriver(env), (it) => it.stop());
  const { sessionId } = await driver.ask("POST", "session", {
    capabilities: { alwaysMatch: { timeouts: { script: PATIENCE_MS, implicit: PATIENCE_MS } } },
  });
  stack.defer(() => driver.ask("DELETE", `session/${sessionId}`));
  const post = (path, body = {}) => driver.ask("POST", `session/${sessionId}/${path}`, body);
  const evaluate = (run, argument) =>
    post("execute/sync", { script: `return (${run})(...arguments)`, args: [argument] });
  const find = (value) => post("element", { using: "xpath", value });
  await post("window/rect", { width, height });
  await post("url", { url: server.address + query });
  await evaluate(gatherErrors);
  await evaluate(drawOnlyWhenRead);
  // The driver may answer before the page's modules have run.
  while (!await evaluate(() => document.readyState === "complete")) await sleep(50);
  const opened = stack.move();
  return {
    page: { evaluate },
    server,
    home,
    errors: () => evaluate(() => errors),
    waitFor: (text) => find(`//*[contains(text(), "${text}")]`),
    async click(name, within = "") {
      const button = await find(`${within}//button[normalize-space() = "${name}"]`);
      await post(`element/${button[ELEMENT]}/click`);
    },
    async press(key, times = 1) {
      const stroke = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }));
      const actions = Array(times).fill(stroke).flat();
      await post("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    [Symbol.asyncDispose]: () => opened.disposeAsync(),
  };
}
