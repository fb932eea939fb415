/** Under `slowest`, a train that is due first at a junction may be one that is to crawl all the way beyond it. */
import type { ServiceTrain } from "../operated_train.ts";
import type { Operation } from "../operation.ts";
import { passesAt } from "../planning/plan.ts";
import { stageOf } from "../working.ts";
import type { Clash } from "./find_clash.ts";

/** One place, on the route of each train. */
export interface SharedStop {
  readonly ownM: number;
  readonly rivalM: number;
}

/** How far beyond a place on its stage a train next stops. */
function toNextStopM({ railway }: Operation, { working }: ServiceTrain, fromM: number): number {
  const plan = railway.plans[working.plan]!;
  const call = working.course.calls.find(({ stage, atM }, index) =>
    stage === working.stage && atM > fromM && !passesAt(plan, index)
  );
  return (call?.atM ?? Infinity) - fromM;
}

/** For two trains whose ways run into one: where either first stops on that track, or else where they part. */
export function findSharedStop(scene: Operation, { own, rival }: Clash): SharedStop | undefined {
  const isPaced = scene.railway.world.regulation?.slowestMps !== undefined;
  if (!isPaced || own.bid.isAppearing || rival.bid.isAppearing) return undefined;
  const ours = stageOf(own.bid.train.working);
  const theirs = stageOf(rival.bid.train.working);
  const wanted = theirs.route.slice(rival.first, rival.bid.to);
  const joining = ours.route.slice(own.first, own.bid.to).find((leg) => wanted.includes(leg));
  if (joining === undefined) return undefined;

  const first = ours.route.indexOf(joining, own.first);
  const other = theirs.route.indexOf(joining, rival.first);
  let end = first;
  while (end < ours.route.length && ours.route[end] === theirs.route[other + end - first]) end++;
  const fromM = ours.startsM[first]!;
  const otherM = theirs.startsM[other]!;
  const reachM = Math.min(
    ours.startsM[end]! - fromM,
    toNextStopM(scene, own.bid.train, fromM),
    toNextStopM(scene, rival.bid.train, otherM),
  ) - 1;
  return { ownM: fromM + reachM, rivalM: otherM + reachM };
}
