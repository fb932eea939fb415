import { dueAt } from "../operation/next_stop.ts";
import type { Plan } from "../operation/planning/plan.ts";
import type { StopRecord, Working } from "../operation/working.ts";

/** A line of the timetable, with what has happened there. */
export interface PastCall {
  /** Among the service's calls. */
  readonly index: number;
  readonly station: string;
  readonly hasPlatform: boolean;
  /** When the timetable has the train there. */
  readonly dueS?: number;
  /** The train has come to it, or has missed it. */
  readonly isPast: boolean;
  readonly made?: StopRecord;
}

/** Every call at which the service stops, but for those that turning short has left out. */
export function viewCalls(plan: Plan, { course, call, progress, stops }: Working): PastCall[] {
  return plan.service.calls.flatMap(({ station, pass, stops: [stop] }, index) => {
    const made = stops.findLast((record) => record.call === index);
    const dueS = dueAt(plan, index);
    const isPast = index < call || (index === call && progress.kind === "calling");
    const isLeftOut = index < (stops[0]?.call ?? 0) || index >= course.calls.length;
    return pass || isLeftOut ? [] : [{
      index,
      station,
      hasPlatform: stop!.side !== "none",
      dueS,
      isPast,
      made: made && { ...made },
    }];
  });
}
