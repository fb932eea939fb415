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
  /** At each of the service's calls. */
  readonly arrivalsS: readonly number[];
}

interface PlatformDay {
  readonly booked: readonly Booked[];
  readonly duesS: Float64Array;
}

interface Platform extends Pick<DepartureBoard, "stop"> {
  readonly position: Vector;
  /** For each course that stops here: the plans that take it, and which call that is. */
  readonly visits: { readonly plans: readonly number[]; readonly call: number }[];
  /** In order, once its board has been looked at. */
  day?: PlatformDay;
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
  const stops = stopsOf(plan);
  const guessedS = (index: number): number =>
    GUESSED_EXTRA_S +
    distance(positionOf(track, stops[index - 1]!), positionOf(track, stops[index]!)) / GUESSED_MPS;
  let leftS = plan.service.departS;
  return plan.service.calls.map(({ arriveS, departS, dwellS }, index) => {
    if (index === 0) return leftS;
    const dueS = arriveS ?? (departS === undefined ? leftS + guessedS(index) : departS - dwellS);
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
        visits: [],
      });
    })
  );
  for (const alike of Map.groupBy(plans.keys(), (plan) => plans[plan]!.course).values()) {
    const plan = plans[alike[0]!]!;
    stopsOf(plan).forEach((stop, call) => {
      if (!plan.service.calls[call]!.pass) platforms.get(stop)?.visits.push({ plans: alike, call });
    });
  }
  return [...platforms.values()];
}

function dayAt({ track, plans }: OperatedRailway, { visits }: Platform): PlatformDay {
  const booked = visits.flatMap(({ plans: alike, call }) =>
    // A train that becomes another service is shown as that one.
    alike.filter((plan) =>
      call < plans[plan]!.service.calls.length - 1 || !staysInService(plans, plans[plan]!)
    ).map((plan) => ({ plan, call, arrivalsS: arrivalsOf(track, plans[plan]!) }))
  ).sort((a, b) => a.arrivalsS[a.call]! - b.arrivalsS[b.call]! || a.plan - b.plan);
  return { booked, duesS: Float64Array.from(booked, ({ call, arrivalsS }) => arrivalsS[call]!) };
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

/** `workings` are those of the trains in the world, by plan. */
function nextTrains(
  scene: Operation,
  platform: Platform,
  workings: ReadonlyMap<number, Working>,
): Departure[] {
  const { booked, duesS } = platform.day ??= dayAt(scene.railway, platform);
  const nowS = timeS(scene);
  const trains = [] as Departure[];
  for (
    let at = countAtOrBelow(duesS, nowS - LATEST_S);
    at < booked.length && trains.length < TRAINS_SHOWN;
    at++
  ) {
    const { plan, call, arrivalsS } = booked[at]!;
    const working = workings.get(plan);
    if (working ? working.call > call : scene.railway.plans[plan]!.service.departS < nowS) continue;
    if (isLeftOut(scene, plan, call, working)) continue;
    const isCalling = working?.progress.kind === "calling";
    const dwellS = working && isCalling
      ? scene.railway.plans[plan]!.service.calls[working.call]!.dwellS
      : 0;
    const lateS = working ? Math.max(0, nowS - arrivalsS[working.call]! - dwellS) : 0;
    const { service } = scene.railway.plans[plan]!;
    trains.push({
      destination: signedDestination(service, call, working && working.course.calls.length - 1),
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
  const seen = platformsByRailway.get(railway)!
    .filter(({ position }) => !eye || distance(eye, position) < SEEN_M);
  const workings = new Map<number, Working>();
  for (const { working } of seen.length > 0 ? scene.state.trains : []) {
    if (working) workings.set(working.plan, working);
  }
  return seen.map((platform) => ({
    stop: platform.stop,
    trains: nextTrains(scene, platform, workings),
  }));
}
