import { GRAVITY_MPS2 } from "../../../geometry/mod.ts";
import { tag } from "../../writing/xml.ts";
import { accelerationAt } from "./acceleration_at.ts";
import type { CarLayout } from "./lay_out_cars.ts";
import { resistanceOf } from "./resistance_of.ts";
import type { AccelerationCurve, TrainDat } from "./train_dat.ts";

const KMH_PER_MPS = 3.6;
const LEAST_TOP_KMH = 20;
const MOST_TOP_KMH = 400;
/** Straight lines between rows that are this close stay within 0.2% of constant power. */
const ROW_RATIO = 1.08;
/** A notch that gives less than this share of its best has nothing left. */
const SPENT_SHARE = 0.002;
/** train.dat has no currents. With this, a metro car's ammeter reads about 400 A at the start. */
export const AMPERES_PER_MPS2 = 400;

/** OpenBVE has no top speed, so it is put above the fastest that the train could go on the level. */
export function topSpeedKmh(dat: TrainDat, cars: readonly CarLayout[]): number {
  const massKg = cars.reduce((sum, car) => sum + car.massKg, 0);
  const resistances = cars.map((car, place) => resistanceOf(dat, car, place));
  const isGaining = (speedMps: number): boolean => {
    const againstN = resistances.reduce((sum, { a, c }) => sum + a + c * speedMps ** 2, 0);
    const leastMps2 = Math.max(againstN / massKg, 0.0005 * GRAVITY_MPS2);
    return dat.power.curves.some((curve) => accelerationAt(curve, speedMps) > leastMps2);
  };
  let topKmh = MOST_TOP_KMH;
  while (topKmh > LEAST_TOP_KMH && !isGaining((topKmh - 10) / KMH_PER_MPS)) topKmh -= 10;
  return topKmh;
}

/** The speeds at which a curve needs a row. The steeper it falls, the closer they are. */
function rowSpeedsMps(curve: AccelerationCurve, topMps: number): number[] {
  const { startMps2, kneeMps2, kneeMps, fallMps, exponent } = curve;
  const spentMps2 = SPENT_SHARE * Math.max(startMps2, kneeMps2);
  const speedsMps = [0, kneeMps];
  for (let speedMps = kneeMps; speedMps < topMps && accelerationAt(curve, speedMps) > spentMps2;) {
    speedMps = speedMps < fallMps
      ? Math.min(fallMps, speedMps * ROW_RATIO)
      : speedMps * ROW_RATIO ** (1 / Math.max(1, exponent / 2));
    speedsMps.push(speedMps);
  }
  return speedsMps;
}

/** The `<traction>` of each motor car, which moves `movedKg` of the train. */
export function writeTraction({ power }: TrainDat, movedKg: number, topKmh: number): string {
  const notches = power.curves.map((curve, index) => {
    const rows = rowSpeedsMps(curve, topKmh / KMH_PER_MPS).map((speedMps) =>
      tag("effort", {
        speed: speedMps * KMH_PER_MPS,
        force: accelerationAt(curve, speedMps) * movedKg,
        current: Math.round(accelerationAt(curve, speedMps) * AMPERES_PER_MPS2),
      })
    );
    return tag("notch", { name: `P${index + 1}` }, rows);
  });
  return tag("traction", {
    "jerk": power.jerkMps3,
    "release-jerk": power.releaseJerkMps3,
    "delay": power.delayS || undefined,
  }, notches);
}
