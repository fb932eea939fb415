import { type LegId, type RailPlace, type Track } from "../../packs/mod.ts";
import { legIndexAt, legPlaceOf, type Path } from "./path.ts";

/** How far along each leg its buffer stops stand. */
export type BufferStops = ReadonlyMap<LegId, readonly number[]>;

export function indexBufferStops(track: Track, buffers: readonly RailPlace[]): BufferStops {
  const places = buffers.flatMap((
    buffer,
  ) => [legPlaceOf(track, buffer, "forward"), legPlaceOf(track, buffer, "backward")]);
  const byLeg = Map.groupBy(places, ({ leg }) => leg);
  return new Map(byLeg.entries().map(([leg, onLeg]) => [leg, onLeg.map(({ alongM }) => alongM)]));
}

/** A train that rests against a buffer is at it only to within rounding. */
const TOUCHING_M = 1e-6;

/** How far an end of a train gets of the `moveM` that it wants, forwards or back, from `fromM`. */
export function moveUntilBufferM(
  buffers: BufferStops,
  path: Path,
  fromM: number,
  moveM: number,
): number {
  const way = Math.sign(moveM);
  let freeM = Math.abs(moveM);
  const last = legIndexAt(path, Math.max(fromM, fromM + moveM) + TOUCHING_M);
  for (
    let index = legIndexAt(path, Math.min(fromM, fromM + moveM) - TOUCHING_M);
    index <= last;
    index++
  ) {
    const onLeg = buffers.get(path.legs[index]!);
    if (!onLeg) continue;
    for (const alongM of onLeg) {
      const aheadM = (path.startsM[index]! + alongM - fromM) * way;
      if (aheadM >= -TOUCHING_M) freeM = Math.min(freeM, Math.max(0, aheadM));
    }
  }
  return freeM * way;
}

/** Whether a buffer stands between two distances along a leg, and not merely at one of them. */
export function hasBufferBetween(
  buffers: BufferStops,
  leg: LegId,
  fromM: number,
  toM: number,
): boolean {
  return buffers.get(leg)?.some((alongM) =>
    alongM > fromM + TOUCHING_M && alongM < toM - TOUCHING_M
  ) ?? false;
}
