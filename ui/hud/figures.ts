import type { Settings } from "../settings.ts";

export const KMH_PER_UNIT = { "km/h": 1, mph: 1.609344 } as const;

export function wholeSpeed(speedMps: number, units: Settings["units"]): number {
  return Math.round(Math.abs(speedMps) * 3.6 / KMH_PER_UNIT[units]);
}

/** Finer as it gets nearer, where a tenth of a metre matters. */
export function distanceText(distanceM: number): string {
  const size = Math.abs(distanceM);
  if (size >= 999.5) return `${(size / 1000).toFixed(2)} km`;
  return `${size.toFixed(size < 19.95 ? 1 : 0)} m`;
}

/** How a stop went; the error is positive beyond the mark. */
export function stopVerdict(errorM: number): string {
  if (Math.abs(errorM) < 0.25) return "on the mark";
  return `${distanceText(errorM)} ${errorM > 0 ? "past the mark" : "short"}`;
}

export function punctuality(lateS: number): string {
  const wholeS = Math.round(Math.abs(lateS));
  return wholeS === 0 ? "on time" : `${wholeS} s ${lateS > 0 ? "late" : "early"}`;
}
