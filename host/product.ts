import { fileURLToPath } from "node:url";
import config from "../deno.json" with { type: "json" };

/** The folder that holds the source and the built-in packs. */
export const PRODUCT_FOLDER: string = fileURLToPath(new URL("..", import.meta.url));

export const VERSION: string = config.version;
