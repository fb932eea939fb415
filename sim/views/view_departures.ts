/** The next trains from each platform, for the boards that stand on it. */
import { countAtOrBelow, curvePoint, distance, type Vector } from "../../geometry/mod.ts";
import type { Stop, Track, TransitLine } from "../../packs/mod.ts";
import { type OperatedRailway, type Operation, timeS } from "../operation/operation.ts";
import { type Plan, staysInService } from "../operation/planning/plan.ts";
import { isCutShort, returnCallOf } from "../operation/planning/take_up_short.ts";
import { trainWorking } from "../operation/train_to_join.ts";
import type { Working } from "../operation/working.ts";
import { signedDestination } from "./destination_of.ts";

export interface Departure {
  /** Absent if the train goes no further. */
  readonly destination?: string;
  readonly line?: TransitLine;
  /** When it is expected, which is later than the timetable if it is running late. */
  readonly dueS: number;
  readonly isHere: boolean;
}

export interface DepartureBoard {
  /** Indexes into the world's stations, and into that station's stops. */
  readonly stop: readonly [station: number, stop: number];
  readonly trains: readonly Departure[];
}

interface Booked {
  readonly plan: number;
  readonly call: number;
  readonly destination?: string;
  /** At each of the service's calls. */
  readonly arrivalsS: readonly number[];
}

interface Platform extends Pick<DepartureBoard, "stop"> {
  readonly position: Vector;
  readonly booked: Booked[];
  duesS: Float64Array;
}

const SEEN_M = 400;
const TRAINS_SHOWN = 3;
/** A train later than this drops off the board. */
const LATEST_S = 1800;
/** For a call that has no time: the pace between stations as the crow flies, and what starting and stopping add. */
const GUESSED_MPS = 18;
const GUESSED_EXTRA_S = 20;

function positionOf({ rails }: Track, { rail, atM }: Stop): Vector {
  return curvePoint(rails[rail]!.curve, atM);
}

function stopsOf({ service, course }: Plan): Stop[] {
  return service.calls.map(({ stops }, index) => stops[course.calls[index]?.stop ?? 0]!);
}

function arrivalsOf(track: Track, plan: Plan): number[] {
  const points = stopsOf(plan).map((stop) => positionOf(track, stop));
  let leftS = plan.service.departS;
  return plan.service.calls.map(({ arriveS, departS, dwellS }, index) => {
    if (index === 0) return leftS;
    const guessedS = leftS + GUESSED_EXTRA_S +
      distance(points[index - 1]!, points[index]!) / GUESSED_MPS;
    const dueS = arriveS ?? (departS === undefined ? guessedS : departS - dwellS);
    leftS = departS ?? dueS + dwellS;
    return dueS;
  });
}

function listPlatforms({ world: { stations }, track, plans }: OperatedRailway): Platform[] {
  const platforms = new Map<Stop, Platform>();
  stations.forEach(({ stops }, station) =>
    stops.forEach((stop, order) => {
      if (stop.side === "none") return;
      platforms.set(stop, {
        stop: [station, order],
        position: positionOf(track, stop),
        booked: [],
        duesS: new Float64Array(),
      });
    })
  );
  plans.forEach((plan, index) => {
    const { calls } = plan.service;
    const stops = stopsOf(plan);
    const arrivalsS = arrivalsOf(track, plan);
    const isShownAsNext = staysInService(plans, plan);
    calls.forEach(({ pass }, call) => {
      const destination = signedDestination(plan.service, call);
      // A train that becomes another service is shown as that one.
      if (!pass && (call < calls.length - 1 || !isShownAsNext)) {
        platforms.get(stops[call]!)?.booked.push({ plan: index, call, destination, arrivalsS });
      }
    });
  });
  for (const platform of platforms.values()) {
    platform.booked.sort((a, b) => a.arrivalsS[a.call]! - b.arrivalsS[b.call]!);
    platform.duesS = Float64Array.from(platform.booked, ({ call, arrivalsS }) => arrivalsS[call]!);
  }
  return [...platforms.values()];
}

const platformsByRailway = new WeakMap<OperatedRailway, Platform[]>();

/** Whether a service will not make a call because it is turned short, or its train is on the service before. */
function isLeftOut(
  scene: Operation,
  plan: number,
  call: number,
  working?: Working | null,
): boolean {
  if (working) return call >= working.course.calls.length;
  const { plans, world } = scene.railway;
  const { formedBy } = plans[plan]!;
  const course = world.regulation && trainWorking(scene, formedBy)?.working.course;
  return course !== undefined && isCutShort(plans[formedBy]!, course) &&
    call < returnCallOf(plans, plans[formedBy]!, course.calls.length - 1);
}

function nextTrains(scene: Operation, { booked, duesS }: Platform): Departure[] {
  const nowS = timeS(scene);
  const trains = [] as Departure[];
  for (
    let at = countAtOrBelow(duesS, nowS - LATEST_S);
    at < booked.length && trains.length < TRAINS_SHOWN;
    at++
  ) {
    const { plan, call, destination, arrivalsS } = booked[at]!;
    const working = scene.state.trains.find(({ working }) => working?.plan === plan)?.working;
    if (working ? working.call > call : scene.railway.plans[plan]!.service.departS < nowS) continue;
    if (isLeftOut(scene, plan, call, working)) continue;
    const isCalling = working?.progress.kind === "calling";
    const dwellS = working && isCalling
      ? scene.railway.plans[plan]!.service.calls[working.call]!.dwellS
      : 0;
    const lateS = working ? Math.max(0, nowS - arrivalsS[working.call]! - dwellS) : 0;
    const { service } = scene.railway.plans[plan]!;
    trains.push({
      destination: working
        ? signedDestination(service, call, working.course.calls.length - 1)
        : destination,
      ...service.line && { line: service.line },
      dueS: duesS[at]! + lateS,
      isHere: isCalling && working.call === call,
    });
  }
  return trains;
}

/** For the platforms near `eye`, or else for all. */
export function viewDepartures(scene: Operation, eye?: Vector): DepartureBoard[] {
  const { railway } = scene;
  if (!platformsByRailway.has(railway)) platformsByRailway.set(railway, listPlatforms(railway));
  return platformsByRailway.get(railway)!
    .filter(({ position }) => !eye || distance(eye, position) < SEEN_M)
    .map((platform) => ({ stop: platform.stop, trains: nextTrains(scene, platform) }));
}
