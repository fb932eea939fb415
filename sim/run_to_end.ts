import type { Command } from "./commands.ts";
import { hashState } from "./hash_state.ts";
import type { Railway } from "./railway.ts";
import { plainSession, type Session } from "./records/recorder.ts";
import { type Setup, type Simulation, startSimulation } from "./simulation.ts";
import { chosenJourney, timeS } from "./state.ts";
import { TICKS_PER_SECOND, ticksIn } from "./tick.ts";
import { resultOf } from "./traffic/finish_journey.ts";
import type { ServiceResult, SimEvent } from "./traffic/journey.ts";
import { type TrainView, viewTrain } from "./views/view_train.ts";
import type { Cue } from "./script/story_state.ts";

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
  readonly flatOut?: Setup["flatOut"];
  /** From its departure, or else from the first. */
  readonly untilS?: number;
  readonly traces?: readonly Trace[];
  readonly onCue?: (cue: Cue) => void;
}

export interface RunResult {
  readonly services: readonly ServiceResult[];
  readonly events: readonly SimEvent[];
  readonly hash: string;
}

/** With no end given, a driverless train is followed for a day after its last input, or to rest. */
const LONGEST_AFTER_INPUTS_S = 24 * 3600;
const SETTLED_S = 60;

function summarise(simulation: Simulation): RunResult {
  const { railway: { plans }, state, events } = simulation;
  const running = state.running.map((journey) =>
    resultOf(plans[journey.plan]!, journey, timeS(simulation))
  );
  const results = new Map([...state.gone, ...running].map((result) => [result.name, result]));
  const unstarted = {
    finished: false,
    timeS: 0,
    distanceM: 0,
    energyJ: 0,
    drawnJ: 0,
    regeneratedJ: 0,
    stops: [],
  };
  const services = plans.map(({ service: { name } }) =>
    results.get(name) ?? { name, ...unstarted }
  );
  return { services, events, hash: hashState(state) };
}

export function departureS({ plans, planIndexes }: Railway, service: string | undefined): number {
  return plans[planIndexes.get(service ?? "\0") ?? -1]?.service.departS ??
    plans.reduce((first, plan) => Math.min(first, plan.service.departS), Infinity);
}

/** Runs a session on with no window. With `toItsEnd` it is a replay, which knows when to stop. */
export function runSession(
  session: Session,
  { service, inputs, untilS, traces = [], onCue }: RunOptions,
  toItsEnd = false,
): RunResult {
  const { railway, state: { tick: firstTick } } = session.simulation;
  const departS = departureS(railway, service);
  const pending = (inputs ?? []).filter(({ afterS }) => ticksIn(departS + afterS) >= firstTick)
    .sort((a, b) => a.afterS - b.afterS).reverse();
  const isDriverless = inputs !== undefined ||
    chosenJourney(session.simulation)?.driver === "manual";
  const isOpenEnded = isDriverless && untilS === undefined && !toItsEnd;
  const lastTick = ticksIn(
    departS +
      (isOpenEnded ? (pending[0]?.afterS ?? 0) + LONGEST_AFTER_INPUTS_S : untilS ?? Infinity),
  );
  /** When each trace is next due, in ticks that need not be whole. */
  let rowTicks = session.simulation.state.gone.some(({ name }) => name === service)
    ? [] as number[]
    : undefined;
  let stirredTick = 0;

  for (;;) {
    const { simulation } = session;
    const { state } = simulation;
    const journey = chosenJourney(simulation);
    if (onCue && simulation.cues.length > 0) simulation.cues.splice(0).forEach((cue) => onCue(cue));
    if (journey) rowTicks ??= traces.map(() => state.tick);
    while (
      journey && pending.length > 0 && ticksIn(departS + pending.at(-1)!.afterS) <= state.tick
    ) {
      session.command(pending.pop()!.command);
    }
    for (let index = 0; journey && index < traces.length; index++) {
      if (state.tick < Math.round(rowTicks![index]!)) continue;
      traces[index]!.write(timeS(simulation), viewTrain(simulation, journey));
      rowTicks![index]! += traces[index]!.everyS * TICKS_PER_SECOND;
    }
    const isAtRest = journey && pending.length === 0 && journey.train.speedMps === 0 &&
      state.tick > ticksIn(departS);
    if (!isAtRest) stirredTick = state.tick;
    const hasSettled = isOpenEnded && state.tick - stirredTick > ticksIn(SETTLED_S);
    const hasEnded = !toItsEnd &&
      (Boolean(state.story?.ending) ||
        (rowTicks !== undefined && (!journey || journey.endedS !== null)));
    if (state.tick >= lastTick || hasSettled || hasEnded || !session.advance(lastTick)) break;
  }
  return summarise(session.simulation);
}

export function setupOf({ service, inputs, flatOut }: RunOptions): Setup {
  return { service, flatOut, driver: inputs ? "manual" : "auto" };
}

/** Simulates a railway from its first train, through the same ticks as the game. */
export function runToEnd(railway: Railway, options: RunOptions): RunResult {
  return runSession(plainSession(startSimulation(railway, setupOf(options))), options);
}
