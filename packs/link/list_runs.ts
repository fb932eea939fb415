/** Spells out the services of one day. */
import { NameTable } from "../diagnostics/name_table.ts";
import type { SourceLocation } from "../diagnostics/problems.ts";
import { LIMITS } from "../limits.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import type { TimetableDay } from "../world/timetable_day.ts";
import type { Calendar } from "./calendar.ts";
import type { ListedService } from "./follow_cars.ts";
import type { NextWish, Timetable } from "./link_next_services.ts";
import { linkRun, type RunContext } from "./link_run.ts";
import { repeatService } from "./repeat_services.ts";

type Written = Element<"service">;

export interface DayContext extends RunContext {
  /** Every service as it is written, if nothing is wrong with it. */
  readonly patterns: ReadonlyMap<Written, ListedService | undefined>;
  readonly calendar: Calendar;
  readonly unread: ReadonlySet<string>;
}

/** Nothing if it says nothing of that day. */
function nextOn(
  written: Written | Element<"run">,
  day: TimetableDay | undefined,
  calendar: Calendar,
): NextWish | undefined {
  const [special] = written.nexts.filter((each) => calendar.runsOn(each, day));
  if (special) return { name: special.service, place: special, attribute: "service" };
  return written.next === undefined
    ? undefined
    : { name: written.next, place: written, attribute: "next" };
}

/** `isWhole` if no run was left out for a fault. */
export function listRuns(
  day: TimetableDay | undefined,
  context: DayContext,
): Timetable & { readonly isWhole: boolean } {
  const { patterns, calendar, unread, problems } = context;
  const names = new NameTable<Written>("service", unread, problems);
  const runsOf = new Map<Written, ListedService[]>();
  const nexts = new Map<Written | ListedService, NextWish | undefined>();
  const resting = new Set<string>();
  let room: number = LIMITS.services;
  let isWhole = true;

  const runsOn = (written: SourceLocation & { name?: string; days?: string }): boolean => {
    const isRunning = calendar.runsOn(written, day);
    if (!isRunning && written.name !== undefined) resting.add(written.name);
    return isRunning;
  };
  const spellOut = (
    written: Written,
    pattern: ListedService | undefined,
    run: Element<"run">,
  ): ListedService | [] => {
    if (room-- === 0) {
      const message = msg("With this the world passes the limit of {limit:,} services", {
        limit: LIMITS.services,
      });
      problems.error(run, message);
    }
    const service = pattern && room >= 0 ? linkRun(pattern, run, context) : undefined;
    const next = nextOn(run, day, calendar);
    names.add(service?.name ?? run.name, run, written);
    if (service && next) nexts.set(service, next);
    isWhole &&= service !== undefined;
    return service ?? [];
  };

  for (const [written, pattern] of patterns) {
    const isRunning = runsOn(written);
    const listed = written.runs.filter((run) =>
      runsOn(run.days === undefined ? { ...run, days: written.days } : run)
    );
    if (!isRunning && listed.length === 0) continue;
    names.add(written.name, written, written);
    nexts.set(written, nextOn(written, day, calendar));
    if (written.runs.length > 0) {
      const runs = listed.flatMap((run) => spellOut(written, pattern, run));
      runsOf.set(written, runs.sort((a, b) => a.departS - b.departS));
      continue;
    }
    const runs = pattern ? repeatService(pattern, written.headways, room, problems) : [];
    room -= runs.length;
    isWhole &&= runs.length > 0;
    runsOf.set(written, runs);
    if (written.headways.length > 0) {
      for (const run of runs) names.add(run.name, written, written);
    }
  }
  return { day, runsOf, names, nexts, resting, problems, isWhole };
}
