/** Runs a command line, then prints this process's peak memory in bytes. It needs Linux. */
import { main } from "../../host/mod.ts";

await main(Deno.args);
// The kernel's own high-water mark: `maxRSS` would also count the parent that this process was forked from.
console.log(Number(/VmHWM:\s*(\d+)/.exec(Deno.readTextFileSync("/proc/self/status"))[1]) * 1024);
