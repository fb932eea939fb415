/** Puts one train back where its names say that it was. */
import {
  isFreeDrive,
  type Message,
  msg,
  quoted,
  railLabel,
  sectionOf,
  type Stop,
} from "../../packs/mod.ts";
import { courseFrom, itineraryFor } from "../operation/change_course.ts";
import { enterWorld, newTrain, prepareTrain } from "../operation/enter_service.ts";
import { failTrain } from "../operation/fail_train.ts";
import { callingAt, callingUntil, recordArrival } from "../operation/follow_calls.ts";
import type { OperatedTrain, ServiceTrain } from "../operation/operated_train.ts";
import { planOf, timeS } from "../operation/operation.ts";
import { type Berth, standAt } from "../operation/planning/choose_stops.ts";
import type { Course, Plan, Stage } from "../operation/planning/plan.ts";
import type { Working } from "../operation/working.ts";
import { seatRiders } from "../passengers/riders.ts";
import { newGuidance } from "../signalling/guidance.ts";
import { takeAuthority } from "../signalling/hold_authority.ts";
import type { Simulation } from "../simulation/simulation.ts";
import { legLengthM, legPlaceOf } from "../track/path.ts";
import { railNamed } from "../track/rail_named.ts";
import { PathSweep } from "../track/path_sweep.ts";
import { setCondition } from "../train/auxiliaries.ts";
import { sideOfDoor } from "../train/door_faults.ts";
import { isAjar, setDoors } from "../train/doors.ts";
import { placeTrain } from "../train/place_train.ts";
import { formationOf, stockOf } from "../train/stock.ts";
import { restoreSystems } from "../train/systems_state.ts";
import { type Makeup, setSpeed, type TrainId } from "../train/train.ts";
import { followMaster, hasTwinHandles } from "../train/twin_handles.ts";
import { restoreCars } from "./named_cars.ts";
import type { NamedTrain, NamedWorking } from "./named_state.ts";

/** A train that was calling this far from where the stop now is, is moved to it. */
const AT_STOP_M = 15;
const PLATFORM_M = 200;
const TOUCHING_M = 0.1;

type Cars = Pick<Makeup, "stock" | "portions">;

/** Where a service's train is put. */
interface Placing {
  readonly course: Course;
  readonly isMoved: boolean;
}

/** Where a switch under a train leads back to two of its rails, it came from the one nearer its rear. */
function preferenceOf({ rail: front, rails }: NamedTrain, rail: string): number {
  if (!rails.includes(rail)) return 0;
  return rail === front ? 1 : 1 + rails.length - rails.indexOf(rail);
}

/** A train with its front at a place, on the rails that it was on where there is a choice. */
function standOn(
  simulation: Simulation,
  train: Cars,
  named: NamedTrain,
  place: Pick<Stop, "rail" | "atM" | "direction">,
): Berth | undefined {
  const { track, buffers } = simulation.railway;
  return standAt(
    track,
    named.wreck ? new Map() : buffers,
    legPlaceOf(track, place, place.direction),
    stockOf(simulation.railway, train).formation,
    (leg) => preferenceOf(named, railLabel(track.rails, sectionOf(track, leg).rail)),
  );
}

/** For a train that needs no way on. A wreck may reach past the end of its rail. */
function findRestingPlace(
  simulation: Simulation,
  train: Cars,
  named: NamedTrain,
): Stage | undefined {
  const { track } = simulation.railway;
  const rail = railNamed(track, named.rail);
  const { lengthM, lastBogieBackM } = stockOf(simulation.railway, train).formation;
  if (rail === undefined || named.atM > track.rails[rail]!.curve.lengthM + lengthM) {
    return undefined;
  }
  // One that has run backwards off the track has less of it behind its front than it needs.
  const front = legPlaceOf(track, { rail, atM: named.atM }, named.direction);
  const drawnOnM = (named.direction === "forward" ? 1 : -1) * (lengthM - lastBogieBackM);
  const berth = standOn(simulation, train, named, { ...named, rail }) ??
    standOn(simulation, train, named, { ...named, rail, atM: named.atM + drawnOnM });
  const legs = berth?.legs ?? [];
  const route = [...legs.slice(0, Math.max(0, legs.lastIndexOf(front.leg))), front.leg];
  const startsM = [0];
  for (const leg of route) startsM.push(startsM.at(-1)! + legLengthM(track, leg));
  return { route, startsM, startM: startsM.at(-2)! + front.alongM };
}

/** For a train that has run empty to its first call, and came there facing away from its second. */
function courseAfterTurning(
  simulation: Simulation,
  train: ServiceTrain,
  start: Berth,
): Course | undefined {
  const { working } = train;
  const calls = working.course.calls.map((call, index) => ({ ...call, stage: Math.min(index, 1) }));
  const turning = { ...working, course: { ...working.course, calls } };
  return courseFrom(simulation, { ...train, working: turning }, start);
}

