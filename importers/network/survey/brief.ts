import type { Kit, OpenPack } from "../../../packs/mod.ts";
import type { ImportChoices } from "./choices.ts";
import type { Notes, Survey } from "./survey.ts";

/** Paths in the pack, and what is written there. */
export type WrittenFiles = ReadonlyMap<string, string | Uint8Array>;

/** What every stage of an import works from, and where it reports. */
export interface Brief {
  readonly survey: Survey;
  readonly choices: ImportChoices;
  readonly kit: Kit;
  /** What a consist that the player chose needs, where the data is silent. */
  readonly fitting?: { readonly platformM: number; readonly gaugeM: number };
  /** Those that are installed or built in. */
  readonly packs: readonly OpenPack[];
  readonly notes: Notes;
}
