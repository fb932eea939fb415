import { findCommands } from "./host/mod.ts";

await import(await findCommands());