/** The course from where the train was or, if that no longer serves, from its stop or the one before. */
function findPlace(
  simulation: Simulation,
  train: ServiceTrain,
  named: NamedTrain,
  { readyS, hasReversed }: NamedWorking,
): Placing | undefined {
  const { track } = simulation.railway;
  const { working } = train;
  const { service, course, takesTrain, joinedBy } = planOf(simulation, working);
  const rail = railNamed(track, named.rail);
  // Cars that were left or gained there may stand anywhere along the platform.
  const slackM = AT_STOP_M + (train.portions || takesTrain || joinedBy.length > 0 ? PLATFORM_M : 0);
  const isAstray = readyS !== null && !hasReversed && !isFreeDrive(service) &&
    !service.calls[working.call]!.stops.some((stop) =>
      stop.rail === rail && Math.abs(stop.atM - named.atM) < slackM
    );
  const here = rail !== undefined && named.atM <= track.rails[rail]!.curve.lengthM && !isAstray
    ? standOn(simulation, train, named, { ...named, rail })
    : undefined;
  // A train that came from another service may have changed ends before this one began.
  const { direction } = service.calls[0]!.stops[course.calls[0]!.stop]!;
  const hasTurnedFirst = working.call === 0 && readyS !== null && course.calls[1]?.stage === 1 &&
    !service.calls[0]!.reverse && direction !== named.direction;
  if (hasTurnedFirst) working.stage = 1;
  const mayTurnFirst = working.call === 0 && readyS !== null && working.stage === 0;
  const onward = here && (courseFrom(simulation, train, here) ??
    (mayTurnFirst ? courseAfterTurning(simulation, train, here) : undefined));
  if (onward) return { course: onward, isMoved: false };

  if (readyS === null) {
    working.call = Math.max(0, working.call - 1);
    working.progress = callingUntil(timeS(simulation));
    if (working.stops.length === 0) {
      working.progress = callingAt(planOf(simulation, working), 0, service.departS);
      recordArrival(simulation, train, 0);
    }
  }
  working.stage = course.calls[working.call]!.stage;
  const stop = service.calls[working.call]!.stops[course.calls[working.call]!.stop]!;
  const atStop = standOn(simulation, train, named, stop);
  const fromStop = atStop && courseFrom(simulation, train, atStop);
  return fromStop && { course: fromStop, isMoved: true };
}

/** Brings a service to the call that it was at, if it still makes that. */
function restoreWorking(plan: Plan, working: Working, named: NamedWorking): boolean {
  const { service, course } = plan;
  const { calls } = service;
  const call = calls[named.call]?.station === named.station || isFreeDrive(service)
    ? named.call
    : calls.findIndex(({ station }, place) =>
      station === named.station && (place > 0 || named.readyS !== null)
    );
  if (call < 0) return false;
  working.call = call;
  working.stage = course.calls[call]!.stage + (named.hasReversed ? 1 : 0);
  working.progress = named.readyS === null
    ? { kind: "approaching" }
    : named.awaitsPortion
    ? callingAt(plan, call, named.readyS)
    : callingUntil(named.readyS);
  const stops = named.stops.map((stop) => ({
    ...stop,
    call: Math.max(0, stop.call + call - named.call),
  }));
  working.stops.splice(0, 1, ...stops);
  return true;
}

/** Its cab, meters, doors and motion. */
function restoreCondition(
  { railway }: Simulation,
  train: OperatedTrain,
  named: NamedTrain,
  isMoved: boolean,
): void {
  const { energyJ, drawnJ, regeneratedJ, driver, worksDoors, openDoors: side } = named;
  Object.assign(train, { energyJ, drawnJ, regeneratedJ, driver, worksDoors });
  Object.assign(train.controls, named.controls, isMoved && { parked: true, master: 0 });
  train.protection = { ...named.protection };
  if (named.aspectLimits && !isMoved && !railway.signalling.isPlain) {
    const aspectLimits = named.aspectLimits.map((limit) => ({ ...limit }));
    train.guidance = { ...newGuidance(train.turned), aspectLimits };
  }
  train.auto.flatOutMps2 = named.flatOutMps2;
  train.auto.furthestM = train.frontM;
  train.originM = train.frontM - named.distanceM;
  if (!isMoved && named.speedMps !== 0) {
    setSpeed(train, named.speedMps);
    for (const unit of train.units) unit.level = unit.askedN = unit.airN = 0;
    train.isHeld = false;
  }
  const formation = formationOf(railway, train);
  const { doors, systems } = formation;
  if (systems) train.systems = restoreSystems(systems, named.systems);
  setCondition(formation, train, named);
  if (isMoved || !hasTwinHandles(formation)) followMaster(train.controls);
  if (doors && side) setDoors(train, doors, { kind: "open", side, untilTick: 0 });
  else if (doors && train.doorFaults?.some(isAjar)) {
    const ajarSide = sideOfDoor(formation, train.doorFaults.find(isAjar)!);
    setDoors(train, doors, { kind: "closing", side: ajarSide, untilTick: 0 });
  }
  if (!named.wreck) return;
  const { tipsRad, ...wrecking } = named.wreck;
  failTrain(train, wrecking);
  train.units.forEach((unit, index) => unit.tipRad = tipsRad[index] ?? 0);
}

