/** Reading saves and replays. It has a front door of its own so that the menu need not load the simulation. */
export * from "./record_error.ts";
export * from "./record_file.ts";
