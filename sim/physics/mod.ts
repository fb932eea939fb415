/**
 * People on foot, loose things and wrecks, in Rapier. It has a front door of its own because Rapier is several
 * megabytes: import it only when it is needed.
 */
export * from "./collider_outlines.ts";
export * from "./wreck.ts";
export * from "./vicinity.ts";
