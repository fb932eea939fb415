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
  /** The train that the route asks for, if it has another. */
  readonly missingTrain?: string;
  /** The id of the pack that has the train which the route runs, if that is another. */
  readonly trainPack?: string;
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
  /** The folder of the train that a route asks for. */
  readonly train?: string;
  /** Why it cannot be read, if so. */
  readonly trouble?: Message;
}

/** Sent with the last report of a job on downloads. */
export interface ContentAnswer {
  /** What was sent is a download and no pack, and is held until the page has sent the rest. */
  readonly isHeld?: boolean;
  /** The names of those that are held. */
  readonly downloads?: readonly string[];
  /** To choose from. There are none if the downloads hold only objects. */
  readonly offers?: readonly ContentOffer[];
  /** With no offers: the names of those that are kept for later routes. */
  readonly kept?: readonly string[];
  readonly reports?: readonly ContentReport[];
  /** Why a route or a train was not installed, while others were. */
  readonly refusals?: readonly Message[];
}
