/** Where no signal guards a platform, a train stops short of it so that one that was due there first can appear. */
import { PathSweep } from "../../track/path_sweep.ts";
import { heldQueuesOf } from "../held_queues.ts";
import type { OperatedTrain, ServiceTrain } from "../operated_train.ts";
import { type Operation, timeS } from "../operation.ts";
import { awaitsPortion, stageOf } from "../working.ts";
import { bookedAtS } from "./booked_times.ts";
import { imagineTrain } from "./imagine_train.ts";
import { noteTurn, renewTurn } from "./turns.ts";
import { HELD_PATIENCE_S } from "./weigh_rival.ts";

/** It begins to stop only if it can do so at this rate. */
const GENTLE_MPS2 = 0.5;

interface Room {
  readonly rival: ServiceTrain;
  /** Where its rear would be, on the route of the train that is coming. */
  readonly rearM: number;
}

/** The nearest place ahead, on track that the train may run over, at which another has long waited to appear. */
function findRoom(scene: Operation, train: ServiceTrain): Room | undefined {
  const { working, authority, frontM, speedMps } = train;
  const { route, startsM } = stageOf(working);
  const queues = heldQueuesOf(scene);
  const stoppingM = train.auto.room ? 0 : (speedMps * speedMps) / (2 * GENTLE_MPS2);
  let nearest: Room | undefined;
  for (let index = authority.releasedTo; index < authority.lockedTo && !nearest; index++) {
    if (!queues.isAnyOn(route[index]! >> 1)) continue;
    for (const plan of queues.firstOn(route[index]! >> 1)) {
      const { service: { appearS }, course: { stages: [stage] }, stock } = scene.railway
        .plans[plan]!;
      const theirs = stage!.route.indexOf(route[index]!);
      if (theirs < 0 || timeS(scene) < appearS + HELD_PATIENCE_S) continue;
      const rearM = startsM[index]! + stage!.startM - stage!.startsM[theirs]! -
        stock.formation.lengthM;
      if (rearM < frontM + stoppingM + 1 || rearM > (nearest?.rearM ?? Infinity)) continue;
      if (appearS < bookedAtS(scene.railway, working, rearM)) {
        nearest = { rival: imagineTrain(scene, plan), rearM };
      }
    }
  }
  return nearest;
}

/** By a train that will leave of itself. */
function isPlaceTaken({ occupancy }: Operation, rival: ServiceTrain): boolean {
  const under = Object.assign(new PathSweep(), { fromM: rival.rearM - 1, toM: rival.frontM + 1 });
  // Only the state's own trains are ever recorded.
  const other = occupancy.firstTrain(rival, under) as OperatedTrain | undefined;
  return other !== undefined && other.working !== null && !awaitsPortion(other.working) &&
    !other.auto.isBlocked;
}

/** Where on its route a train must take another to be standing, which is `Infinity` if nowhere. */
export function roomToLeaveM(scene: Operation, train: ServiceTrain): number {
  const { auto, speedMps, working } = train;
  const room = scene.state.held.length > 0 ? findRoom(scene, train) : undefined;
  if (!room) {
    if (!auto.room) return Infinity;
    noteTurn(working, auto.room, auto.room.askedTick);
    delete auto.room;
    return Infinity;
  }
  const { rival, rearM } = room;
  if (auto.room?.isOver && auto.room.rival === rival.headcode) return Infinity;
  // A train in the platform keeps this one out too, so there is nothing to lose by waiting for it to go.
  const isComing = speedMps > 0 || isPlaceTaken(scene, rival);
  auto.room = renewTurn(auto.room, scene.state.tick, rival.headcode, isComing);
  return auto.room.isOver ? Infinity : rearM;
}
