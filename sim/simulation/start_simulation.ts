import { hasScripts } from "../../packs/mod.ts";
import { TICKS_PER_SECOND, ticksIn } from "../core/tick.ts";
import { itineraryFor } from "../operation/change_course.ts";
import { listDetailed } from "../operation/change_driver.ts";
import { dispatchTrains } from "../operation/dispatch_trains.ts";
import type { Setup } from "../operation/operation.ts";
import { mustGiveWay } from "../operation/regulation/give_way.ts";
import { roomToLeaveM } from "../operation/regulation/leave_room.ts";
import { FIRST_PLAYER, type Player } from "../operation/player.ts";
import { itineraryOfShunt } from "../operation/shunt.ts";
import { startPeople } from "../passengers/riders.ts";
import { changedRailway } from "../script/state/change_railway.ts";
import { beginScripts } from "../script/step_scripts.ts";
import { Bookings } from "../signalling/bookings.ts";
import { bookTrain } from "../signalling/hold_authority.ts";
import { Occupancy } from "../signalling/occupancy.ts";
import { deliverEvents } from "./deliver_events.ts";
import type { Railway, Simulation, State } from "./simulation.ts";
import { awaitService } from "../operation/await_service.ts";
import { firstSettingOffTick, placeFirstTrains } from "../operation/place_trains.ts";
import type { Plan } from "../operation/planning/plan.ts";

/** A simulation in a state that one of this railway has been in. The state becomes its own. */
export function resumeSimulation(railway: Railway, setup: Setup, state: State): Simulation {
  if (!railway.engine || !hasScripts(railway.world)) delete state.scripting;
  const simulation: Simulation = {
    railway: changedRailway(railway, state.scripting),
    setup,
    state,
    occupancy: new Occupancy(railway.track),
    bookings: new Bookings(railway),
    lieOf: (leg) =>
      railway.switchAtEnd[leg]! < 0 ? 0 : state.switches[railway.switchAtEnd[leg]!]!.lie,
    regulator: { mustGiveWay, roomToLeaveM },
    detailed: [],
    outbox: [],
    events: [],
    leavers: [],
    cues: [],
  };
  listDetailed(simulation);
  for (const train of state.trains) {
    simulation.occupancy.update(train);
    if (train.working && !train.authority.isLost) {
      bookTrain(simulation, train, itineraryFor(simulation, train.working));
    } else if (train.shunt && !train.authority.isLost) {
      bookTrain(simulation, train, itineraryOfShunt(train.shunt));
    }
  }
  return simulation;
}

/** A railway with no train on it yet. */
export function emptyState(
  { toes, platforms }: Railway,
  tick: number,
  fromTick: number,
  players: Player[],
): State {
  return {
    tick,
    fromTick,
    due: 0,
    begunEarly: [],
    held: [],
    trains: [],
    trainCount: 0,
    players,
    conducts: {},
    switches: toes.map(() => ({ lie: 0, readyTick: 0, isByHand: false })),
    activeTick: tick,
    ...platforms && { people: startPeople(platforms, tick / TICKS_PER_SECOND) },
    gone: [],
    goneHash: "",
  };
}

/** The tick at which the first train appears or sets off, and that before which services are left out. */
function firstTicks(railway: Railway, fromS: number): [tick: number, fromTick: number] {
  const coming = railway.plans.filter(({ begunS }) => begunS >= fromS);
  if (coming.length === 0) return [0, 0];
  const earliest = (timeOf: (plan: Plan) => number): number =>
    ticksIn(coming.reduce((first, plan) => Math.min(first, timeOf(plan)), Infinity));
  const fromTick = earliest(({ begunS }) => begunS);
  const tick = earliest(({ service }) => service.appearS);
  return [Math.min(tick, firstSettingOffTick(railway, fromTick)), fromTick];
}

/** A simulation at a tick with only the trains that stand, which leaves out the services that begin before `fromTick`. */
export function standFirstTrains(
  railway: Railway,
  setup: Setup,
  tick: number,
  fromTick: number,
): Simulation {
  const { planIndexes } = railway;
  const service = setup.service !== undefined && planIndexes.has(setup.service)
    ? setup.service
    : null;
  const player = { id: FIRST_PLAYER, service, train: null, isInCharge: false };
  const simulation = resumeSimulation(
    railway,
    setup,
    emptyState(railway, tick, fromTick, [player]),
  );
  // A free drive begins where the player has chosen, whatever would have stood there.
  if (railway.isUnattended) dispatchTrains(simulation);
  placeFirstTrains(simulation);
  return simulation;
}

/** Sets the trains that stand waiting for their services, and brings in those that are due. */
export function openTraffic(simulation: Simulation): Simulation {
  for (const train of simulation.state.trains) {
    if (train.nextPlan !== undefined) awaitService(simulation, train);
  }
  dispatchTrains(simulation);
  deliverEvents(simulation);
  return simulation;
}

/** It starts with the first train, leaving out the services that begin before `fromS`. Its scripts wait for `startScripts`. */
export function startTraffic(railway: Railway, setup: Setup, fromS = -Infinity): Simulation {
  return openTraffic(standFirstTrains(railway, setup, ...firstTicks(railway, fromS)));
}

export function startScripts(simulation: Simulation, variables?: Setup["variables"]): void {
  beginScripts(simulation, variables);
  deliverEvents(simulation);
}

export function startSimulation(railway: Railway, setup: Setup, fromS = -Infinity): Simulation {
  const simulation = startTraffic(railway, setup, fromS);
  startScripts(simulation, setup.variables);
  return simulation;
}

/** For a run with no window: nobody is there to open the doors or change ends, so no train waits for them. */
export function leaveUnattended({ state }: Simulation): void {
  for (const player of state.players) player.isInCharge = false;
}
