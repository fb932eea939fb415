import type { VariableReader } from "../packs/mod.ts";
import { railLabel } from "../packs/mod.ts";
import {
  type Command,
  consistOf,
  type Cue,
  FIRST_PLAYER,
  hashState,
  isInService,
  railPlaceAt,
  type Railway,
  readerOf,
  resultOf,
  type ServiceResult,
  type Setup,
  type SimEvent,
  type Simulation,
  startSimulation,
  TICKS_PER_SECOND,
  ticksIn,
  timeS,
  trainOf,
  type TrainView,
  viewTrain,
} from "../sim/mod.ts";
import { LiveRuntime } from "./live_runtime.ts";
import { Playback } from "./playback.ts";
import type { Runtime } from "./runtime.ts";

export interface TimedCommand {
  /** From the service's departure. */
  readonly afterS: number;
  readonly command: Command;
}

/** Something that is shown the first player's train at intervals. */
export interface TrainTrace {
  readonly everyS: number;
  write(timeS: number, train: TrainView, read: VariableReader): void;
}

/** A part of the day, in seconds from midnight. */
export interface DayWindow {
  readonly fromS: number;
  readonly toS: number;
}

export interface RunOptions {
  /** The run ends with this service, and the other options apply to it. */
  readonly service?: string;
  /** Given these, it has no automatic driver. */
  readonly inputs?: readonly TimedCommand[];
  readonly flatOut?: Setup["flatOut"];
  /** From its departure, or else from the first. */
  readonly untilS?: number;
  /** The run ends with the services that begin in it, and tells only of those. Later ones run meanwhile. */
  readonly between?: DayWindow;
  readonly traces?: readonly TrainTrace[];
  readonly onCue?: (cue: Cue) => void;
}

/** A train that is in the world as a run ends, with the place of its front. */
export interface TrainResult {
  readonly headcode: string;
  readonly service: string | null;
  readonly cars: number;
  readonly rail: string;
  readonly atM: number;
}

export interface RunResult {
  readonly services: readonly ServiceResult[];
  readonly trains: readonly TrainResult[];
  readonly events: readonly SimEvent[];
  readonly hash: string;
}

/** With no end given, a train that inputs drive is followed for a day after the last, or to rest; one that a script drives, for a day after the last departure. */
const LONGEST_AFTER_INPUTS_S = 24 * 3600;
const SETTLED_S = 60;

function trainResults({ railway, state }: Simulation): TrainResult[] {
  return state.trains.map((train) => {
    const { headcode, working, path, frontM } = train;
    const { rail, atM } = railPlaceAt(railway.track, path, frontM);
    const cars = consistOf(railway, train).cars.length;
    return {
      headcode,
      service: working && headcode,
      cars,
      rail: railLabel(railway.track.rails, rail),
      atM,
    };
  });
}

function namesBetween({ plans }: Railway, { fromS, toS }: DayWindow): Set<string> {
  return new Set(
    plans.filter(({ begunS, service }) => begunS >= fromS && service.departS < toS).map((
      { service },
    ) => service.name),
  );
}

function summarise(simulation: Simulation, between: DayWindow | undefined): RunResult {
  const { railway: { plans }, state, events } = simulation;
  const running = state.trains.filter(isInService).map((train) => resultOf(simulation, train));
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
  const names = between
    ? [...namesBetween(simulation.railway, between)]
    : plans.map(({ service }) => service.name);
  const services = names.map((name) => results.get(name) ?? { name, ...unstarted });
  return { services, trains: trainResults(simulation), events, hash: hashState(state) };
}

export function departureS({ plans, planIndexes }: Railway, service: string | undefined): number {
  return plans[planIndexes.get(service ?? "\0") ?? -1]?.service.departS ??
    plans.reduce((first, plan) => Math.min(first, plan.service.departS), Infinity);
}

