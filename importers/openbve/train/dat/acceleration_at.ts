import type { AccelerationCurve } from "./train_dat.ts";

export function accelerationAt(curve: AccelerationCurve, speedMps: number): number {
  const { startMps2, kneeMps2, kneeMps, fallMps, exponent } = curve;
  if (speedMps <= kneeMps) return startMps2 + ((kneeMps2 - startMps2) * speedMps) / kneeMps;
  if (speedMps <= fallMps) return (kneeMps2 * kneeMps) / speedMps;
  return ((kneeMps2 * kneeMps) / fallMps) * (fallMps / speedMps) ** exponent;
}
