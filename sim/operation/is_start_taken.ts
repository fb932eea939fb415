/** A quick look at whether a held train has anywhere to appear, which saves making it and finding its way each second. */
import { oppositeLeg } from "../../packs/mod.ts";
import { legLengthM, type LegPlace, legPlaceOf } from "../track/path.ts";
import { PathSweep } from "../track/path_sweep.ts";
import type { OperatedRailway, Operation } from "./operation.ts";
import type { Course, Plan } from "./planning/plan.ts";

/** A stop this near the start of its leg may be stood at with none of that leg held. */
const ON_LEG_M = 1;

/** It only saves work. The runs of a repeated service share a course. */
const known = new WeakMap<Course, readonly LegPlace[]>();

/** The stops of a plan's first call from which its train could run it, and the one that it is planned from. */
function startsOf({ track, planner }: OperatedRailway, plan: Plan): readonly LegPlace[] {
  const { service: { calls }, stock, course } = plan;
  const first = calls[0]!;
  const found = known.get(course) ??
    first.stops.filter((stop, index) =>
      index === course.calls[0]!.stop ||
      typeof planner.plan(calls.with(0, { ...first, stops: [stop] }), stock.formation) !== "number"
    ).map((stop) => legPlaceOf(track, stop, stop.direction));
  known.set(course, found);
  return found;
}

const under = new PathSweep();

function isTaken(scene: Operation, { leg, alongM }: LegPlace, lengthM: number): boolean {
  const { railway, bookings, occupancy } = scene;
  if (alongM < ON_LEG_M) return false;
  if (bookings.claims[oppositeLeg(leg)]! > 0) return true;
  if (railway.isGuarded[leg] && bookings.locks[leg]! > 0) return true;
  under.fromM = alongM - lengthM;
  under.toM = alongM;
  const path = { firstIndex: 0, legs: [leg], startsM: [0, legLengthM(railway.track, leg)] };
  return occupancy.firstTrain({ path }, under) !== undefined;
}

/** True only if the train surely cannot appear. */
export function isStartTaken(scene: Operation, planIndex: number): boolean {
  const plan = scene.railway.plans[planIndex]!;
  const starts = startsOf(scene.railway, plan);
  const { lengthM } = plan.stock.formation;
  return starts.length > 0 && starts.every((place) => isTaken(scene, place, lengthM));
}
