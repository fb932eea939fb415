/** Sets when a train leaves the call that it is at: sooner if it is late, and later if the one behind it is. */
import type { Regulation } from "../../../packs/mod.ts";
import { callingUntil, isMadeUpAt } from "../follow_calls.ts";
import type { ServiceTrain } from "../operated_train.ts";
import { type Operation, planOf } from "../operation.ts";
import { goesStraightOn } from "../planning/plan.ts";
import { isCutShort } from "../planning/take_up_short.ts";
import { noteRegulated, type Regulated } from "../regulated.ts";
import type { Working } from "../working.ts";
import { bookedCallsOf } from "./booked_times.ts";
import { leewayS, serviceLatenessS } from "./lateness.ts";
import { departureOf } from "./neighbours.ts";

/** Where trains are further apart than this, passengers come for the timetable, and a held train only makes them late. */
const FREQUENT_S = 600;
/** A gap is evened out once it is this much longer than booked. */
const NOTICED_GAP_S = 30;
/** For the doors, which stay open through a layover, to be shut in time. */
const CLOSING_S = 8;
/** A smaller change to a dwell is not made. */
const LEAST_CHANGE_S = 1;

/** The lateness at which a train is midway between its neighbours, and the follower that calls for it. */
interface Spacing {
  readonly lateS: number;
  readonly follower: string;
}

function findSpacing(
  scene: Operation,
  { mostHoldS }: Regulation,
  { plan, call }: Working,
  ownLateS: number,
): Spacing | undefined {
  const departure = mostHoldS > 0 ? departureOf(scene.railway, plan, call) : undefined;
  const { leader, follower } = departure ?? {};
  if (!follower || follower.departS - departure!.departS > FREQUENT_S) return undefined;
  const followerS = serviceLatenessS(scene, follower.plan);
  if (followerS < ownLateS + NOTICED_GAP_S) return undefined;
  const leaderS = leader ? serviceLatenessS(scene, leader.plan) : 0;
  return {
    lateS: Math.min(mostHoldS, followerS, (leaderS + followerS) / 2),
    follower: scene.railway.plans[follower.plan]!.service.name,
  };
}

/** What was last decided for this call takes the place of what was decided before. */
function renote(working: Working, arrivalS: number, regulated: Regulated | undefined): void {
  const index =
    working.regulated?.findLastIndex(({ kind, atS }) =>
      (kind === "held" || kind === "cut-dwell") && atS >= arrivalS
    ) ?? -1;
  if (index >= 0) working.regulated!.splice(index, 1);
  if (regulated) noteRegulated(working, regulated);
  else if (working.regulated?.length === 0) delete working.regulated;
}

/** `usualS` is when the train would leave with no regulation. Gives the lateness that it is to keep to from here. */
export function regulateDwell(
  scene: Operation,
  rules: Regulation,
  train: ServiceTrain,
  usualS: number,
): number {
  const { railway } = scene;
  const { working } = train;
  const { call, course, stops } = working;
  const plan = planOf(scene, working);
  const { station, dwellS, reverse, departS = -Infinity } = plan.service.calls[call]!;
  const booked = bookedCallsOf(railway, plan)[call]!;
  const { arrivalS } = stops.at(-1)!;
  const isLast = call === course.calls.length - 1;
  const next = railway.plans[plan.next];
  if (isMadeUpAt(plan, call) || (isLast && !goesStraightOn(plan))) return 0;

  if (isLast && isCutShort(plan, course)) {
    working.progress = callingUntil(usualS);
    return 0;
  }

  const leastS = Math.min(dwellS, isLast || reverse ? rules.leastLayoverS : rules.leastDwellS);
  const soonestS = Math.min(
    usualS,
    Math.max(arrivalS + leastS, stops.length === 1 ? booked.departS : departS),
  );
  const ownLateS = Math.max(0, arrivalS - booked.departS, soonestS - booked.departS);
  const spacing = isLast ? undefined : findSpacing(scene, rules, working, ownLateS);
  const wantedS = isLast
    ? next!.service.departS - CLOSING_S
    : booked.departS + (spacing?.lateS ?? leewayS(booked));

  const fromS = Math.max(usualS, arrivalS);
  const cutToS = Math.max(soonestS, wantedS);
  if (spacing && wantedS >= fromS + LEAST_CHANGE_S) {
    working.progress = callingUntil(wantedS);
    const { follower } = spacing;
    renote(working, arrivalS, {
      kind: "held",
      atS: fromS,
      forS: wantedS - fromS,
      station,
      follower,
    });
  } else if (cutToS <= usualS - LEAST_CHANGE_S) {
    working.progress = callingUntil(cutToS);
    renote(working, arrivalS, { kind: "cut-dwell", atS: cutToS, byS: usualS - cutToS, station });
  } else {
    working.progress = callingUntil(usualS);
    renote(working, arrivalS, undefined);
  }
  return spacing?.lateS ?? 0;
}
