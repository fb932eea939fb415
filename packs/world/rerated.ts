import type { EffortCurve } from "./equipment.ts";
import type { Vehicle } from "./train.ts";

/** Each is a multiple of what a vehicle has. */
export interface Rating {
  readonly effort: number;
  readonly power: number;
  readonly brake: number;
}

/** Rows this many times apart in speed follow a constant power to within 1%. */
const ROW_STEP = 1.2;

function reratedCurve(curve: EffortCurve, { effort, power }: Rating, topMps: number): EffortCurve {
  const speedsMps = curve.speedsMps.map((speedMps) => (speedMps * power) / effort);
  const forcesN = curve.forcesN.map((forceN) => forceN * effort);
  const currentsA = curve.currentsA?.map((currentA) => currentA * power);
  while (Number.isFinite(topMps) && speedsMps.at(-1)! > 0 && speedsMps.at(-1)! < topMps) {
    speedsMps.push(speedsMps.at(-1)! * ROW_STEP);
    forcesN.push(forcesN.at(-1)! / ROW_STEP);
    currentsA?.push(currentsA.at(-1)!);
  }
  return { speedsMps, forcesN, currentsA };
}

export function rerated<Rated extends Pick<Vehicle, "traction" | "brake" | "maxSpeedMps">>(
  vehicle: Rated,
  rating: Rating,
): Rated {
  const { traction, brake, maxSpeedMps } = vehicle;
  return {
    ...vehicle,
    traction: traction && {
      ...traction,
      ...reratedCurve(traction, rating, maxSpeedMps),
      mostMps2: traction.mostMps2 * rating.effort,
      curves: traction.curves?.map((curve) => reratedCurve(curve, rating, maxSpeedMps)),
    },
    brake: brake && {
      ...brake,
      serviceMps2: brake.serviceMps2 * rating.brake,
      emergencyMps2: brake.emergencyMps2 * rating.brake,
      magneticMps2: brake.magneticMps2 * rating.brake,
      electric: brake.electric && {
        ...brake.electric,
        forceN: brake.electric.forceN * rating.brake,
        powerW: brake.electric.powerW * rating.power,
      },
    },
  };
}
