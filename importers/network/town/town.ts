/** What a map has beside the railway, in plan. */
import type { Point } from "../../../geometry/mod.ts";

/** An outline, and then its holes. No ring repeats its first point. */
export type Rings = readonly (readonly Point[])[];

export interface MappedTown {
  readonly buildings: readonly { readonly rings: Rings }[];
}
