/**
 * Other formats to pack files: bytes in, files out, and no disk. `gtfs/` and `osm/` each make a survey
 * of the chosen routes, and `network/` lays a railway on it and writes the pack.
 */
export { parseDay } from "./gtfs/days/day.ts";
export * from "./import_network.ts";
export type { BuiltPack, PackLibrary } from "./network/build_pack.ts";
export { summaryInEnglish, summaryText } from "./network/report/summary_text.ts";
export type { ImportChoices } from "./network/survey/choices.ts";
export { ImportError } from "./source/import_error.ts";
export type { SeekableFile, SourceFile, SourceFolder } from "./source/source_file.ts";
