import type { Plan } from "../operation/planning/plan.ts";
import { comeBy, type Platforms } from "./demand.ts";

/** A train is taken to have picked up those who came to each platform in this long. */
const USUAL_HEADWAY_S = 240;

/** How many would be aboard for each call, on a train that has made those before `call` by `nowS`. */
export function usualRiders(
  { all, indexes, destinations }: Platforms,
  { service, course, stock }: Plan,
  call: number,
  nowS: number,
): number[] {
  const bound = service.calls.map(() => 0);
  for (let from = 0; from < call; from++) {
    const stop = service.calls[from]!.stops[course.calls[from]!.stop]!;
    const platform = all[indexes.get(stop) ?? -1];
    if (!platform || service.calls[from]!.pass || service.isEmpty) continue;
    const boarded = comeBy(platform, nowS) - comeBy(platform, nowS - USUAL_HEADWAY_S);
    let before = 0;
    for (const [to, share] of destinations.get(course)?.[from] ?? []) {
      if (to >= call) bound[to]! += boarded * (share - before);
      before = share;
    }
  }
  const total = bound.reduce((sum, count) => sum + count, 0);
  // The part of a person that is left over at one call is carried to the next.
  let due = 0;
  let counted = 0;
  return bound.map((count) => {
    due += count * Math.min(1, stock.capacity / (total || 1));
    const whole = Math.floor(due) - counted;
    counted += whole;
    return whole;
  });
}
