/** Where cars can be parted, and which can be coupled. */
import type { Car, Vehicle } from "./train.ts";

/** Two bogies this near each other are one, which both cars share. */
const SAME_PIVOT_M = 0.001;

/** Towards the front of its train (1), or the rear (−1). */
type End = 1 | -1;

function isHungAt({ vehicle: { hung }, reversed }: Car, end: End): boolean {
  return (end > 0) !== reversed ? hung.front : hung.rear;
}

/** From one end of a car to the nearest of its bogies. */
function overhangM({ vehicle: { lengthM, bogies }, reversed }: Car, end: End): number {
  const way = reversed ? -end : end;
  return lengthM / 2 - Math.max(...bogies.map(({ offsetM }) => offsetM * way));
}

/** Whether two neighbours are joined by couplers, and not by a shared bogie or an articulation. */
export function canPart(ahead: Car, behind: Car): boolean {
  return !isHungAt(ahead, -1) && !isHungAt(behind, 1) &&
    overhangM(ahead, -1) + overhangM(behind, 1) >= SAME_PIVOT_M;
}

/** A coupler that declares no type fits any. */
export function canCouple({ coupler: one }: Vehicle, { coupler: other }: Vehicle): boolean {
  return one?.type === undefined || other?.type === undefined || one.type === other.type;
}

/** Whether a car has a cab that looks towards one end of its train. */
export function hasCabFacing(
  { vehicle: { cab }, reversed }: Pick<Car, "vehicle" | "reversed">,
  end: End,
): boolean {
  return cab !== undefined && (cab.isAtBothEnds || (end > 0) !== reversed);
}
