import {
  isFreeDrive,
  quoted,
  type RailId,
  railLabel,
  sectionOf,
  type Stop,
} from "../../packs/mod.ts";
import type { Railway } from "../railway.ts";
import { newConduct } from "../score/watch_conduct.ts";
import { takeWay } from "../signalling/hold_way.ts";
import {
  appearTick,
  emptyState,
  resumeSimulation,
  type Setup,
  type Simulation,
} from "../simulation.ts";
import { timeS } from "../state.ts";
import { ticksIn } from "../tick.ts";
import { legPlaceOf } from "../track/path.ts";
import { Sweep } from "../track/sweep.ts";
import { enterWorld, makeJourney } from "../traffic/begin_journey.ts";
import { courseFrom } from "../traffic/change_course.ts";
import { standAt, type Standing } from "../traffic/choose_stops.ts";
import { callingUntil } from "../traffic/follow_calls.ts";
import { formationOf, type Journey, type ServiceResult } from "../traffic/journey.ts";
import { lookAhead } from "../traffic/look_ahead.ts";
import type { Course } from "../traffic/plan.ts";
import { setDoors } from "../traffic/work_doors.ts";
import { placeTrain } from "../train/place_train.ts";
import { setSpeed } from "../train/train.ts";
import type { NamedState, NamedTrain } from "./named_state.ts";
import { RecordError } from "./record_error.ts";
import type { StoryState } from "../script/story_state.ts";

/** A train that was calling this far from where the stop now is, is moved to it. */
const AT_STOP_M = 15;
/** A train keeps its speed only if it could stop, at this rate, short of whatever is now ahead. */
const SURE_BRAKING_MPS2 = 1;

/** The course from where the train was or, if that no longer serves, from its stop or the one before. */
function findPlace(
  scene: Simulation,
  journey: Journey,
  named: NamedTrain,
): { course: Course; isMoved: boolean } | undefined {
  const { track, buffers, plans } = scene.railway;
  const { service, formations, course } = plans[journey.plan]!;
  const isUnder = (rail: number): boolean => named.rails.includes(railLabel(track.rails, rail));
  const stand = (place: Pick<Stop, "rail" | "atM" | "direction">): Standing | undefined =>
    standAt(
      track,
      buffers,
      legPlaceOf(track, place, place.direction),
      formations[0],
      (leg) => isUnder(sectionOf(track, leg).rail),
    );
  const rail = track.rails.findIndex((_, index) =>
    railLabel(track.rails, index) === named.rail
  ) as RailId;
  const isOnRail = named.atM <= (track.rails[rail]?.curve.lengthM ?? -1);
  const isAstray = named.readyS !== null && !named.hasReversed && !isFreeDrive(service) &&
    !service.calls[journey.call]!.stops.some((stop) =>
      stop.rail === rail && Math.abs(stop.atM - named.atM) < AT_STOP_M
    );
  const here = isOnRail && !isAstray ? stand({ ...named, rail }) : undefined;
  const onward = here && courseFrom(scene, journey, here);
  if (onward) return { course: onward, isMoved: false };

  if (named.readyS === null) {
    journey.call--;
    journey.progress = callingUntil(timeS(scene));
  }
  journey.stage = course.calls[journey.call]!.stage;
  const atStop = stand(service.calls[journey.call]!.stops[course.calls[journey.call]!.stop]!);
  const fromStop = atStop && courseFrom(scene, journey, atStop);
  return fromStop && { course: fromStop, isMoved: true };
}

