import { clamp } from "../../geometry/mod.ts";
import { buildRailway } from "../build_railway.ts";
import type { Railway } from "../railway.ts";
import { leap } from "../simulation.ts";
import { startPlay } from "../start_play.ts";
import { chosenJourney, type Scene } from "../state.ts";
import { hasFinished } from "../traffic/follow_calls.ts";
import type { Journey } from "../traffic/journey.ts";
import { type PastCall, viewCalls } from "../views/view_calls.ts";
import type { Conduct } from "./conduct.ts";
import { pointsForStop, pointsForTime } from "./points.ts";

export interface Mark {
  readonly name: "Stopping" | "Punctuality" | "Comfort" | "Speed" | "Signals" | "Doors" | "Energy";
  /** Out of 100. */
  readonly points: number;
  readonly note: string;
}

/** How a run went, so far or in the end. */
export interface Report {
  readonly service: string;
  readonly total: number;
  readonly marks: readonly Mark[];
  /** The service was driven to its end. */
  readonly isFinished: boolean;
  /** It was driven to its end, nearly all by hand, so it may be a personal best. */
  readonly counts: boolean;
  readonly fromStation: string;
  readonly calls: readonly PastCall[];
  readonly traceStepM: number;
  /** At each step, or −1. */
  readonly speedsMps: readonly number[];
  readonly automaticMps: readonly number[];
  readonly limitsMps: readonly number[];
}

const WEIGHTS: Readonly<Record<Mark["name"], number>> = {
  Stopping: 25,
  Punctuality: 20,
  Comfort: 15,
  Speed: 15,
  Signals: 10,
  Doors: 5,
  Energy: 10,
};
/** A run with more than this under the automatic driver is no personal best. */
const MOST_AUTOMATIC_SHARE = 0.05;
const JOULES_PER_KWH = 3.6e6;

/**
 * The same service, driven automatically from the same call. It is alone on the line, which is quicker,
 * unless there are passengers: without the other trains it would have to carry them all.
 */
