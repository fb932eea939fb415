import { type LegId, oppositeLeg } from "../../packs/mod.ts";
import { NOSE_M } from "../signalling/hold_authority.ts";
import { nearEndM } from "../signalling/meet_train.ts";
import { legLengthM, legPlaceOf } from "../track/path.ts";
import { railNamed } from "../track/rail_named.ts";
import type { CabRefusal } from "./cab_refusal.ts";
import { isActive, type OperatedTrain } from "./operated_train.ts";
import { type Operation, trainNamed } from "./operation.ts";
import { findMoves, type FoundMoves, type MoveSearch } from "./planning/find_moves.ts";
import type { RouteEnd } from "./shunt.ts";

export interface RouteRefusal {
  readonly reason: CabRefusal;
  /** The headcode of the train that it is about. */
  readonly other?: string;
}

type Goal = Omit<MoveSearch, "obstacleOn">;

/** A train that is this near a place is there. */
const THERE_M = 1;

function goalAtTrain(target: OperatedTrain): Goal {
  return {
    goalOn(leg, fromAlongM): number | undefined {
      const alongM = nearEndM(target, leg);
      return alongM < Infinity && alongM > fromAlongM - NOSE_M ? alongM : undefined;
    },
    isSharedOn: () => false,
  };
}

/** A leg, and those that lead to it with no junction between. */
function legsLeadingTo({ railway: { track, junctionAtEnd } }: Operation, last: LegId): Set<LegId> {
  const legs = new Set([last]);
  for (const leg of legs) {
    const behind = track.onward[oppositeLeg(leg)]![0];
    if (behind !== undefined && junctionAtEnd[oppositeLeg(leg)]! < 0) legs.add(oppositeLeg(behind));
  }
  return legs;
}

function goalAtPlace(
  scene: Operation,
  train: OperatedTrain,
  { rail: name, at: atM, direction }: Exclude<RouteEnd, { train: string }>,
): Goal | RouteRefusal {
  const { track } = scene.railway;
  const rail = railNamed(track, name);
  if (rail === undefined || !(atM >= 0 && atM <= track.rails[rail]!.curve.lengthM)) {
    return { reason: "route-nowhere" };
  }
  const lengthM = train.frontM - train.rearM;
  const { leg, alongM } = legPlaceOf(track, { rail, atM }, direction ?? "forward");
  const backAlongM = legLengthM(track, leg) - alongM;
  const goalsM = new Map([
    [leg, alongM],
    [oppositeLeg(leg), backAlongM + (direction ? lengthM : 0)],
  ]);
  const { path: { legs, startsM }, frontM, rearM } = train;
  const isThere = legs.some((own, index) => {
    const goalM = startsM[index]! + (goalsM.get(own) ?? Infinity);
    return goalM < frontM + THERE_M && goalM > (direction ? frontM : rearM) - THERE_M;
  });
  if (isThere) return { reason: "route-here" };
  const shared = direction ? legsLeadingTo(scene, leg) : new Set<LegId>();
  return {
    goalOn(each, fromAlongM): number | undefined {
      const goalM = goalsM.get(each);
      return goalM !== undefined && goalM > fromAlongM ? goalM : undefined;
    },
    isSharedOn: (each) => shared.has(each),
  };
}

function goalOf(scene: Operation, train: OperatedTrain, end: RouteEnd): Goal | RouteRefusal {
  if (!("train" in end)) return goalAtPlace(scene, train, end);
  const target = trainNamed(scene, end.train);
  if (!target) return { reason: "route-nowhere" };
  if (target === train) return { reason: "route-here" };
  if (target.speedMps !== 0) return { reason: "route-onto-moving", other: end.train };
  return goalAtTrain(target);
}

/** The moves that would take a train to the end of a route, round the trains that are going nowhere; or why there are none. */
export function planShunt(
  scene: Operation,
  train: OperatedTrain,
  end: RouteEnd,
): FoundMoves | RouteRefusal {
  const { railway, occupancy } = scene;
  const goal = goalOf(scene, train, end);
  if ("reason" in goal) return goal;
  // Only the state's own trains are ever recorded.
  const leftOn = (leg: LegId): OperatedTrain[] =>
    (occupancy.trainsOn(leg >> 1) as OperatedTrain[]).filter((other) =>
      other !== train && !isActive(other) && !("train" in end && other.headcode === end.train)
    );
  const obstacleOn = (leg: LegId, fromAlongM: number): number =>
    Math.min(
      ...leftOn(leg).map((other) => nearEndM(other, leg))
        .filter((alongM) => alongM > fromAlongM - NOSE_M),
    );
  const found = findMoves(railway, train, { ...goal, obstacleOn });
  if (found) return found;
  const through = findMoves(railway, train, { ...goal, obstacleOn: () => Infinity });
  const [inWay] =
    through?.moves.flatMap(({ route, startsM, fromM }) =>
      route.flatMap((leg, index) =>
        leftOn(leg).filter((other) => startsM[index]! + nearEndM(other, leg) > fromM - NOSE_M)
      )
    ) ?? [];
  return inWay ? { reason: "route-blocked", other: inWay.headcode } : { reason: "route-no-way" };
}
