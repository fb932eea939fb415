import { join } from "node:path";
import process from "node:process";
import { format } from "node:util";
import { main } from "../../host/commands/main.ts";
import { PRODUCT_FOLDER } from "../../host/product.ts";

/** The test's home folder, or else one that does not exist. */
const homeNow = () => Deno.env.get("THIRDRAIL_HOME") || join(PRODUCT_FOLDER, "no-such-home");

const resultOf = (code, out, err) => ({ code, out, err, json: () => JSON.parse(out) });

/** Starts the command line in a process of its own. `{ cwd, env, entry }` may come before its arguments. */
export function startCli(...args) {
  const { cwd, env, entry = "main.ts" } = typeof args[0] === "object" ? args.shift() : {};
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "--quiet", join(PRODUCT_FOLDER, entry), ...args.map(String)],
    cwd,
    env: {
      NO_COLOR: "1",
      THIRDRAIL_HOME: homeNow(),
      ...env,
    },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const input = child.stdin.getWriter();
  const firstLine = Promise.withResolvers();
  const errors = new Response(child.stderr).text();
  const output = (async () => {
    let text = "";
    for await (const piece of child.stdout.pipeThrough(new TextDecoderStream())) {
      text += piece;
      if (text.includes("\n")) firstLine.resolve(text);
    }
    firstLine.resolve(text);
    return text;
  })();
  // A command that has already ended takes no input.
  const type = (text) => input.write(new TextEncoder().encode(text)).catch(() => {});
  return {
    firstLine: firstLine.promise,
    type,
    kill: (signal) => child.kill(signal),
    async finish(text = "") {
      if (text) await type(text);
      await input.close().catch(() => {});
      const [{ code }, out, err] = await Promise.all([child.status, output, errors]);
      return resultOf(code, out, err);
    },
    async [Symbol.asyncDispose]() {
      await Promise.try(() => child.kill()).catch(() => {});
      await this.finish();
    },
  };
}

/** For a test of the process itself: how it starts, what it loads, and how it ends. */
export function spawnCli(...args) {
  return startCli(...args).finish();
}

function replaced(owner, name, value) {
  const original = owner[name];
  owner[name] = value;
  return { [Symbol.dispose]: () => owner[name] = original };
}

async function runHere(cwd, args) {
  using stack = new DisposableStack();
  const written = { stdout: "", stderr: "" };
  for (const [stream, method] of [["stdout", "log"], ["stderr", "error"]]) {
    const write = (text) => written[stream] += text;
    stack.use(replaced(process[stream], "write", write));
    stack.use(
      replaced(Deno[stream], "writeSync", (bytes) => write(new TextDecoder().decode(bytes))),
    );
    stack.use(replaced(console, method, (...parts) =>
      write(`${format(...parts)}
`)));
  }
  stack.adopt(Deno.cwd(), Deno.chdir);
  stack.defer(() => Deno.exitCode = 0);
  Deno.chdir(cwd);
  Deno.env.set("THIRDRAIL_HOME", homeNow());
  await main(args.map(String));
  return resultOf(Deno.exitCode, written.stdout, written.stderr);
}

let lastRun = Promise.resolve();

/**
 * Runs a command line in this process, which has the engine loaded already, after any that are under
 * way. `{ cwd }` may come before its arguments.
 */
export function cli(...args) {
  const { cwd = "." } = typeof args[0] === "object" ? args.shift() : {};
  const run = () => runHere(cwd, args);
  return lastRun = lastRun.then(run, run);
}
