import type { Stretch } from "../../layout/layout.ts";
import type { LineTrain } from "../../layout/line_train.ts";
import { type PermanentWay, PlanRunningCurve } from "../../layout/running_curve.ts";
import { partOfRun } from "../../layout/stretches.ts";
import type { Span } from "../track/traffic.ts";
import { longestRunS } from "../trips/time_course.ts";
import type { Leg, PlaceRelease } from "./leg.ts";
import type { ContestedPlaces, PlaceId, PlaceSpan } from "./places.ts";

export interface LegGround {
  readonly places: ContestedPlaces;
  readonly way: PermanentWay;
  /** Two tracks may lead `from` one place `to` another, and a train on one overtakes those on the other. */
  queueBetween(from: PlaceId | undefined, to: PlaceId, track: string): number;
}

/** A train on a run. `goneM` says how far it has gone when its front is at a place on that. */
interface Motion {
  readonly train: LineTrain;
  readonly curve: PlanRunningCurve;
  goneM(atM: number): number;
}

interface DraftGate {
  readonly waitM: number;
  readonly needS: number;
  readonly takes: PlaceId[];
  readonly frees: PlaceRelease[];
}

/** How far short of a place a train waits, how far beyond it the rear is when it is free, and how long that takes to tell. */
const SIGNALLED = { shortM: 25, beyondM: 9, junctionS: 10, platformS: 2 };
const ON_SIGHT = { shortM: 10, beyondM: 0, junctionS: 4, platformS: 1 };
/** A train that carries passengers is a little slower than an empty one. */
const LOADED_SHARE = 1.01;
const TOUCHING_M = 0.01;

function marginsOf({ isOnSight }: LineTrain): typeof SIGNALLED {
  return isOnSight ? ON_SIGHT : SIGNALLED;
}

function clearedM({ toM }: PlaceSpan, { train, goneM }: Motion): number {
  return goneM(toM) + train.lengthM + marginsOf(train).beyondM;
}

/** No train waits on a junction, or where others come the opposite way, so the gate before takes what lies beyond. */
function draftGates(
  spots: readonly PlaceSpan[],
  twoWay: readonly Span[],
  motion: Motion,
): DraftGate[] {
  const { train, curve, goneM } = motion;
  const gates: DraftGate[] = [{ waitM: -Infinity, needS: 0, takes: [], frees: [] }];
  const taken = new Set<PlaceId>();
  let noWaitingM = -Infinity;
  for (const spot of spots) {
    const frontM = spot.fromM - marginsOf(train).shortM;
    const waitM = goneM(frontM);
    const needS = curve.timeAtS(waitM) - curve.speedAtMps(waitM) / (2 * train.brakingMps2);
    const isOpposed = twoWay.some(({ fromM, toM }) =>
      fromM < frontM && toM > frontM - train.lengthM
    );
    const isNew = !taken.has(spot.place);
    if (isNew && needS > gates.at(-1)!.needS + 1 && waitM > noWaitingM && !isOpposed) {
      gates.push({ waitM, needS, takes: [], frees: [] });
    }
    if (spot.kind !== "platform") noWaitingM = Math.max(noWaitingM, clearedM(spot, motion));
    if (isNew) gates.at(-1)!.takes.push(spot.place);
    taken.add(spot.place);
  }
  return gates;
}

/** Gives each gate what is left behind after it, and gives back what is left as the train draws in. */
function release(
  spots: readonly PlaceSpan[],
  gates: readonly DraftGate[],
  motion: Motion,
): PlaceRelease[] {
  const { train, curve } = motion;
  const { platformS, junctionS } = marginsOf(train);
  const last: PlaceRelease[] = [];
  for (const [place, passages] of Map.groupBy(spots, ({ place }) => place)) {
    const spot = passages.at(-1)!;
    if (spot.kind !== "junction" && spot.toM >= curve.lengthM - TOUCHING_M) continue;
    const clearM = clearedM(spot, motion);
    const clearS = curve.timeAtS(clearM) + (spot.kind === "platform" ? platformS : junctionS);
    const gate = gates.findLast(({ waitM, takes }) => takes.includes(place) || waitM < clearM)!;
    // A train that has time in hand is slow to get there.
    if (gate === gates.at(-1) && spot.fromM > 0 && clearM > curve.lengthM / 2) {
      last.push({ place, afterS: clearS - curve.totalS });
    } else gate.frees.push({ place, afterS: clearS - gate.needS });
  }
  return last;
}

/** `marksM` are how far the train's front is beyond the middles of its two platforms. */
export function makeLeg(
  { places, way, queueBetween }: LegGround,
  run: readonly Stretch[],
  marksM: readonly number[],
  train: LineTrain,
): Omit<Leg, "claims"> {
  const curve = new PlanRunningCurve(run, train, way);
  const { lengthM, totalS } = curve;
  const goneM = (atM: number): number => atM - marksM[atM < lengthM / 2 ? 0 : 1]!;
  const motion = { train, curve, goneM };
  const spots = places.along(run);
  const drafts = draftGates(spots, places.twoWayAlong(run), motion);
  const freesLast = release(spots, drafts, motion);
  const [from, ...passed] = spots.filter(({ kind }) => kind === "platform");
  const platforms = passed.map(({ place, toM }) => ({
    place,
    share: toM < lengthM ? curve.timeAtS(toM) / totalS : 1,
  }));
  const trackBefore = (place: PlaceId): string => {
    const { fromM } = spots.find((spot) => spot.place === place)!;
    return (partOfRun(run, 0, fromM - marginsOf(train).shortM).at(-1) ?? run[0]!).track;
  };
  const gates = drafts.map(({ needS, takes, frees }, index) => {
    const later = drafts.slice(index).flatMap((gate) => gate.takes);
    const queue = index > 0
      ? queueBetween(drafts[index - 1]!.takes.at(-1), takes[0]!, trackBefore(takes[0]!))
      : -1;
    const toward = platforms.find(({ place }) => later.includes(place))?.place;
    return { needS, takes, frees, queue, toward };
  });
  const under = spots.filter(({ kind, fromM }) => kind !== "junction" && fromM <= TOUCHING_M);
  const runS = LOADED_SHARE * totalS;
  return {
    from: from!.place,
    platforms,
    runS,
    longestS: Math.max(runS, longestRunS(lengthM)),
    gates,
    freesLast,
    standsOn: under.map(({ place }) => place),
  };
}
