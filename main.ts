import { main } from "./host/mod.ts";

Deno.exitCode = await main(Deno.args);
