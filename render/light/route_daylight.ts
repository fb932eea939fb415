import {
  addScaled,
  length,
  normalise,
  ORIGIN,
  scale,
  subtract,
  type Vector,
} from "../../geometry/mod.ts";
import type { RouteLight, Weather, Weighted } from "../../packs/mod.ts";
import type { Daylight } from "./daylight.ts";
import { linearColour } from "./linear_colour.ts";

/** The light in which the tone map shows a picture's middle tones as they are. */
const TRUE_LIGHT = 0.72;
/** Few faces are square to the sun, and the tone map holds back those that are. */
const SUN_GAIN = 1.75;
/** Such light is meant to be even, so what faces down has nearly as much. */
const FROM_BELOW = 0.8;
/** In rain or snow, this much of the sunlight is left as it is, and this much is scattered. */
const FOUL_SUN = 0.15;
const FOUL_SCATTERED = 0.3;

/** What a line's own `<light>`s put in place of the sky's. */
export function routeDaylight(
  lights: readonly Weighted<RouteLight>[],
  weather: Weather,
): Partial<Daylight> {
  const mean = (of: (light: RouteLight) => Vector): Vector =>
    lights.reduce((sum, { item, weight }) => addScaled(sum, of(item), weight), ORIGIN);
  const shade = scale(mean((light) => linearColour(light.shade)), TRUE_LIGHT);
  const [red, green, blue] = subtract(
    scale(mean((light) => linearColour(light.sun)), TRUE_LIGHT),
    shade,
  );
  const sun: Vector = [Math.max(0, red), Math.max(0, green), Math.max(0, blue)];
  const direction = mean((light) => light.sunDirection);
  const isFoul = weather !== "dry";
  const skyLight = addScaled(shade, sun, isFoul ? FOUL_SCATTERED : 0);
  return {
    sunDirection: length(direction) > 1e-6 ? normalise(direction) : [0, 1, 0],
    sunLight: scale(sun, isFoul ? FOUL_SUN : SUN_GAIN),
    skyLight,
    groundLight: scale(skyLight, FROM_BELOW),
    night: 1 - lights.reduce((sum, { item, weight }) => sum + weight * item.daylight, 0),
  };
}
