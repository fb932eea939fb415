import { hashState } from "./hash_state.ts";
import type { Railway } from "./railway.ts";
import {
  applyCommand,
  chosenJourney,
  type Command,
  isOver,
  type Setup,
  type Simulation,
  skipIdleTime,
  startSimulation,
  stepSimulation,
} from "./simulation.ts";
import { timeS } from "./state.ts";
import { type TrainView, viewTrain } from "./views/view_train.ts";
import { TICKS_PER_SECOND, ticksIn } from "./tick.ts";
import { hasFinished } from "./traffic/follow_calls.ts";
import { distanceRunM, type Journey, type SimEvent, type StopRecord } from "./traffic/journey.ts";
import type { Plan } from "./traffic/plan.ts";

export interface TimedCommand {
  /** From the service's departure. */
  readonly afterS: number;
  readonly command: Command;
}

/** Something that is shown the chosen service's train at intervals. */
export interface Trace {
  readonly everyS: number;
  write(timeS: number, train: TrainView): void;
}

export interface RunOptions {
  /** The run ends with this service, and the other options apply to it. */
  readonly service?: string;
  /** Given these, it has no automatic driver. */
  readonly inputs?: readonly TimedCommand[];
  /** It is driven flat out, braking at this rate, or else at 90% of its service brake. */
  readonly flatOut?: Setup["flatOut"];
  /** From its departure, or else from the first. */
  readonly untilS?: number;
  readonly traces?: readonly Trace[];
}

export interface ServiceResult {
  readonly name: string;
  readonly finished: boolean;
  /** From departure to rest at the last call, or to the end of its run. */
  readonly timeS: number;
  readonly distanceM: number;
  /** The work of traction at the wheels. */
  readonly energyJ: number;
  readonly drawnJ: number;
  readonly regeneratedJ: number;
  readonly stops: readonly StopRecord[];
}

export interface RunResult {
  readonly services: readonly ServiceResult[];
  readonly events: readonly SimEvent[];
  readonly hash: string;
}

/** With no end given, a driverless train is followed for a day after its last input, or to rest. */
const LONGEST_AFTER_INPUTS_S = 24 * 3600;
const SETTLED_S = 60;

function resultOf(plan: Plan, journey: Journey | undefined, nowS: number): ServiceResult {
  const { name, departS } = plan.service;
  if (!journey) {
    const unused = { energyJ: 0, drawnJ: 0, regeneratedJ: 0 };
    return { name, finished: false, timeS: 0, distanceM: 0, ...unused, stops: [] };
  }
  const { stops, train } = journey;
  const finished = hasFinished(plan, journey);
  const endS = finished ? stops.at(-1)!.arrivalS : journey.endedS ?? nowS;
  const timeS = Math.max(0, endS - (stops[0]!.departureS ?? departS));
  return {
    name,
    finished,
    timeS,
    distanceM: distanceRunM(journey),
    energyJ: train.energyJ,
    drawnJ: train.drawnJ,
    regeneratedJ: train.regeneratedJ,
    stops,
  };
}

function summarise(simulation: Simulation, events: readonly SimEvent[]): RunResult {
  const { railway, state } = simulation;
  const journeys = new Map(
    [...state.running, ...state.gone].map((journey) => [journey.plan, journey]),
  );
  const services = railway.plans.map((plan, index) =>
    resultOf(plan, journeys.get(index), timeS(simulation))
  );
  return { services, events, hash: hashState(state) };
}

/** Simulates a railway with no window, through the same ticks as the game. */
export function runToEnd(
  railway: Railway,
  { service, inputs, flatOut, untilS, traces = [] }: RunOptions,
): RunResult {
  const simulation = startSimulation(railway, {
    service,
    flatOut,
    driver: inputs ? "manual" : "auto",
  });
  const { state } = simulation;
  const departS = railway.plans[simulation.chosenPlan]?.service.departS ??
    railway.plans.reduce((first, plan) => Math.min(first, plan.service.departS), Infinity);
  const pending = (inputs ?? []).toSorted((a, b) => a.afterS - b.afterS).reverse();
  const isOpenEnded = inputs !== undefined && untilS === undefined;
  const lastTick = ticksIn(
    departS +
      (isOpenEnded ? (pending[0]?.afterS ?? 0) + LONGEST_AFTER_INPUTS_S : untilS ?? Infinity),
  );
  const events: SimEvent[] = [];
  let journey: Journey | undefined;
  /** When each trace is next due, in ticks that need not be whole. */
  let rowTicks: number[] = [];
  let stirredTick = 0;

  while (true) {
    if (!journey && (journey = chosenJourney(simulation))) {
      rowTicks = traces.map(() => state.tick);
    }
    while (
      journey && pending.length > 0 && ticksIn(departS + pending.at(-1)!.afterS) <= state.tick
    ) {
      applyCommand(simulation, pending.pop()!.command);
    }
    for (let index = 0; journey && index < traces.length; index++) {
      if (state.tick < Math.round(rowTicks[index]!)) continue;
      traces[index]!.write(timeS(simulation), viewTrain(railway, journey));
      rowTicks[index]! += traces[index]!.everyS * TICKS_PER_SECOND;
    }
    if (!journey || pending.length > 0 || journey.train.speedMps !== 0) stirredTick = state.tick;
    const hasSettled = isOpenEnded && state.tick - stirredTick > ticksIn(SETTLED_S);
    if (
      state.tick >= lastTick || hasSettled || journey?.endedS !== undefined || isOver(simulation)
    ) break;

    const tickBefore = state.tick;
    skipIdleTime(simulation, lastTick);
    if (state.tick === tickBefore) stepSimulation(simulation, events);
  }
  return summarise(simulation, events);
}
