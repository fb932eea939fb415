/** Runs a command line, then prints this process's peak memory in bytes. */
import { findCommands } from "../../host/mod.ts";
import { peakBytes } from "./measure.ts";

await import(await findCommands());
console.log(peakBytes());