/** Returns why it cannot be put back, if it cannot. */
function restoreTrain(scene: Simulation, named: NamedTrain, notices: string[]): string | undefined {
  const { railway, occupancy } = scene;
  const index = railway.planIndexes.get(named.service);
  if (index === undefined) return `there is no service ${quoted(named.service)} any more`;
  const plan = railway.plans[index]!;
  const { calls } = plan.service;
  const call = calls[named.call]?.station === named.station || isFreeDrive(plan.service)
    ? named.call
    : calls.findIndex(({ station }, place) =>
      station === named.station && (place > 0 || named.readyS !== null)
    );
  if (call < 0) {
    return `service ${quoted(named.service)} no longer calls at ${quoted(named.station)}`;
  }

  const journey = makeJourney(scene, index, plan.course, named.turned, named.bound);
  journey.call = call;
  journey.stage = plan.course.calls[call]!.stage + (named.hasReversed ? 1 : 0);
  journey.progress = named.readyS === null ? { kind: "approaching" } : callingUntil(named.readyS);
  const place = findPlace(scene, journey, named);
  if (!place) return `no track leads on from where service ${quoted(named.service)} was`;
  const { route, startM } = place.course.stages[0]!;
  const formation = formationOf(plan, journey);
  const train = placeTrain(railway, route, formation, startM);
  if (
    occupancy.firstTrain(
      train,
      Object.assign(new Sweep(), { fromM: train.rearM, toM: train.frontM }),
    )
  ) {
    return `another train is now where service ${quoted(named.service)} was`;
  }
  if (place.isMoved) {
    notices.push(
      `Service ${quoted(named.service)} was put at ${quoted(calls[journey.call]!.station)}`,
    );
  }

  const { energyJ, drawnJ, regeneratedJ, driver } = named;
  Object.assign(train, { energyJ, drawnJ, regeneratedJ });
  Object.assign(train.controls, named.controls, place.isMoved && { parked: true, master: 0 });
  Object.assign(journey, {
    course: place.course,
    stage: 0,
    train,
    driver,
    originM: startM - named.distanceM,
    furthestM: startM,
  });
  const stops = named.stops.map((stop) => ({
    ...stop,
    call: Math.max(0, stop.call + call - named.call),
  }));
  journey.stops.splice(0, 1, ...stops);
  if (!place.isMoved && named.speedMps !== 0) {
    setSpeed(train, named.speedMps);
    for (const unit of train.units) unit.level = unit.askedN = unit.airN = 0;
    train.isHeld = false;
  }
  if (formation.doors && named.openDoors) {
    setDoors(journey, formation.doors, { kind: "open", side: named.openDoors, untilTick: 0 });
  }
  if (named.conduct) {
    Object.assign(journey, {
      worksDoors: true,
      conduct: { ...newConduct(journey), ...structuredClone(named.conduct) },
    });
  }
  if (!isFreeDrive(plan.service)) takeWay(scene, journey);
  enterWorld(scene, journey);
  return undefined;
}

/** Throws a `RecordError` if the chosen train cannot be put back. Any other that cannot is left out, with a notice. */
export function restoreByName(
  railway: Railway,
  setup: Setup,
  named: NamedState,
  gone: readonly ServiceResult[],
  story: StoryState | undefined,
): { simulation: Simulation; notices: string[] } {
  const { planIndexes, appearances } = railway;
  const state = emptyState(
    railway,
    ticksIn(named.timeS),
    ticksIn(named.fromS),
    planIndexes.get(named.chosen ?? "\0") ?? -1,
  );
  if (named.chosen !== null && state.chosen < 0) {
    throw new RecordError(
      `it no longer fits its pack: there is no service ${quoted(named.chosen)} any more`,
    );
  }
  // A service whose time has been put back is already running, or over, and must not come again.
  const begun = new Set([
    ...named.trains.map(({ service }) => service),
    ...gone.map(({ name }) => name),
  ]);
  state.due = appearances.findLastIndex((plan) => appearTick(railway, plan) <= state.tick) + 1;
  state.begunEarly.push(
    ...appearances.slice(state.due).filter((plan) => begun.has(railway.plans[plan]!.service.name)),
  );
  state.held = named.held.flatMap((name) => planIndexes.get(name) ?? []);
  state.isPlayed = named.isPlayed;
  state.gone.push(...gone);
  if (story) state.story = structuredClone(story);
  const simulation = resumeSimulation(railway, setup, state);
  const notices: string[] = [];
  const isChosen = ({ service }: NamedTrain): boolean => service === named.chosen;
  for (const train of named.trains.toSorted((a, b) => Number(isChosen(b)) - Number(isChosen(a)))) {
    const trouble = restoreTrain(simulation, train, notices);
    if (trouble !== undefined && isChosen(train)) {
      throw new RecordError(`it no longer fits its pack: ${trouble}`);
    }
    if (trouble !== undefined) notices.push(`A train was left out: ${trouble}`);
  }
  for (const journey of state.running) {
    const [plan, { train, way }] = [railway.plans[journey.plan]!, journey];
    lookAhead(simulation, plan, formationOf(plan, journey), journey, state.tick, true);
    if (train.speedMps * train.speedMps > 2 * SURE_BRAKING_MPS2 * (way.authorityM - train.frontM)) {
      setSpeed(train, 0);
    }
  }
  return { simulation, notices };
}
