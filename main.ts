import { main } from "./host/mod.ts";

await main(Deno.args);
