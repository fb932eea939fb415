/** The command line as a program. The one at the root runs its bundle. */
import { main } from "./commands/main.ts";

await main(Deno.args);
