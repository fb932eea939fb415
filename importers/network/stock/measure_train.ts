/** What the track and the timetable need to know of some cars. */
import { clamp, IDENTITY, lerp } from "../../../geometry/mod.ts";
import { ModelMeasurer, type Traction, type Vehicle } from "../../../packs/mod.ts";
import type { LineTrain } from "../layout/line_train.ts";
import type { Performance } from "../layout/running_curve.ts";
import { sum } from "../maths/statistics.ts";

export type TrainBody = Pick<LineTrain, "widthM" | "heightM" | "carLengthM" | "floorM">;

/** A timetable has to hold with this share of the payload aboard. */
const LOAD = 0.5;
/** The effort is read at a start, and at this share of the top speed. */
const STARTING_MPS = 3;
const CRUISING = 0.7;
/** For a train that declares no top speed. */
const FASTEST_MPS = 160 / 3.6;
/** The automatic driver uses so much of the service brake, up to a rate that is easy on passengers. */
const BRAKE_USED = 0.75;
const COMFORTABLE_MPS2 = 0.8;
/** For a body whose model cannot be measured, or has a raised pantograph in it. */
const USUAL = { widthM: 2.8, heightM: 3.8, floorM: 1.1 };
const WIDEST_M = 3.4;
const TALLEST_M = 4.6;

function effortN({ speedsMps, forcesN }: Traction, speedMps: number): number {
  const row = Math.max(0, speedsMps.findLastIndex((rowMps) => rowMps <= speedMps));
  if (row === speedsMps.length - 1) return forcesN[row]!;
  const share = (speedMps - speedsMps[row]!) / (speedsMps[row + 1]! - speedsMps[row]! || 1);
  return lerp(forcesN[row]!, forcesN[row + 1]!, Math.max(0, share));
}

export function performanceOf(cars: readonly Vehicle[]): Performance {
  const total = (of: (car: Vehicle) => number): number => sum(cars.map(of));
  const inertiaKg = total(({ inertiaKg, payloadKg }) => inertiaKg + LOAD * payloadKg);
  const maxSpeedMps = Math.min(FASTEST_MPS, ...cars.map(({ maxSpeedMps }) => maxSpeedMps));
  const mostMps2 = Math.min(...cars.map(({ traction }) => traction?.mostMps2 ?? Infinity));
  const gainMps2 = (speedMps: number): number => {
    const pullN = total(({ traction }) => traction ? effortN(traction, speedMps) : 0);
    const dragN = total(({ resistance: { aN, bNPerMps, cNPerMps2, tunnelFactor } }) =>
      aN + bNPerMps * speedMps + cNPerMps2 * tunnelFactor * speedMps ** 2
    );
    return Math.min(mostMps2, pullN / inertiaKg) - dragN / inertiaKg;
  };
  const accelerationMps2 = gainMps2(STARTING_MPS);
  const cruisingMps = CRUISING * maxSpeedMps;
  const serviceMps2 = total(({ brake, massKg }) => (brake?.serviceMps2 ?? 0) * massKg) /
    total(({ massKg }) => massKg);
  return {
    lengthM: total(({ lengthM }) => lengthM),
    maxSpeedMps,
    accelerationMps2,
    baseSpeedMps: clamp(cruisingMps * gainMps2(cruisingMps) / accelerationMps2, 1, maxSpeedMps),
    brakingMps2: Math.min(COMFORTABLE_MPS2, BRAKE_USED * serviceMps2),
  };
}

export function bodyOf(cars: readonly Vehicle[]): TrainBody {
  const measurer = new ModelMeasurer(new Map());
  const sizes = Array.from(new Set(cars), ({ model, collider }) => {
    const drawn = measurer.measure(model, IDENTITY);
    const solid = collider && measurer.measure(collider, IDENTITY);
    const { min, max, placeholders } = solid?.placeholders === 0 ? solid : drawn;
    return placeholders > 0 ? USUAL : { widthM: 2 * Math.max(max[0], -min[0]), heightM: max[1] };
  });
  return {
    widthM: Math.min(WIDEST_M, Math.max(...sizes.map(({ widthM }) => widthM))),
    heightM: Math.min(TALLEST_M, Math.max(...sizes.map(({ heightM }) => heightM))),
    carLengthM: Math.max(...cars.map(({ lengthM }) => lengthM)),
    floorM: cars.find(({ saloon }) => saloon)?.saloon?.floorM ?? USUAL.floorM,
  };
}
