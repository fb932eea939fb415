/** What a page is served. All but `Offers` are plain files, so that a static host can stand in for the server. */
import type { Message } from "../messages/mod.ts";
import type { ContentAnswer } from "./content.ts";
import type { ImportAnswer } from "./imports.ts";
import type { Diagnostic } from "../diagnostics/locate_problems.ts";
import type { Dependency } from "../versions/release.ts";
import type { AssetFacts } from "../world/world.ts";
import type { CompiledPack, Manifest } from "../compile/compiled_pack.ts";

export interface PackListing extends Omit<Manifest, "requires"> {
  readonly sizeBytes: number;
  /** An address from the page. */
  readonly picture?: string;
}

/** `catalogue.json`: all that the menu needs, however many packs there are. */
export interface Catalogue {
  readonly version: string;
  /** The pack that Play starts with. */
  readonly first?: Pick<Manifest, "id" | "title" | "description"> & {
    /** The name of its scenario for a first-time player. */
    readonly lesson?: string;
  };
  /** The day of its timetable to play, if not its first. */
  readonly day?: string;
  /** There is no server: packs cannot be installed, and the browser keeps the settings. */
  readonly isExported: boolean;
}

export interface LibraryEntry extends PackListing {
  readonly origin: "built-in" | "installed" | "path";
  readonly hasMap: boolean;
  readonly consists: readonly string[];
  /** Whether there is a `credits/ID.txt`. */
  readonly hasCredits?: boolean;
  /** What it requires, and is not here in a version that will do. */
  readonly missing: readonly Dependency[];
  /** Why its manifest cannot be read, if so. */
  readonly trouble?: Message;
}

/** `library.json`. */
export interface Library {
  readonly packs: readonly LibraryEntry[];
}

/** `languages.json`: each that some pack has a file for. Its phrases are a `Language`, in `languages/CODE.json`. */
export type LanguageList = readonly { readonly code: string; readonly name: string }[];

/** `worlds/ID/world.json`. */
export interface WorldFile {
  /** What `link` takes. Absent if there is an error. */
  readonly packs?: readonly [CompiledPack, ...CompiledPack[]];
  /** What `withAssets` takes. */
  readonly facts: AssetFacts;
  readonly diagnostics: readonly Diagnostic[];
}

/** The newest version of each pack that the indexes offer. */
export interface Offers {
  readonly packs: readonly (PackListing & {
    readonly requires:
      readonly string[]; /** The version that updating the installed pack would bring, if any fits. */
    readonly updateTo?: string;
  })[];
  readonly indexes: readonly { readonly address: string; readonly trouble?: Message }[];
}

/** The body of the server's answer to a request that it turns down. */
export interface Refusal {
  readonly reason: Message;
}

export interface JobProgress {
  readonly doing: Message;
  /** Absent while the size of the job is not known. */
  readonly share?: number;
}

/** One line of the server's answer to a change of packs. The last is `done` or `failed`. */
export type ChangeReport = JobProgress | LastReport;
export type LastReport =
  & ({ readonly done: readonly Message[] } | { readonly failed: Message })
  & ImportAnswer
  & ContentAnswer;