/** Says whether there was room for it. */
function putInWorld(
  simulation: Simulation,
  train: OperatedTrain,
  named: NamedTrain,
  isMoved: boolean,
): boolean {
  // Portions that have just been parted still touch.
  const under = { fromM: train.rearM + TOUCHING_M, toM: train.frontM - TOUCHING_M };
  if (
    !named.wreck && simulation.occupancy.firstTrain(train, Object.assign(new PathSweep(), under))
  ) {
    return false;
  }
  restoreCondition(simulation, train, named, isMoved);
  enterWorld(simulation, train);
  return true;
}

function restoreIdleTrain(
  simulation: Simulation,
  named: NamedTrain,
  cars: Cars,
): Message | undefined {
  const { state } = simulation;
  const { headcode, turned, driver } = named;
  const values = { train: quoted(headcode) };
  const stage = findRestingPlace(simulation, cars, named);
  if (!stage) return msg("the track under the train {train} has gone", values);
  const isRigid = driver !== "script" && !state.players.some(({ service }) => service === headcode);
  const train = newTrain(
    simulation,
    { id: state.trainCount as TrainId, headcode, working: null },
    { ...cars, turned, isRigid, passengers: 0 },
    { route: stage.route, frontM: stage.startM },
  );
  return putInWorld(simulation, train, named, false)
    ? undefined
    : msg("another train is now where the train {train} was", values);
}

function placeWreck(
  simulation: Simulation,
  train: ServiceTrain,
  named: NamedTrain,
): Placing | undefined {
  const stage = findRestingPlace(simulation, train, named);
  const calls = train.working.course.calls.map((call) => ({ ...call, stage: 0 }));
  return stage && { course: { stages: [stage], calls }, isMoved: false };
}

/** Returns why it cannot be put back, if it cannot. See `restoreCars` for `origins`. */
export function restoreTrain(
  simulation: Simulation,
  named: NamedTrain,
  origins: Map<TrainId, TrainId>,
  notices: Message[],
): Message | undefined {
  const { railway } = simulation;
  const { turned, bound = [], wreck } = named;
  const service = quoted(named.headcode);
  const cars = restoreCars(simulation, named, origins);
  if (!named.working && cars) return restoreIdleTrain(simulation, named, cars);
  if (!named.working && (named.stock ?? named.portions)) {
    return msg("the cars of the train {train} are no longer in the pack", { train: service });
  }
  const index = railway.planIndexes.get(named.headcode);
  if (index === undefined || !named.working) {
    return msg("there is no service {service} any more", { service });
  }
  const plan = railway.plans[index]!;
  const passengers = bound.reduce((sum, count) => sum + count, 0);
  const portions = cars?.portions;
  const train = prepareTrain(simulation, index, plan.course, { turned, passengers, portions });
  const { working } = train;
  if (!restoreWorking(plan, working, named.working)) {
    return msg("service {service} no longer calls at {station}", {
      service,
      station: quoted(named.working.station),
    });
  }
  const place = wreck
    ? placeWreck(simulation, train, named)
    : findPlace(simulation, train, named, named.working);
  if (!place && wreck) {
    return msg("the track under the wreck of service {service} has gone", { service });
  }
  if (!place) return msg("no track leads on from where service {service} was", { service });

  const { route, startM } = place.course.stages[0]!;
  working.course = place.course;
  working.stage = 0;
  if (named.driver === "script") train.isRigid = false;
  placeTrain(railway, train, route, startM);
  if (!putInWorld(simulation, train, named, place.isMoved)) {
    return msg("another train is now where service {service} was", { service });
  }
  if (place.isMoved) {
    const { station } = plan.service.calls[working.call]!;
    notices.push(
      msg("Service {service} was put at {station}", { service, station: quoted(station) }),
    );
  }
  if (!wreck && !isFreeDrive(plan.service)) {
    takeAuthority(simulation, train, itineraryFor(simulation, working));
  }
  seatRiders(simulation, train, bound);
  return undefined;
}
