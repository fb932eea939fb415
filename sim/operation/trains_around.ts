/** On a busy railway, each train is foreseen only with those that it could soon meet. */
import { legIndexAt } from "../track/path.ts";
import type { OperatedTrain } from "./operated_train.ts";
import type { Operation } from "./operation.ts";
import { outlookOf } from "./outlook.ts";

/** With more trains than this in the world it is *busy*: what would take them all in looks only nearby. */
const MOST_QUIET_TRAINS = 48;
/** A queue is followed no further once this many trains have been found. */
const MOST_FOLLOWED = 48;

export function isBusy({ state }: Pick<Operation, "state">): boolean {
  return state.trains.length > MOST_QUIET_TRAINS;
}

/**
 * The others near a train, in the order of their ids. One that is kept waiting brings in those near it
 * too, so a queue is followed to its head, and a ring that is filling is seen whole.
 */
export function trainsAround(scene: Operation, train: OperatedTrain): OperatedTrain[] {
  const { neighbourhoods } = outlookOf(scene);
  const found = new Set([train]);
  for (const centre of found) {
    if (centre !== train && (!centre.auto.isBlocked || found.size > MOST_FOLLOWED)) continue;
    const { path, frontM } = centre;
    const sections = neighbourhoods.sectionsAround(path.legs[legIndexAt(path, frontM)]! >> 1);
    for (let index = 0; index < sections.length; index++) {
      // Only the state's own trains are ever recorded.
      const there = scene.occupancy.trainsOn(sections[index]!) as readonly OperatedTrain[];
      for (let place = 0; place < there.length; place++) found.add(there[place]!);
    }
  }
  found.delete(train);
  return [...found].sort((a, b) => a.id - b.id);
}
