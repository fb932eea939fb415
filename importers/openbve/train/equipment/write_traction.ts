import { GRAVITY_MPS2 } from "../../../../geometry/mod.ts";
import { tag } from "../../../writing/xml.ts";
import type { CarLayout } from "../cars/lay_out_cars.ts";
import { accelerationAt } from "../dat/acceleration_at.ts";
import { type AccelerationCurve, AMPERES_PER_MPS2, type TrainDat } from "../dat/train_dat.ts";
import { resistanceOf } from "./resistance_of.ts";

const KMH_PER_MPS = 3.6;
const LEAST_TOP_KMH = 20;
const MOST_TOP_KMH = 400;
/** Straight lines between rows that are this close stay within 0.2% of constant power. */
const ROW_RATIO = 1.08;
/** A notch that gives less than this share of its best has nothing left. */
const SPENT_SHARE = 0.002;

/** A motor car's curve for each notch, and the mass that it has to give that acceleration to. */
function motorsOf(
  { power }: TrainDat,
  cars: readonly CarLayout[],
  { curves, massKg }: CarLayout,
): { curves: readonly AccelerationCurve[]; movedKg: number } {
  if (curves) {
    const own = power.curves.map((_, notch) => curves[notch] ?? curves.at(-1)!);
    return { curves: own, movedKg: massKg };
  }
  const totalKg = (some: readonly CarLayout[]): number =>
    some.reduce((sum, car) => sum + car.massKg, 0);
  const share = massKg / totalKg(cars.filter(({ isMotor }) => isMotor));
  return { curves: power.curves, movedKg: share * totalKg(cars) };
}

/** OpenBVE has no top speed, so it is put above the fastest that the train could go on the level. */
export function topSpeedKmh(dat: TrainDat, cars: readonly CarLayout[]): number {
  const leastN = cars.reduce((sum, { massKg }) => sum + 0.0005 * massKg * GRAVITY_MPS2, 0);
  const resistances = cars.map((car, place) => resistanceOf(dat, car, place));
  const motors = cars.filter(({ isMotor }) => isMotor).map((car) => motorsOf(dat, cars, car));
  const isGaining = (speedMps: number): boolean => {
    const againstN = resistances.reduce((sum, { a, c }) => sum + a + c * speedMps ** 2, 0);
    const effortsN = motors.map(({ curves, movedKg }) =>
      movedKg * Math.max(...curves.map((curve) => accelerationAt(curve, speedMps)))
    );
    return effortsN.reduce((sum, effortN) => sum + effortN) > Math.max(againstN, leastN);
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

export function writeTraction(
  dat: TrainDat,
  cars: readonly CarLayout[],
  car: CarLayout,
  topKmh: number,
): string {
  const { names, jerkMps3, releaseJerkMps3, delayS } = dat.power;
  const { curves, movedKg } = motorsOf(dat, cars, car);
  const notches = curves.map((curve, index) => {
    const rows = rowSpeedsMps(curve, topKmh / KMH_PER_MPS).map((speedMps) =>
      tag("effort", {
        speed: speedMps * KMH_PER_MPS,
        force: Math.min(accelerationAt(curve, speedMps) * movedKg, 1e9),
        current: accelerationAt(curve, speedMps) * AMPERES_PER_MPS2,
      })
    );
    return tag("notch", { name: names[index] ?? `P${index + 1}` }, rows);
  });
  return tag("traction", {
    "jerk": jerkMps3,
    "release-jerk": releaseJerkMps3,
    "delay": delayS || undefined,
  }, notches);
}
