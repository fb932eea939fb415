import type { CarLayout } from "./lay_out_cars.ts";

const SHORTEST_M = 1;

/** Each car's length over its couplers. A body stays in the middle, so each end takes the mean of the two gaps. */
export function coupledLengthsM(cars: readonly CarLayout[]): number[] {
  const gapsM = cars.slice(0, -1).map(({ coupler }) => (coupler.leastM + coupler.mostM) / 2);
  return cars.map(({ lengthM }, place) => {
    const aheadM = gapsM[place - 1] ?? gapsM[place] ?? 0;
    const behindM = gapsM[place] ?? aheadM;
    return Math.round(100 * Math.max(SHORTEST_M, lengthM + (aheadM + behindM) / 2)) / 100;
  });
}
