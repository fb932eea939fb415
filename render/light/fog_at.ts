import { addScaled, ORIGIN, type Vector } from "../../geometry/mod.ts";
import { blendBetween, type Fog } from "../../packs/mod.ts";

/** It is linear in the distance from the eye. */
export interface BlendedFog {
  /** As the screen shows it. */
  readonly colour: Vector;
  readonly atEye: number;
  readonly perM: number;
}

/** Thicknesses are blended, not distances, so that a fog comes evenly out of clear air. */
export function fogAt(fogs: readonly Fog[], atM: number): BlendedFog {
  const banks = blendBetween(fogs, atM).flatMap(({ item: { bank }, weight }) =>
    bank ? { ...bank, weight } : []
  );
  const whole = banks.reduce((sum, { weight }) => sum + weight, 0);
  return banks.reduce<BlendedFog>((sum, { startM, endM, colour, weight }) => ({
    colour: addScaled(sum.colour, colour, weight / whole),
    atEye: sum.atEye - (weight * startM) / (endM - startM),
    perM: sum.perM + weight / (endM - startM),
  }), { colour: ORIGIN, atEye: 0, perM: 0 });
}
