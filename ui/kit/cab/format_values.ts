import { KMH_PER_UNIT, type SpeedUnits } from "../text/speed_units.ts";
import { t } from "../text/t.ts";

export function wholeSpeed(speedMps: number, units: SpeedUnits): number {
  return Math.round(Math.abs(speedMps) * 3.6 / KMH_PER_UNIT[units]);
}

/** Finer as it gets nearer, where a tenth of a metre matters. */
export function distanceText(distanceM: number): string {
  const size = Math.abs(distanceM);
  if (size >= 999.5) return `${(size / 1000).toFixed(2)} km`;
  return `${size.toFixed(size < 19.95 ? 1 : 0)} m`;
}

/** Short enough to stand under a signal or a limit. */
export function aheadText(distanceM: number): string {
  if (distanceM < 999.5) return distanceText(distanceM);
  return `${(distanceM / 1000).toFixed(distanceM < 9950 ? 1 : 0)} km`;
}

/** How a stop went; the error is positive beyond the mark. */
export function stopVerdict(errorM: number): string {
  if (Math.abs(errorM) < 0.25) return t("on the mark");
  const distance = distanceText(errorM);
  return errorM > 0
    ? t("{distance} past the mark", { distance })
    : t("{distance} short", { distance });
}

export function punctuality(lateS: number): string {
  const seconds = Math.round(Math.abs(lateS));
  if (seconds === 0) return t("on time");
  return lateS > 0 ? t("{seconds} s late", { seconds }) : t("{seconds} s early", { seconds });
}