/** Runs a world on with no window, until its service is over; or a replay, to its end. */
export function runHeadless(
  runtime: Runtime,
  { service, inputs, untilS, between, traces = [], onCue }: RunOptions,
): RunResult {
  const toItsEnd = runtime instanceof Playback;
  const { railway, state: { tick: firstTick } } = runtime.simulation;
  const departS = departureS(railway, service);
  const pending = (inputs ?? []).filter(({ afterS }) => ticksIn(departS + afterS) >= firstTick)
    .sort((a, b) => a.afterS - b.afterS).reverse();
  const isDriverless = inputs !== undefined ||
    trainOf(runtime.simulation, FIRST_PLAYER)?.driver === FIRST_PLAYER;
  const isOpenEnded = isDriverless && untilS === undefined && !toItsEnd;
  const lastTick = ticksIn(
    departS +
      (isOpenEnded ? (pending[0]?.afterS ?? 0) + LONGEST_AFTER_INPUTS_S : untilS ?? Infinity),
  );
  const latestS = railway.plans.reduce((last, plan) => Math.max(last, plan.service.departS), 0);
  const scriptsLastTick = untilS === undefined && !toItsEnd
    ? ticksIn(latestS + LONGEST_AFTER_INPUTS_S)
    : Infinity;
  /** When each trace is next due, in ticks that need not be whole. */
  let rowTicks = runtime.simulation.state.gone.some(({ name }) => name === service)
    ? [] as number[]
    : undefined;
  const awaited = between && namesBetween(railway, between);
  let movedTick = 0;
  let goneCount = runtime.simulation.state.gone.length;

  for (;;) {
    const { simulation } = runtime;
    const { state } = simulation;
    let train = trainOf(simulation, FIRST_PLAYER);
    if (onCue && simulation.cues.length > 0) simulation.cues.splice(0).forEach((cue) => onCue(cue));
    if (train) rowTicks ??= traces.map(() => state.tick);
    while (
      train && pending.length > 0 && ticksIn(departS + pending.at(-1)!.afterS) <= state.tick
    ) {
      runtime.submit(FIRST_PLAYER, pending.pop()!.command);
      train = trainOf(simulation, FIRST_PLAYER);
    }
    for (let index = 0; train && index < traces.length; index++) {
      if (state.tick < Math.round(rowTicks![index]!)) continue;
      traces[index]!.write(
        timeS(simulation),
        viewTrain(simulation, train),
        readerOf(simulation, train),
      );
      rowTicks![index]! += traces[index]!.everyS * TICKS_PER_SECOND;
    }
    const isAtRest = train && pending.length === 0 && train.speedMps === 0 &&
      state.tick > ticksIn(departS);
    if (!isAtRest) movedTick = state.tick;
    const hasSettled = isOpenEnded && state.tick - movedTick > ticksIn(SETTLED_S);
    // Its train may have become part of another, with the player still aboard.
    let isOver = awaited?.size === 0;
    while (goneCount < state.gone.length) {
      const { name } = state.gone[goneCount++]!;
      awaited?.delete(name);
      isOver ||= name === service || awaited?.size === 0;
    }
    const hasEnded = !toItsEnd &&
      (isOver || Boolean(state.scripting?.ending) ||
        (rowTicks !== undefined && (!train || train.failure !== null || !train.working)));
    const isEndless = state.tick >= scriptsLastTick &&
      simulation.detailed.some(({ driver }) => driver === "script");
    if (
      state.tick >= lastTick || hasSettled || hasEnded || isEndless || !runtime.advance(lastTick)
    ) break;
  }
  return summarise(runtime.simulation, between);
}

export function setupOf({ service, inputs, flatOut }: RunOptions): Setup {
  return { service, flatOut, driver: inputs ? "manual" : "auto" };
}

/** Simulates a railway from its first train, through the same ticks as the game. */
export function runToEnd(railway: Railway, options: RunOptions): RunResult {
  return runHeadless(
    new LiveRuntime(startSimulation(railway, setupOf(options), options.between?.fromS)),
    options,
  );
}
