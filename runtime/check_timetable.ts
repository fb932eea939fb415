import {
  joined,
  type Message,
  msg,
  type Problem,
  Problems,
  quoted,
  type Service,
  type SourceLocation,
  timeOfDay,
} from "../packs/mod.ts";
import {
  describeEvent,
  isMishap,
  type Railway,
  type ServiceResult,
  type SimEvent,
} from "../sim/mod.ts";
import { runToEnd } from "./run_headless.ts";

/** A service keeps its times if it is never later than this, and its marks if it stops no further past them. */
const TOLERATED_S = 15;
const TOLERATED_M = 1;

/** A service, and how it went. */
interface ServiceRun {
  readonly service: Service;
  readonly result: ServiceResult;
  readonly events: readonly SimEvent[];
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

function failuresOf({ service: { place }, result, events }: ServiceRun): Lapse[] {
  const last = events.at(-1);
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

/** Drives every service. One that cannot finish is an error; one that gets out of hand, or runs late, a warning. */
export function checkTimetable(railway: Railway): Problem[] {
  const { services, events } = runToEnd(railway, {});
  const eventsOf = Map.groupBy(events.filter(isMishap), ({ service }) => service);
  const all = railway.plans.map(({ service }, index): ServiceRun => ({
    service,
    result: services[index]!,
    events: eventsOf.get(service.name) ?? [],
  }));
  const problems = new Problems();
  for (const runs of Map.groupBy(all, ({ service }) => service.place).values()) {
    const failure = worstOf(runs, failuresOf, msg("cannot finish"));
    if (failure) {
      problems.error(...failure);
      continue;
    }
    const mishap = worstOf(runs, mishapsOf, msg("cannot be kept under control"));
    const delay = worstOf(runs, delaysOf, msg("cannot keep its times"));
    for (const warning of [mishap, delay]) if (warning) problems.warn(...warning);
  }
  return problems.list();
}
