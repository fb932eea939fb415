import { clamp, lerp } from "../../../../geometry/mod.ts";
import { median } from "../../maths/statistics.ts";
import type { Brief } from "../../survey/brief.ts";
import type { Line, TripPattern } from "../../survey/survey.ts";
import { STANDARDS } from "./standards.ts";

/** Stations this many of the shortest platforms apart get those, and so many get the longest. */
const SPACING = { close: 7, wide: 20 };

/** Lines whose stations are far apart run longer trains. A kit that was asked for has its own length. */
export function platformLengthsM(
  { choices, kit, fitting }: Brief,
  patterns: readonly TripPattern[],
): Map<Line, number> {
  const lengthsM = new Map<Line, number>();
  for (const [line, own] of Map.groupBy(patterns, ({ line }) => line)) {
    const { shortestPlatformM, longestPlatformM, isTramway } = STANDARDS[line.mode];
    const spacingM = median(
      own.flatMap(({ stops }) => stops.slice(1).map(({ atM }, index) => atM - stops[index]!.atM)),
    );
    const share = (spacingM / shortestPlatformM - SPACING.close) / (SPACING.wide - SPACING.close);
    const guessM = 10 *
      Math.round(lerp(shortestPlatformM, longestPlatformM, clamp(share, 0, 1)) / 10);
    const lengthM = choices.kit && !isTramway ? kit.platform : Math.max(guessM, shortestPlatformM);
    lengthsM.set(line, fitting ? Math.max(fitting.platformM, shortestPlatformM) : lengthM);
  }
  return lengthsM;
}
