import type { Service } from "../../../packs/mod.ts";

/** A timetable with more services than this is taken to cover a day. */
const FEW_SERVICES = 12;
const MORNING_S = 8 * 3600;

/** The service that is driven if none is chosen: the first written or, in a full day's timetable, one in the morning peak. */
export function usualService(all: readonly Service[]): Service | undefined {
  const services = all.filter(({ isEmpty }) => !isEmpty);
  const morning = services.length > FEW_SERVICES
    ? services.find(({ departS }) => departS >= MORNING_S)
    : undefined;
  return morning ?? services[0] ?? all[0];
}
