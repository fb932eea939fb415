/** Runs a command line, then prints this process's peak memory in bytes. */
import { main } from "../../host/commands/main.ts";
import { peakBytes } from "./measure.ts";

await main(Deno.args);
console.log(peakBytes());