function driveAutomatically(
  whole: Railway,
  { plan }: Journey,
  fromCall: number,
): Journey | undefined {
  const { service } = whole.plans[plan]!;
  const railway = whole.platforms
    ? whole
    : buildRailway({ ...whole.world, services: [{ ...service, next: undefined }] }).railway;
  const simulation = startPlay(railway, { service: service.name, driver: "auto", fromCall });
  const journey = chosenJourney(simulation);
  while (
    journey?.endedS === null && !hasFinished(railway.plans[journey.plan]!, journey) &&
    leap(simulation, Infinity)
  );
  return journey;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function times(count: number, what: string): string {
  return count === 0 ? "" : `${what} ${count === 1 ? "once" : `${count} times`}`;
}

function markCalls(
  calls: readonly PastCall[],
  automatic: Journey | undefined,
  { earlyStarts }: Conduct,
): Mark[] {
  if (calls.length === 0) return [];
  const made = calls.flatMap((call) => call.made ? [{ ...call.made, dueS: call.dueS }] : []);
  const missed = calls.length - made.length;
  // Where the timetable gives no time, the automatic driver's stands for it.
  const delaysS = made.map(({ dueS, arrivalS, call }) =>
    arrivalS - (dueS ?? automatic?.stops.find((stop) => stop.call === call)?.arrivalS ?? arrivalS)
  );
  const latestS = Math.round(Math.max(0, ...delaysS));
  const errors = made.length > 0
    ? `${mean(made.map(({ errorM }) => Math.abs(errorM))).toFixed(2)} m out on average`
    : "";
  const notes = (...parts: string[]): string => parts.filter(Boolean).join("; ");
  return [{
    name: "Stopping",
    points: mean(calls.map((call) => call.made ? pointsForStop(call.made.errorM) : 0)),
    note: notes(errors, times(missed, "missed")),
  }, {
    name: "Punctuality",
    points: (made.length > 0 ? mean(delaysS.map(pointsForTime)) : 0) - 15 * earlyStarts,
    note: notes(
      latestS > 0 ? `at worst ${latestS} s late` : "never late",
      times(earlyStarts, "left early"),
    ),
  }];
}

function markConduct(conduct: Conduct, stops: number): Mark[] {
  const { roughnessMps, speeding, signalsPassed, interventions } = conduct;
  const comfort = 100 - (50 * roughnessMps) / Math.max(1, stops);
  const signals = [
    times(signalsPassed, "passed at danger"),
    times(interventions, "protection braked"),
  ];
  return [
    {
      name: "Comfort",
      points: comfort,
      note: comfort > 90
        ? "smooth"
        : comfort > 60
        ? "ease the brake as you stop"
        : "passengers were thrown about",
    },
    {
      name: "Speed",
      points: 100 - 2 * speeding,
      note: speeding === 0 ? "within every limit" : "over the limit",
    },
    {
      name: "Signals",
      points: 100 - 60 * signalsPassed - 25 * interventions,
      note: signals.filter(Boolean).join("; ") || "all obeyed",
    },
  ];
}

function markEnergy({ train, conduct }: Journey, automatic: Journey): Mark {
  const usedJ = train.drawnJ - train.regeneratedJ - conduct!.fromNetJ;
  const parJ = automatic.train.drawnJ - automatic.train.regeneratedJ - automatic.conduct!.fromNetJ;
  const [used, par] = [usedJ, parJ].map((energyJ) => (energyJ / JOULES_PER_KWH).toFixed(1));
  const share = (usedJ - parJ) / Math.max(1, automatic.train.drawnJ);
  return {
    name: "Energy",
    points: 100 - 60 * share,
    note: `${used} kWh net; the automatic driver ${par}`,
  };
}

/** Nothing, unless a service is being played. */
export function reportOn(scene: Scene): Report | undefined {
  const journey = chosenJourney(scene);
  const plan = journey && scene.railway.plans[journey.plan]!;
  if (!journey?.conduct || !plan || plan.service.calls.length < 2) return undefined;
  const { conduct } = journey;
  const automatic = driveAutomatically(scene.railway, journey, conduct.fromCall);
  const calls = viewCalls(plan, journey).filter(({ isPast, index }) =>
    isPast && index > conduct.fromCall
  );
  const isFinished = hasFinished(plan, journey);
  const marks = [...markCalls(calls, automatic, conduct), ...markConduct(conduct, calls.length)];
  if (plan.formations[0].doors) {
    const unserved = calls.filter(({ hasPlatform, made, index }) =>
      hasPlatform && made && !made.isServed && index < journey.call
    ).length;
    const { doorFaults, closingsOnPeople = 0 } = conduct;
    const note = [
      times(unserved, "left shut"),
      times(doorFaults, "opened unsafely"),
      times(closingsOnPeople, "closed on passengers"),
    ]
      .filter(Boolean);
    marks.push({
      name: "Doors",
      points: 100 - 30 * unserved - 50 * doorFaults - 25 * closingsOnPeople,
      note: note.join("; ") || "no faults",
    });
  }
  if (isFinished && automatic?.conduct) marks.push(markEnergy(journey, automatic));
  const rounded = marks.map((mark) => ({
    ...mark,
    points: Math.round(clamp(mark.points, 0, 100)),
  }));
  const weighted = (valueOf: (mark: Mark) => number): number =>
    rounded.reduce((sum, mark) => sum + WEIGHTS[mark.name] * valueOf(mark), 0);
  return {
    service: plan.service.name,
    total: journey.progress.kind === "wrecked"
      ? 0
      : Math.round(weighted(({ points }) => points) / weighted(() => 1)),
    marks: rounded,
    isFinished,
    counts: isFinished && conduct.movingS > 0 &&
      conduct.automaticS <= MOST_AUTOMATIC_SHARE * conduct.movingS,
    fromStation: plan.service.calls[conduct.fromCall]!.station,
    calls,
    traceStepM: conduct.traceStepM,
    speedsMps: [...conduct.speedsMps],
    automaticMps: automatic?.conduct?.speedsMps ?? [],
    limitsMps: conduct.limitsMps.map((limitMps, point) =>
      limitMps >= 0 ? limitMps : automatic?.conduct?.limitsMps[point] ?? -1
    ),
  };
}
