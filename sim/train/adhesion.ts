import type { Weather } from "../../packs/mod.ts";

/** The coefficient of adhesion at rest. Under cover the rails are always dry. */
export const ADHESION_AT_REST: Readonly<Record<Weather, number>> = {
  dry: 0.3,
  wet: 0.2,
  icy: 0.1,
};

/** What sand adds to it. */
export const SAND_ADHESION = 0.08;

/** The share of it that is left at a speed, after Curtius and Kniffler's measurements. */
export function adhesionShare(speedMps: number): number {
  return 0.486 + (0.514 * 44) / (speedMps * 3.6 + 44);
}
