import { type Message, msg, quoted } from "../../packs/mod.ts";
import { RecordError } from "../core/record_error.ts";
import { ticksIn } from "../core/tick.ts";
import { appearTick } from "../operation/dispatch_trains.ts";
import { recordResult } from "../operation/finish_service.ts";
import { findMovesAgain } from "../operation/follow_shunt.ts";
import { lookAhead } from "../operation/look_ahead.ts";
import { isActive } from "../operation/operated_train.ts";
import { type Setup, trainNamed } from "../operation/operation.ts";
import type { Player } from "../operation/player.ts";
import type { ServiceResult } from "../operation/working.ts";
import { comeBy } from "../passengers/demand.ts";
import type { SwitchState } from "../signalling/interlocking.ts";
import type { Railway, Simulation, State } from "../simulation/simulation.ts";
import { emptyState, resumeSimulation } from "../simulation/start_simulation.ts";
import { formationOf } from "../train/stock.ts";
import { setSpeed, type TrainId } from "../train/train.ts";
import type { NamedState, NamedTrain } from "./named_state.ts";
import { type NamedSwitch, nameSwitches, restoreSwitches } from "./named_switches.ts";
import { restoreStanding } from "./restore_standing.ts";
import { restoreTrain } from "./restore_train.ts";
import { recallService } from "../operation/await_service.ts";
import type { Plan } from "../operation/planning/plan.ts";
import { plansOfTrains } from "../operation/place_trains.ts";

/** A train keeps its speed only if it could stop, at this rate, short of whatever is now ahead. */
const SURE_BRAKING_MPS2 = 1;

function misfit(reason: Message): RecordError {
  return new RecordError(msg("it no longer fits its pack: {reason}", { reason }));
}

function restoreWaiting({ platforms }: Railway, named: NamedState, { people }: State): void {
  const byStation = Map.groupBy(named.waiting, ([station]) => station);
  platforms?.all.forEach((platform, index) => {
    const waiting = byStation.get(platform.station.name)?.shift();
    if (waiting) people!.taken[index] = Math.floor(comeBy(platform, named.timeS)) - waiting[1];
  });
}

/** Numbers tell switches apart only while the railway has as many. */
function switchesOf(
  railway: Railway,
  named: NamedState,
  numbered: readonly SwitchState[],
): readonly NamedSwitch[] {
  return named.switches ??
    (numbered.length === railway.toes.length ? nameSwitches(railway, numbered) : []);
}

/** All but the trains. */
function restoreState(
  railway: Railway,
  setup: Setup,
  named: NamedState,
  gone: readonly ServiceResult[],
): State {
  const { plans, planIndexes, appearances } = railway;
  const players = named.players.map(({ id, service, isInCharge }): Player => {
    const isThere = named.trains.some(({ headcode }) => headcode === service);
    if (service === null || planIndexes.has(service) || isThere) {
      return { id, service, train: null, isInCharge };
    }
    // Their ride is over, and the train that they were in has taken another name.
    if (service !== setup.service) return { id, service: null, train: null, isInCharge };
    throw misfit(msg("there is no service {service} any more", { service: quoted(service) }));
  });
  const state = emptyState(railway, ticksIn(named.timeS), ticksIn(named.fromS), players);
  for (const { id, conduct } of named.players) {
    if (conduct) state.conducts[id] = structuredClone(conduct);
  }
  // A service whose time has been put back is already running, or over, and must not come again.
  const begun = new Set([
    ...named.trains.map(({ headcode }) => headcode),
    ...gone.map(({ name }) => name),
  ]);
  state.due = appearances.findLastIndex((plan) => appearTick(railway, plan) <= state.tick) + 1;
  // Nor must one that follows a service whose train was put straight in its place at the start.
  const hasTrain = ({ service, formedBy }: Plan): boolean => {
    const former = plans[formedBy];
    return begun.has(service.name) ||
      (former !== undefined && former.begunS < named.fromS && begun.has(former.service.name));
  };
  state.begunEarly.push(...appearances.slice(state.due).filter((plan) => hasTrain(plans[plan]!)));
  state.held = named.held.flatMap((name) => planIndexes.get(name) ?? []);
  const unplaced = named.unplaced?.flatMap((name) => planIndexes.get(name) ?? []) ?? [];
  const wanted = unplaced.length > 0 ? plansOfTrains(railway, state.fromTick) : [];
  if (wanted.length > 0) state.unplaced = wanted.filter((plan) => unplaced.includes(plan));
  for (const result of gone) recordResult(state, result);
  restoreWaiting(railway, named, state);
  return state;
}

/** Moves are found from a stand, so the train is stopped. */
function restoreShunt(simulation: Simulation, { headcode, shuntsTo: end }: NamedTrain): void {
  const train = end && trainNamed(simulation, headcode);
  if (!train || train.failure) return;
  setSpeed(train, 0);
  findMovesAgain(simulation, train, { end });
}

/** Throws a `RecordError` if a player's train cannot be put back. Any other that cannot is left out, with a notice. */
export function restoreByName(
  railway: Railway,
  setup: Setup,
  named: NamedState,
  { scripting, switches }: Pick<State, "scripting" | "switches">,
  gone: readonly ServiceResult[],
): { simulation: Simulation; notices: Message[] } {
  const state = restoreState(railway, setup, named, gone);
  restoreSwitches(railway, switchesOf(railway, named, switches), state.switches);
  if (scripting) state.scripting = structuredClone(scripting);
  const simulation = resumeSimulation(railway, setup, state);
  const notices: Message[] = [];
  const hasPlayer = ({ headcode }: NamedTrain): boolean =>
    named.players.some(({ service }) => service === headcode);
  const origins = new Map<TrainId, TrainId>();
  const moved = named.trains.filter(({ isUntouched }) => !isUntouched);
  for (const train of moved.toSorted((a, b) => Number(hasPlayer(b)) - Number(hasPlayer(a)))) {
    const trouble = restoreTrain(simulation, train, origins, notices);
    if (trouble !== undefined && hasPlayer(train)) {
      throw misfit(trouble);
    }
    if (trouble !== undefined) {
      notices.push(msg("A train was left out: {reason}", { reason: trouble }));
    }
  }
  restoreStanding(simulation, named, notices);
  for (const train of state.trains) if (!train.working) recallService(simulation, train);
  for (const train of moved) restoreShunt(simulation, train);
  for (const train of state.trains.filter(isActive)) {
    lookAhead(simulation, formationOf(railway, train), train, state.tick, true);
    const roomM = train.authority.endM - train.frontM;
    if (train.speedMps * train.speedMps > 2 * SURE_BRAKING_MPS2 * roomM) setSpeed(train, 0);
  }
  return { simulation, notices };
}
