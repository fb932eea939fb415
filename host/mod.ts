/**
 * The Deno side, and all that touches the disk: the command line, the local server that hands the
 * game to a browser, and the folders where packs and settings are kept.
 */
export { findCommands } from "./builds/find_commands.ts";
