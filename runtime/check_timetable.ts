import {
  joined,
  type Message,
  msg,
  type Problem,
  Problems,
  quoted,
  railLabel,
  type Service,
  type SourceLocation,
  timeOfDay,
} from "../packs/mod.ts";
import {
  canTrainsBeTrapped,
  describeEvent,
  isMishap,
  type Railway,
  type ServiceResult,
  type SimEvent,
} from "../sim/mod.ts";
import { type DayWindow, runToEnd, type TrainResult } from "./run_headless.ts";

/** A service keeps its times if it is never later than this, and its marks if it stops no further past them. */
const TOLERATED_S = 15;
const TOLERATED_M = 1;
const SAME_BLOCK_M = 2000;

/** A service, and how it went. */
interface ServiceRun {
  readonly service: Service;
  readonly result: ServiceResult;
  readonly events: readonly SimEvent[];
  /** The train that was left standing where this one was to appear. */
  readonly occupant?: TrainResult;
}

/** Something that went wrong on a run. Of several, the greatest `size` is told. */
interface Lapse {
  readonly place: SourceLocation;
  readonly size: number;
  readonly text: Message;
}

function timed(event: SimEvent): Message {
  return msg("at {time} it {event}", { time: timeOfDay(event.t), event: describeEvent(event) });
}

/** The failures that other trains cause. */
function trapsOf({ service: { place }, result, events, occupant }: ServiceRun): Lapse[] {
  const last = events.at(-1);
  if (result.finished) return [];
  if (last?.kind === "deadlock" || (last?.kind === "stalled" && last.behind)) {
    return [{ place, size: 0, text: timed(last) }];
  }
  if (!occupant) return [];
  const { headcode: train, atM: at, rail } = occupant;
  const text = msg("{train} stands for good where it starts, at {at:0} m on {rail}", {
    train,
    at,
    rail,
  });
  return [{ place, size: 0, text }];
}

function failuresOf(run: ServiceRun): Lapse[] {
  const { service: { place }, result, events, occupant } = run;
  const last = events.at(-1);
  if (occupant) return trapsOf(run);
  const text = last
    ? timed(last)
    : msg("its train never comes, or its starting place is never free");
  return result.finished ? [] : [{ place, size: 0, text }];
}

/** The automatic driver causes no event while it has the train in hand. */
function mishapsOf({ service, result, events }: ServiceRun): Lapse[] {
  const overruns = result.stops.filter(({ errorM }) => errorM > TOLERATED_M);
  return [
    ...events.map((event) => ({ place: service.place, size: Infinity, text: timed(event) })),
    ...overruns.map(({ call, station, errorM }) => ({
      place: service.calls[call]!.place,
      size: errorM,
      text: msg("it stops {error:0} m past the mark at {station}", {
        error: errorM,
        station: quoted(station),
      }),
    })),
  ];
}

function delaysOf({ service, result }: ServiceRun): Lapse[] {
  return result.stops.flatMap(({ call, arrivalS, departureS }) => {
    const {
      arriveS = Infinity,
      departS = call === 0 ? service.departS : Infinity,
      place,
      station,
    } = service.calls[call]!;
    const arrivingS = arrivalS - arriveS;
    const leavingS = call === service.calls.length - 1 ? -Infinity : (departureS ?? 0) - departS;
    const lateS = Math.max(arrivingS, leavingS);
    const values = { station: quoted(station), seconds: lateS };
    const text = arrivingS >= leavingS
      ? msg("it arrives at {station} {seconds:0} s late", values)
      : msg("it leaves {station} {seconds:0} s late", values);
    return lateS > TOLERATED_S ? { place, size: lateS, text } : [];
  });
}

/** The worst of one kind of lapse among the runs of a repeated service, which are written in one place. */
function worstOf(
  runs: readonly ServiceRun[],
  lapsesOf: (run: ServiceRun) => Lapse[],
  verdict: Message,
): [place: SourceLocation, message: Message] | undefined {
  const lapses = runs.flatMap((run) =>
    lapsesOf(run).map((lapse) => ({ ...lapse, name: run.service.name }))
  );
  if (lapses.length === 0) return undefined;
  const { name, place, text } = lapses.reduce((worst, each) =>
    each.size > worst.size ? each : worst
  );
  const count = new Set(lapses.map((lapse) => lapse.name)).size;
  const problem = msg("The service {name} {verdict}", { name: quoted(name), verdict });
  const ofAll = runs.length > 1
    ? msg("{problem} ({count} of its {runs} runs)", { problem, count, runs: runs.length })
    : problem;
  return [place, joined([ofAll, text], ": ")];
}

/** The nearest to a plan's first stops, if it is near enough to share their block. */
function trainAtStart(
  { track, plans }: Railway,
  plan: number,
  trains: readonly TrainResult[],
): TrainResult | undefined {
  const { service, takesTrain, formedBy } = plans[plan]!;
  if (takesTrain || formedBy >= 0) return undefined;
  const awayM = (train: TrainResult): number =>
    service.calls[0]!.stops.filter(({ rail }) => railLabel(track.rails, rail) === train.rail)
      .reduce((leastM, { atM }) => Math.min(leastM, Math.abs(atM - train.atM)), Infinity);
  return trains.filter((train) => awayM(train) < SAME_BLOCK_M)
    .sort((a, b) => awayM(a) - awayM(b))[0];
}

/** Drives every service, and gives the runs of each as it is written. */
function driveAll(railway: Railway, between?: DayWindow): Iterable<ServiceRun[]> {
  const { services, trains, events } = runToEnd(railway, { between });
  const eventsOf = Map.groupBy(events.filter(isMishap), ({ service }) => service);
  const all = services.map((result): ServiceRun => {
    const plan = railway.planIndexes.get(result.name)!;
    return {
      service: railway.plans[plan]!.service,
      result,
      events: eventsOf.get(result.name) ?? [],
      occupant: result.stops.length > 0 ? undefined : trainAtStart(railway, plan, trains),
    };
  });
  return Map.groupBy(all, ({ service }) => service.place).values();
}

/** Finds the services that no order of trains lets finish. Only a timetable that could have any is driven. */
export function checkOrder(railway: Railway): Problem[] {
  const problems = new Problems();
  for (const runs of canTrainsBeTrapped(railway) ? driveAll(railway) : []) {
    const failure = worstOf(
      runs,
      trapsOf,
      msg("cannot finish, and no order of trains was found that lets it"),
    );
    if (failure) problems.error(...failure);
  }
  return problems.list();
}

/** Drives every service. One that cannot finish is an error; one that gets out of hand, or runs late, a warning. */
export function checkTimetable(railway: Railway, between?: DayWindow): Problem[] {
  const problems = new Problems();
  for (const runs of driveAll(railway, between)) {
    const failure = worstOf(runs, failuresOf, msg("cannot finish"));
    if (failure) {
      problems.error(...failure);
      continue;
    }
    const mishap = worstOf(runs, mishapsOf, msg("cannot be kept under control"));
    // A depot's empty runs have times that nobody wrote. One that matters makes its service late.
    const isTimed = !railway.world.depots || !runs[0]!.service.isEmpty;
    const delay = isTimed ? worstOf(runs, delaysOf, msg("cannot keep its times")) : undefined;
    for (const warning of [mishap, delay]) if (warning) problems.warn(...warning);
  }
  return problems.list();
}
