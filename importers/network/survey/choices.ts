import type { Level } from "../../../packs/mod.ts";

export type Side = "left" | "right";

/** What the player may say of an import. All but the routes can be left to the data. */
export interface ImportChoices {
  /** Every route on rails; or ids and names, each of which may be several with commas between. */
  readonly routes: readonly string[] | "all";
  /** Only the trips that call at all of these stations. */
  readonly branch?: readonly string[];
  /** Only this day of a feed, in days from 1970. */
  readonly date?: number;
  /** False passes over a feed's shapes. */
  readonly shapes?: boolean;
  readonly level?: Level;
  readonly keep?: Side;
  readonly minRadius?: number;
  /** In seconds, for data with no timetable. */
  readonly headway?: number;
  /** The id of the pack whose `<kit>` the railway is built of. */
  readonly kit?: string;
  /** An installed consist, as `pack:name`, for every line. */
  readonly consist?: string;
  readonly id?: string;
  readonly license?: string;
}
