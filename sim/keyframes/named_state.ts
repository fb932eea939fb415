/** A state told by the names of its services, stations and rails, so that it outlives edits to its pack and changes to the engine. */
import { type Direction, railLabel, sectionOf } from "../../packs/mod.ts";
import { TICKS_PER_SECOND } from "../core/tick.ts";
import { distanceRunM, type Driver, type OperatedTrain } from "../operation/operated_train.ts";
import { planOf, timeS } from "../operation/operation.ts";
import { berthOf } from "../operation/planning/berth_of.ts";
import type { Player } from "../operation/player.ts";
import type { RouteEnd } from "../operation/shunt.ts";
import { systemsOf } from "../operation/work_systems.ts";
import {
  awaitsPortion,
  isRunningEmpty,
  type StopRecord,
  type Working,
} from "../operation/working.ts";
import { waitingAt } from "../passengers/exchange.ts";
import { ridersOf } from "../passengers/riders.ts";
import type { Conduct } from "../scoring/conduct.ts";
import type { AspectLimit } from "../signalling/guidance.ts";
import type { ProtectionState } from "../signalling/protection_state.ts";
import type { Simulation } from "../simulation/simulation.ts";
import { railPlaceAt } from "../track/path.ts";
import { conditionOf, type TrainCondition } from "../train/auxiliaries.ts";
import type { DoorSide } from "../train/doors.ts";
import type { Wrecking } from "../train/failure.ts";
import { type NamedSystems, nameSystems } from "../train/systems_state.ts";
import type { Controls } from "../train/train.ts";
import { nameCars, type NamedCars } from "./named_cars.ts";
import { type NamedSwitch, nameSwitches } from "./named_switches.ts";

export interface NamedWorking {
  /** The call that it is at or making for, and when it may leave if it is there. */
  readonly call: number;
  readonly station: string;
  readonly readyS: number | null;
  readonly hasReversed: boolean;
  /** It has yet to be joined or divided at that call. */
  readonly awaitsPortion?: true;
  readonly stops: readonly StopRecord[];
}

export interface NamedTrain extends TrainCondition, NamedCars {
  readonly headcode: string;
  /** It stands where its pack put it, so it goes wherever that now does. */
  readonly isUntouched?: true;
  readonly working: NamedWorking | null;
  /** The end of the route that was asked for, if it has one. */
  readonly shuntsTo?: RouteEnd;
  /** Its front, and every rail that it stands on. */
  readonly rail: string;
  readonly atM: number;
  readonly direction: Direction;
  readonly rails: readonly string[];
  readonly turned: boolean;
  readonly speedMps: number;
  readonly driver: Driver;
  readonly controls: Controls;
  readonly openDoors: DoorSide | null;
  readonly distanceM: number;
  readonly energyJ: number;
  readonly drawnJ: number;
  readonly regeneratedJ: number;
  /** How many are aboard for each call. */
  readonly bound?: readonly number[];
  readonly flatOutMps2: number;
  readonly worksDoors: boolean;
  readonly protection: ProtectionState;
  /** The speeds of the aspects that it has passed. */
  readonly aspectLimits?: readonly AspectLimit[];
  readonly systems?: NamedSystems;
  /** A train that has only stalled has none. It tries again, since the edit may be its cure. */
  readonly wreck?: NamedWreck;
}

export interface NamedWreck extends Wrecking {
  /** How far each car has tipped, if it was simulated car by car. */
  readonly tipsRad: readonly number[];
}

export interface NamedPlayer extends Omit<Player, "train"> {
  readonly conduct?: Conduct;
}

export interface NamedState {
  readonly timeS: number;
  readonly fromS: number;
  readonly players: readonly NamedPlayer[];
  readonly held: readonly string[];
  /** The state's `unplaced`, and the standing trains that the pack had. Each is absent if there are none. */
  readonly unplaced?: readonly string[];
  readonly standing?: readonly string[];
  /** How many services had ended. */
  readonly goneCount: number;
  readonly trains: readonly NamedTrain[];
  /** Those that do not lie as they began. Null if they are known only by their numbers in the exact state. */
  readonly switches: readonly NamedSwitch[] | null;
  /** How many people wait at each platform, in the order of their stations' stops. */
  readonly waiting: readonly (readonly [station: string, count: number])[];
}

function nameWorking(simulation: Simulation, working: Working): NamedWorking {
  const { call, progress, course, stage, stops } = working;
  const isAtStart = call === 0 && stops.length > 0;
  return {
    call,
    station: planOf(simulation, working).service.calls[call]!.station,
    readyS: progress.kind === "calling" ? progress.readyS : isAtStart ? timeS(simulation) : null,
    hasReversed: course.calls[call]!.stage !== stage && !isRunningEmpty(working),
    ...awaitsPortion(working) && { awaitsPortion: true },
    stops,
  };
}

function isUntouched({ railway }: Simulation, train: OperatedTrain): boolean {
  const stand = railway.standing[train.stock - railway.plans.length];
  const { frontM, isRigid, portions, failure, shunt } = train;
  return frontM === stand?.frontM && isRigid && !portions && !failure && !shunt;
}

function nameTrain(simulation: Simulation, train: OperatedTrain): NamedTrain {
  const { track } = simulation.railway;
  const { working, shunt, doors, failure } = train;
  const { rail, atM, direction } = railPlaceAt(track, train.path, train.frontM);
  const rails = berthOf(train, false).legs.map((leg) =>
    railLabel(track.rails, sectionOf(track, leg).rail)
  );
  return {
    headcode: train.headcode,
    ...nameCars(simulation.railway, train),
    ...isUntouched(simulation, train) && { isUntouched: true },
    working: working && nameWorking(simulation, working),
    ...shunt && !shunt.isCancelled && { shuntsTo: shunt.end },
    rail: railLabel(track.rails, rail),
    atM,
    direction,
    rails: [...new Set(rails)],
    turned: train.turned,
    speedMps: train.speedMps,
    driver: train.driver,
    controls: train.controls,
    openDoors: doors.kind === "open" || doors.kind === "opening" ? doors.side : null,
    ...conditionOf(train),
    distanceM: distanceRunM(train),
    energyJ: train.energyJ,
    drawnJ: train.drawnJ,
    regeneratedJ: train.regeneratedJ,
    bound: ridersOf(simulation, train)?.bound,
    flatOutMps2: train.auto.flatOutMps2,
    worksDoors: train.worksDoors,
    protection: train.protection,
    aspectLimits: train.guidance?.aspectLimits,
    systems: train.systems && nameSystems(systemsOf(simulation, train)!, train.systems),
    wreck: failure?.kind === "wrecked"
      ? { ...failure, tipsRad: train.units.map(({ tipRad }) => tipRad) }
      : undefined,
  };
}

export function nameState(simulation: Simulation): NamedState {
  const { state, railway } = simulation;
  return {
    timeS: timeS(simulation),
    fromS: state.fromTick / TICKS_PER_SECOND,
    players: state.players.map(({ id, service, isInCharge }) => ({
      id,
      service,
      isInCharge,
      conduct: state.conducts[id],
    })),
    held: state.held.map((plan) => railway.plans[plan]!.service.name),
    unplaced: state.unplaced?.map((plan) => railway.plans[plan]!.service.name),
    ...railway.standing.length > 0 && { standing: railway.standing.map(({ train }) => train.name) },
    goneCount: state.gone.length,
    trains: state.trains.map((train) => nameTrain(simulation, train)),
    switches: nameSwitches(railway, state.switches),
    waiting: railway.platforms?.all.map((
      { station },
      index,
    ) => [station.name, waitingAt(simulation, index)]) ?? [],
  };
}
