/** Where the sun is, and the colours that it gives the sky. All are amounts of light, as the adapted eye sees them. */
import {
  addScaled,
  clamp,
  lerp,
  RADIANS_PER_DEGREE,
  scale,
  smoothStep,
  subtract,
  type Vector,
} from "../../geometry/mod.ts";
import type { Sky, Weather } from "../../packs/mod.ts";

export const DAYLIGHT_COLOURS = ["sunLight", "sunGlow", "skyLight", "zenith", "horizon"] as const;
type Colours = Record<(typeof DAYLIGHT_COLOURS)[number], Vector>;

export interface Daylight extends Colours {
  readonly sunDirection: Vector;
  /** What comes up from below, if it is not what the ground reflects. */
  readonly groundLight?: Vector;
  /** From 0 by day to 1 when the lights are on. */
  readonly night: number;
  readonly cloud: number;
  readonly visibilityM: number;
}

/** By the sun's height in degrees: the colours, in the order of `DAYLIGHT_COLOURS`. */
// deno-fmt-ignore
const HOURS: readonly (readonly [number, ...Vector[]])[] = [
  [-13, [0, 0, 0], [0, 0, 0], [0.03, 0.037, 0.062], [0.003, 0.006, 0.016], [0.022, 0.023, 0.04]],
  [-5, [0, 0, 0], [0.55, 0.17, 0.05], [0.065, 0.075, 0.13], [0.014, 0.03, 0.1], [0.1, 0.09, 0.16]],
  [0, [0, 0, 0], [1.3, 0.4, 0.08], [0.14, 0.14, 0.21], [0.04, 0.085, 0.24], [0.28, 0.22, 0.28]],
  [4, [1.4, 0.58, 0.18], [1.2, 0.5, 0.13], [0.17, 0.19, 0.27], [0.06, 0.13, 0.33], [0.4, 0.36, 0.4]],
  [12, [1.7, 1.2, 0.72], [0.6, 0.38, 0.17], [0.19, 0.24, 0.34], [0.06, 0.17, 0.48], [0.46, 0.54, 0.68]],
  [30, [1.6, 1.42, 1.14], [0.3, 0.25, 0.17], [0.23, 0.29, 0.39], [0.045, 0.19, 0.68], [0.5, 0.7, 1]],
];

const TILT_RAD = 23.44 * RADIANS_PER_DEGREE;
const FOUL_VISIBILITY_M: Readonly<Record<Weather, number>> = { dry: Infinity, wet: 1500, icy: 900 };

/** In the middle of the month, with the sun due south at 12:00. North is −z. */
export function sunDirectionAt({ latitudeRad, month }: Sky, timeS: number): Vector {
  const declination = -TILT_RAD * Math.cos((2 * Math.PI * (month - 0.17)) / 12);
  const hourAngle = 2 * Math.PI * (timeS / 86_400 - 0.5);
  const polar = Math.sin(declination);
  const meridian = Math.cos(declination) * Math.cos(hourAngle);
  return [
    -Math.cos(declination) * Math.sin(hourAngle),
    Math.sin(latitudeRad) * polar + Math.cos(latitudeRad) * meridian,
    Math.sin(latitudeRad) * meridian - Math.cos(latitudeRad) * polar,
  ];
}

/** From 0 at the end of civil twilight to 1 with the sun as far above the horizon. */
export function daylightShare(sky: Sky, clockS: number): number {
  const heightDeg = Math.asin(sunDirectionAt(sky, sky.timeS ?? clockS)[1]) / RADIANS_PER_DEGREE;
  return smoothStep((heightDeg + 6) / 12);
}

function mixed(from: Vector, to: Vector, share: number): Vector {
  return addScaled(from, subtract(to, from), share);
}

export function daylightAt(sky: Sky, weather: Weather, clockS: number): Daylight {
  const sunDirection = sunDirectionAt(sky, sky.timeS ?? clockS);
  const heightDeg = Math.asin(sunDirection[1]) / RADIANS_PER_DEGREE;
  const index = clamp(
    HOURS.findLastIndex(([fromDeg]) => fromDeg <= heightDeg),
    0,
    HOURS.length - 2,
  );
  const [lowDeg, ...low] = HOURS[index]!;
  const [highDeg, ...high] = HOURS[index + 1]!;
  const share = clamp((heightDeg - lowDeg) / (highDeg - lowDeg), 0, 1);
  const [sunLight, sunGlow, skyLight, zenith, horizon] = low.map((colour, order) =>
    mixed(colour, high[order]!, share)
  ) as [Vector, Vector, Vector, Vector, Vector];

  const cloud = weather === "dry" ? sky.cloud : 1;
  const visibilityM = Math.min(sky.visibilityM, FOUL_VISIBILITY_M[weather]);
  const overcast = Math.max(smoothStep((cloud - 0.6) / 0.4), smoothStep(1.2 - visibilityM / 1000));
  const greyed = (colour: Vector, brightness: number): Vector =>
    mixed(colour, scale([0.92, 1, 1.12], horizon[1] * brightness), overcast);
  return {
    sunDirection,
    sunLight: scale(sunLight, 1 - overcast),
    sunGlow: scale(sunGlow, 1 - 0.92 * overcast),
    skyLight: greyed(skyLight, lerp(1.3, 0.72, clamp(horizon[1] * 4, 0, 1))),
    zenith: greyed(zenith, 0.5),
    horizon: greyed(horizon, 0.66),
    night: smoothStep((5 + 4 * overcast - heightDeg) / 8),
    cloud,
    visibilityM,
  };
}
