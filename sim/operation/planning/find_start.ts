/** How a train that is in the world sets about a service. */
import {
  isBackward,
  type LegId,
  oppositeLeg,
  sectionOf,
  type Stop,
  type Track,
} from "../../../packs/mod.ts";
import { legLengthM, type LegPlace, legPlaceOf, type PathSpan } from "../../track/path.ts";
import { arrivalPlaces } from "../../track/shortest_way.ts";
import type { Formation } from "../../train/formation.ts";
import { berthOf } from "./berth_of.ts";
import { type Berth, type CourseOptions, standAt } from "./choose_stops.ts";
import type { CoursePlanner } from "./course_planner.ts";
import { findTurnings, type ShuntingGround, TURNING_M } from "./find_turnings.ts";
import { type Course, courseLengthM, type RoutedCall } from "./plan.ts";
import { facingOf, standOf } from "./spans.ts";

export interface Wayfinding extends ShuntingGround {
  readonly planner: CoursePlanner;
}

/** How a train goes on as a service. */
export interface Succession {
  readonly course: Course;
  readonly start: Berth;
  /** It changes ends before the course begins. */
  readonly isReversing: boolean;
  /** The call at which it begins, if that is not the first. */
  readonly call?: number;
}

export interface Setting extends Pick<CourseOptions, "weightOf"> {
  readonly calls: readonly RoutedCall[];
  readonly formation: Formation;
  readonly span: PathSpan;
}

/** A train that has come to a station stands at a stop that is this near. */
const AT_STOP_M = 50;
/** Any other does so only if the mark is under it, or this near one of its ends. */
const AT_MARK_M = 15;

/** Which of a call's stops a train stands at, facing its way; or −1. */
export function stopAt(track: Track, { stops }: RoutedCall, { legs, place }: Berth): number {
  const front = track.sections[place.leg >> 1]!;
  const atM = place.leg % 2 === 0 ? front.fromM + place.alongM : front.toM - place.alongM;
  return stops.findIndex((stop) => {
    const { leg } = legPlaceOf(track, stop, stop.direction);
    return legs.includes(leg) ||
      (stop.rail === front.rail && leg % 2 === place.leg % 2 &&
        Math.abs(stop.atM - atM) < AT_STOP_M);
  });
}

/** For a train that is at the first call: facing as a stop there does if it can, or else the shorter way. */
export function startInPlace(
  { track, planner }: Wayfinding,
  { calls, formation, span, weightOf }: Setting,
): Succession | undefined {
  const options = [false, true].flatMap((isReversing): Succession[] => {
    const start = berthOf(span, isReversing);
    const found = planner.plan(calls, formation, { start, weightOf });
    if (typeof found === "number") return [];
    const first = { ...found.calls[0]!, stop: stopAt(track, calls[0]!, start) };
    const course = { stages: found.stages, calls: found.calls.with(0, first) };
    return [{ isReversing, start, course }];
  });
  const costOf = ({ course }: Succession): number =>
    courseLengthM(course) + (course.calls[0]!.stop < 0 ? 1e9 : 0);
  return options.sort((a, b) => costOf(a) - costOf(b))[0];
}

/** A place where nothing is done but stopping. */
export function markAt(track: Track, { leg, alongM }: LegPlace): Stop {
  const { rail, fromM, toM } = sectionOf(track, leg);
  return isBackward(leg)
    ? { rail, atM: toM - alongM, direction: "backward", side: "none" }
    : { rail, atM: fromM + alongM, direction: "forward", side: "none" };
}

/** One way to come to a stop. */
interface Goal {
  readonly stop: number;
  readonly place: LegPlace;
  /** The train runs through the platform the other way, and stops with its rear at the mark. */
  readonly isFromBeyond: boolean;
}

function goalsOf(
  { track, buffers }: Wayfinding,
  { calls, formation }: Omit<Setting, "span">,
): Goal[] {
  return calls[0]!.stops.flatMap((mark, stop) =>
    arrivalPlaces(track, legPlaceOf(track, mark, mark.direction)).flatMap((place): Goal[] => {
      const direct = { stop, place, isFromBeyond: false };
      const berth = standAt(track, buffers, place, formation);
      if (!berth) return [direct];
      const last = berth.legs[0]!;
      const rearM = Math.max(0, standOf(track, berth).frontM - formation.lengthM);
      const rear = { leg: oppositeLeg(last), alongM: legLengthM(track, last) - rearM };
      return [direct, { stop, place: rear, isFromBeyond: true }];
    })
  );
}

