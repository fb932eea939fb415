import type { WorldFile } from "../compile/catalogue.ts";

/** A file that the studio can edit. Its text has the line ends that it has on disk. */
export interface ProjectFile {
  readonly path: string;
  readonly text: string;
  /** Differs whenever its bytes do; empty if there is no such file. */
  readonly version: string;
}

/** `project.json`: a pack's folder at one moment, and the world that it makes. */
export interface Project extends WorldFile {
  readonly id: string;
  readonly title: string;
  /** Differs whenever any file does. A page that says it knows this is sent nothing. */
  readonly version: string;
  readonly files: readonly ProjectFile[];
  /** The paths of the files that are neither XML nor Lua, and what differs whenever any of those does. */
  readonly assets: readonly string[];
  readonly assetsVersion: string;
}

/** `showing.json`: what the viewer was asked to show. Its packs are to be linked as exhibits. */
export interface Showing extends WorldFile {
  readonly title: string;
  /** As `pack-id/path`, if one file of a pack was asked for. */
  readonly source?: string;
}
