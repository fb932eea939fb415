import { type Conditions, FREE_DRIVE, type StartingPlace } from "../packs/mod.ts";

/** What the player has chosen to drive. Whatever is left out is chosen for them. */
export interface Drive extends Conditions {
  readonly pack: string;
  /** A service's name, or `FREE_DRIVE`. */
  readonly service?: string;
  /** As `pack-id:name`; the service's own if absent. */
  readonly consist?: string;
  /** For a free drive. */
  readonly place?: StartingPlace;
}

/** Drives with the same key are in the same world, so one can follow another with no loading. */
export function worldKey({ pack, service, consist, place, weather, load }: Drive): string {
  const changesWorld = consist !== undefined || load !== undefined || service === FREE_DRIVE;
  return JSON.stringify(
    changesWorld ? [pack, weather, service, consist, place, load] : [pack, weather],
  );
}