/** The course by some turnings to a goal, and on through the calls. `isTurning` has it change ends at that goal. */
function courseBy(
  { track, planner }: Wayfinding,
  { calls, formation, weightOf }: Omit<Setting, "span">,
  start: Berth,
  turnings: readonly LegPlace[],
  { stop, place, isFromBeyond }: Goal,
  isTurning: boolean,
): Course | undefined {
  const first = calls[0]!;
  const halt = (at: LegPlace, reverse: boolean): RoutedCall => ({
    ...first,
    stops: [markAt(track, at)],
    reverse,
    growsM: undefined,
  });
  const empty = [halt(start.place, false), ...turnings.map((turning) => halt(turning, true))];
  const isTurnedFirst = isFromBeyond && isTurning;
  const growsM: RoutedCall["growsM"] = isTurnedFirst && first.growsM
    ? [0, first.growsM[0] + first.growsM[1]]
    : first.growsM;
  const found = planner.plan(
    [...empty, { ...halt(place, isTurning), growsM }, ...calls.slice(1)],
    formation,
    { start, weightOf },
  );
  if (typeof found === "number") return undefined;

  const ends = found.calls.slice(1, empty.length + Number(isTurnedFirst));
  const stages = found.stages.map((stage, index) =>
    ends[index] ? { ...stage, endM: ends[index].atM } : stage
  );
  const arrival = found.calls[empty.length]!;
  const there = isTurnedFirst
    ? { stop, stage: arrival.stage + 1, atM: stages[arrival.stage + 1]!.startM }
    : { stop: isFromBeyond ? -1 : stop };
  // The braking of the first call serves all the way there.
  const braking = found.calls.slice(1, empty.length + 1).map((call) => call.braking)
    .reduce((a, b) => b.forLimitsMps2 < a.forLimitsMps2 ? b : a);
  const weakest = ends.length > 0 ? { ...braking, forStopMps2: braking.forLimitsMps2 } : braking;
  return {
    stages,
    calls: [{ ...arrival, ...there, braking: weakest }, ...found.calls.slice(empty.length + 1)],
  };
}

/** The best of some courses: the shortest in all, with as few changes of ends as will do. */
function cheapest<Option extends { readonly course: Course }>(
  track: Track,
  options: readonly Option[],
  weightOf: CourseOptions["weightOf"] = () => 1,
): Option | undefined {
  const extraM = (leg: LegId): number => (weightOf(leg) - 1) * legLengthM(track, leg);
  const costOf = ({ course }: Option): number =>
    courseLengthM(course) +
    TURNING_M * (course.stages.length + (course.calls[0]!.stop < 0 ? 0.5 : 0)) +
    course.stages.flatMap(({ route }) => route).reduce((sum, leg) => sum + extraM(leg), 0);
  return options.toSorted((a, b) => costOf(a) - costOf(b))[0];
}

/** The course of a train that sets off empty the way that it faces, to the first call and on. */
export function courseByFirstCall(
  ground: Wayfinding,
  setting: Omit<Setting, "span">,
  start: Berth,
): Course | undefined {
  const { formation: { lengthM }, weightOf } = setting;
  const goals = goalsOf(ground, setting);
  const ways = findTurnings(ground, start, lengthM, goals.map(({ place }) => place), weightOf);
  const options = goals.flatMap((goal, index) =>
    [false, true].flatMap((isTurning) => {
      const course = ways[index] && courseBy(ground, setting, start, ways[index], goal, isTurning);
      return course ? { course } : [];
    })
  );
  return cheapest(ground.track, options, weightOf)?.course;
}

function startEmpty(ground: Wayfinding, setting: Setting): Succession | undefined {
  const options = [false, true].flatMap((isReversing) => {
    const start = berthOf(setting.span, isReversing);
    const course = courseByFirstCall(ground, setting, start);
    return course ? { course, start, isReversing } : [];
  });
  return cheapest(ground.track, options, setting.weightOf);
}

/** Whether a train stands in the platform of one of a call's stops. */
function standsAtCall(track: Track, { stops }: RoutedCall, span: PathSpan): boolean {
  return stops.some((stop) => facingOf(track, span, stop, AT_MARK_M));
}

/** For a train that may be anywhere. If it `isThere`, it has just come to the first call's station. */
export function startFromAnywhere(
  ground: Wayfinding,
  setting: Setting,
  isThere: boolean,
): Succession | undefined {
  const isInPlace = isThere || standsAtCall(ground.track, setting.calls[0]!, setting.span);
  return (isInPlace ? startInPlace(ground, setting) : undefined) ?? startEmpty(ground, setting);
}
