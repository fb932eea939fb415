/** What becomes of the services of two trains that couple. */
import { coupleTrains } from "./couple_trains.ts";
import { isJoining } from "./is_joining.ts";
import { isInService, type OperatedTrain, type ServiceTrain } from "./operated_train.ts";
import { type Operation, planOf, timeS } from "./operation.ts";
import { arrive } from "./follow_calls.ts";
import { planAgain } from "./make_up_train.ts";
import { isMeeting } from "./train_to_join.ts";
import { nextStopIndex } from "./next_stop_index.ts";
import { awaitsPortion } from "./working.ts";

/** The train that two go on as: the one that a timetable joins, else one that is driven by hand, else the one that moved. */
function survivorOf(
  scene: Operation,
  moving: OperatedTrain,
  other: OperatedTrain,
): OperatedTrain {
  if (other.failure || isJoining(scene, other, moving)) return moving;
  if (isJoining(scene, moving, other)) return other;
  return moving.driver === "automatic" && other.driver !== "automatic" ? other : moving;
}

/** Both have come to the call where they join, if one of them is there. */
function arriveTogether(scene: Operation, joiner: ServiceTrain, joined: ServiceTrain): void {
  const isThere = awaitsPortion(joiner.working) || awaitsPortion(joined.working);
  for (const train of isThere ? [joiner, joined] : [joiner]) {
    const { working } = train;
    if (awaitsPortion(working)) continue;
    for (const stop of working.stops) stop.departureS ??= timeS(scene);
    working.call = nextStopIndex(planOf(scene, working), working, scene.state.tick);
    arrive(scene, train, 0);
  }
  joiner.working.stops.at(-1)!.departureS = timeS(scene);
}

/** One train has touched another gently, and their couplers fit. */
export function meetTrains(scene: Operation, moving: OperatedTrain, other: OperatedTrain): void {
  const survivor = survivorOf(scene, moving, other);
  const taken = survivor === moving ? other : moving;
  const isPlanned = isInService(taken) && isInService(survivor) && !taken.failure &&
    isMeeting(scene, taken, survivor);
  if (isPlanned) arriveTogether(scene, taken, survivor);
  coupleTrains(scene, moving, other, survivor);
  if (isPlanned) planAgain(scene, survivor);
}
