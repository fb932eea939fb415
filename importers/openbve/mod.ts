/**
 * BVE and OpenBVE routes and trains to packs. `survey/` finds them in downloads, `route/` and `train/`
 * convert them, `stock/` finds a route another train, and `wrapping/` writes what a pack says of itself.
 */
export { ImportError } from "../source/import_error.ts";
export type { TrainSources } from "./choose_train.ts";
export type { PackOutput } from "./conversion/conversion.ts";
export * from "./import_each.ts";
export * from "./import_openbve.ts";
export type { Bundle, Mount } from "./survey/bundle.ts";
export { Collection } from "./survey/collection.ts";
export { findNamed } from "./survey/find_named.ts";
export * from "./survey/list_offers.ts";
export * from "./wrapping/report_text.ts";
