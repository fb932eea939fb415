import type { Service } from "../../../packs/mod.ts";

/** A timetable with more services than this is taken to cover a day. */
const FEW_SERVICES = 12;
const MORNING_S = 8 * 3600;

/** The first of some runs to leave at or after a time, or else the last. */
export function runAfter(runs: readonly Service[], timeS: number): Service | undefined {
  const inOrder = runs.toSorted((a, b) => a.departS - b.departS);
  return inOrder.find(({ departS }) => departS >= timeS) ?? inOrder.at(-1);
}

/** One that makes the journey that most of them do, at about a time. */
export function usualRunOf(runs: readonly Service[], timeS = MORNING_S): Service | undefined {
  const byEnds = Map.groupBy(runs, ({ calls }) => `${calls[0]!.station}\n${calls.at(-1)!.station}`);
  const [most = []] = [...byEnds.values()].sort((a, b) => b.length - a.length);
  return runAfter(most, timeS);
}

/** The service that is driven if none is chosen: the first written or, in a full day's timetable, one in the morning peak. */
export function usualService(all: readonly Service[]): Service | undefined {
  const services = all.filter(({ isEmpty }) => !isEmpty);
  const line = services[0]?.line;
  if (line && services.length > FEW_SERVICES) {
    return usualRunOf(services.filter((each) => each.line === line));
  }
  const morning = services.length > FEW_SERVICES
    ? services.find(({ departS }) => departS >= MORNING_S)
    : undefined;
  return morning ?? services[0] ?? all[0];
}
