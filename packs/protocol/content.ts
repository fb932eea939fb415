/** What is told of OpenBVE downloads, on the command line and on the Packs screen. */
import type { Message } from "../messages/mod.ts";

/** A file of the download, and a line of it from 1. */
export interface DownloadPlace {
  readonly file: string;
  readonly line?: number;
}

export interface ContentEntry {
  readonly outcome: "converted" | "approximated" | "left-out";
  readonly what: Message;
  readonly count: number;
  /** The first few. */
  readonly places: readonly DownloadPlace[];
}

/** Files that are named and absent, under one folder. */
export interface MissingFolder {
  readonly folder: string;
  /** The folder itself is absent, so it is most likely a download of its own. */
  readonly isAbsent: boolean;
  readonly files: readonly { readonly path: string; readonly namedAt: DownloadPlace }[];
}

/** What became of one route or train. */
export interface ContentReport {
  readonly id: string;
  readonly title: string;
  readonly kind: "route" | "train";
  /** Its stations and length, or its cars. */
  readonly size: Message;
  /** What a player should know before driving it. */
  readonly notes: readonly Message[];
  readonly missing: readonly MissingFolder[];
  /** Of each outcome, the most frequent first. */
  readonly entries: readonly ContentEntry[];
}

/** A route or a train that a download holds. */
export interface ContentOffer {
  readonly kind: "route" | "train";
  /** Its file or folder, as it would lie in an OpenBVE installation. */
  readonly path: string;
  readonly title: string;
  /** Its author's own words. */
  readonly description: string;
  /** A path like `path`. */
  readonly picture?: string;
  readonly stations?: number;
  /** The folder of the train that a route asks for. */
  readonly train?: string;
  /** Why it cannot be read, if so. */
  readonly trouble?: Message;
}
