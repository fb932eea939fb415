import type { Point } from "../../geometry/mod.ts";
import type { Colour, Material, TintedMaterial, TownFittings } from "../../packs/mod.ts";
import type { RoofPlan } from "./roofs.ts";

/** One building, or one tier of a tower, however it was written. */
export interface BuildingPlan extends Omit<RoofPlan, "eavesM"> {
  /** The height of its lowest floor in the world, and that at which its walls begin. */
  readonly floorM: number;
  readonly footM: number;
  readonly stands: "on the ground" | "on a roof" | "over a way";
  /** From its floor to the top of its highest storey. */
  readonly heightM: number;
  /** How far its walls go on above that. */
  readonly atticM: number;
  readonly floors: number;
  /** Those of its walls' texture. */
  readonly storeyM: number;
  readonly bayM: number;
  readonly walls: Material;
  readonly wallTint?: Colour;
  /** A texture with no `tile` spans each wall. */
  readonly isStretched: boolean;
  readonly groundFloor?: Material;
  readonly roofing: Material;
  readonly roofTint?: Colour;
  /** Another tier stands on its roof. */
  readonly isBuiltOver?: boolean;
  /** Roughly how large it looks. */
  readonly sizeM: number;
  /** A whole number, from which all that is left to chance follows. */
  readonly seed: number;
}

/** What a building near the eye needs to know of its neighbourhood. */
export interface BuildingSetting {
  readonly fittings: TownFittings;
  groundM(point: Point): number;
  isBuiltOn(point: Point): boolean;
  /** Within `reachM` of a kerb. */
  isByStreet(point: Point, reachM: number): boolean;
  isByTrack(point: Point, reachM: number): boolean;
}

export function pick<Item>(items: readonly Item[], chance: () => number): Item {
  return items[Math.floor(chance() * items.length)]!;
}

export function tintOf({ tints }: TintedMaterial, chance: () => number): Colour | undefined {
  return pick<Colour | undefined>(tints, chance);
}

export function shaded(colour: Colour | undefined, factor: number): Colour {
  const [red, green, blue] = colour ?? [1, 1, 1];
  return [red * factor, green * factor, blue * factor];
}
