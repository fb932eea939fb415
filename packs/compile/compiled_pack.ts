import type { SourceLocation } from "../diagnostics/problems.ts";
import type { DefinitionKey, Element, Written } from "../schema/schema.ts";

export interface Requirement extends SourceLocation {
  readonly id: string;
  readonly range: string;
}

export interface Manifest {
  readonly id: string;
  /** Absent when the pack has no `pack.xml`. */
  readonly version?: string;
  readonly title: string;
  readonly author?: string;
  readonly license?: string;
  readonly description?: string;
  readonly requires: readonly Requirement[];
}

export type Kit = Element<"kit">;

/** Its `<at>`s are packed, as a world's are, since there may be very many. */
export interface CompiledInstances extends Omit<Element<"instances">, "places"> {
  readonly poses: readonly number[];
}

/** One pack, read on its own: plain data that survives JSON. References are `pack-id:name`. */
export interface CompiledPack {
  readonly manifest: Manifest;
  readonly definitions: readonly Written<DefinitionKey>[];
  /** Their `definitions` are only the scenery that they lay, and the sounds that they play. */
  readonly maps: readonly Element<"map">[];
  /** Those of all its maps. */
  readonly instances: readonly CompiledInstances[];
  readonly translations: readonly Element<"translation">[];
  readonly kits: readonly Kit[];
  readonly scenes: readonly Element<"scene">[];
  readonly scripts: readonly (readonly [file: string, text: string])[];
  /** Names that stand in files too broken to read. A reference to one is no second mistake. */
  readonly unreadNames: readonly string[];
}
