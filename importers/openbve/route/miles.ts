/** Routes whose boards are in miles an hour, though their limits are mostly written in km/h. */
import type { RouteLimit } from "../line/route_line.ts";
import type { RouteScript } from "../script/route_script.ts";

const KMH_PER_MPH = 1.609344;
const STEP = 5;
/** Authors take a mile for 1.6 km or for 1.61, and round the result. */
const MOST_SLIP_MPH = 0.7;
/** Fewer odd speeds than this may be chance. */
const LEAST_ODD_SPEEDS = 2;

function onStep(speed: number): number {
  return STEP * Math.round(speed / STEP);
}

function offStep(speed: number): number {
  return Math.abs(speed - onStep(speed));
}

/** Most routes from where boards are in miles do not say so, but have limits such as 32, 48 and 72 km/h. */
export function isInMiles(script: RouteScript, limits: readonly RouteLimit[]): boolean {
  const shown = script.last("route.displayspeed")?.text(0);
  if (shown !== undefined) return /^mp/i.test(shown);
  const unitKmh = script.last("options.unitofspeed")?.number(0) ?? 1;
  if (Math.abs(unitKmh - KMH_PER_MPH) < 0.02) return true;
  const speedsKmh = [...new Set(limits.map(({ speedKmh }) => speedKmh))];
  const odd = speedsKmh.filter((speedKmh) => offStep(speedKmh) > 0);
  const inMiles = speedsKmh.filter((speedKmh) => offStep(speedKmh / KMH_PER_MPH) < MOST_SLIP_MPH);
  return odd.length >= LEAST_ODD_SPEEDS && inMiles.length > 0.75 * speedsKmh.length;
}

/** The speed of the board that was meant, so that 144 km/h is shown as 90 and not 89. */
export function asBoardInMiles(limit: RouteLimit): RouteLimit {
  const speedMph = limit.speedKmh / KMH_PER_MPH;
  const isNear = offStep(speedMph) < MOST_SLIP_MPH && onStep(speedMph) > 0;
  return isNear ? { ...limit, speedKmh: onStep(speedMph) * KMH_PER_MPH } : limit;
}
