/** The median of several runs, in milliseconds, after one to warm up. */
export async function medianMs(action, runs = 5) {
  const timesMs = [];
  for (let run = 0; run <= runs; run++) {
    const startMs = performance.now();
    await action();
    timesMs.push(performance.now() - startMs);
  }
  return median(timesMs.slice(1));
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function report(what, figure, target = "") {
  console.log(`${what.padEnd(58)} ${figure.padStart(14)}  ${target && `target: ${target}`}`);
}

/** This process's own peak, on Linux. `maxRSS` would also count the parent that it was forked from. */
export const peakBytes = () =>
  Number(/VmHWM:\s*(\d+)/.exec(Deno.readTextFileSync("/proc/self/status"))[1]) * 1024;

export async function run(command, ...args) {
  const { success, stdout, stderr } = await new Deno.Command(command, { args }).output();
  if (!success) throw new Error(new TextDecoder().decode(stderr));
  return new TextDecoder().decode(stdout);
}

/** Runs a command line in a process of its own, and gives the most memory that it held, in bytes. */
export async function peakOf(...args) {
  const output = await run(
    Deno.execPath(),
    "run",
    "-A",
    `${import.meta.dirname}/peak_memory.ts`,
    ...args,
  );
  return Number(output.trim().split("\n").at(-1));
}
