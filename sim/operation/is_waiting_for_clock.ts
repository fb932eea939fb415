import { type Operation, planOf } from "./operation.ts";
import { NEVER_TICK } from "./working.ts";

/**
 * Whether trains that all stand may yet be freed by the timetable: one that is in their way has still
 * to set off, or one that they are to couple to has still to appear.
 */
export function isWaitingForClock(scene: Operation): boolean {
  const { state, railway } = scene;
  const isAnyToCome = state.due < railway.appearances.length || state.unplaced !== undefined;
  return state.trains.some(({ nextTick, working, failure }) => {
    if (failure) return false;
    if (!working) return nextTick !== undefined && nextTick > state.tick && nextTick < NEVER_TICK;
    const { joins, joinedBy } = planOf(scene, working);
    return isAnyToCome && (joins >= 0 || joinedBy.length > 0);
  });
}
