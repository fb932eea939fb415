import { apartM, type PlanPoint } from "../../network/maths/polyline.ts";

/** Each two of the places that are within reach of each other, the nearest first. */
export function nearPairs<Place extends PlanPoint>(
  places: Iterable<Place>,
  reachM: number,
): [Place, Place][] {
  const westFirst = [...places].sort((a, b) => a.x - b.x);
  const pairs: [Place, Place][] = [];
  for (const [index, place] of westFirst.entries()) {
    for (let next = index + 1; (westFirst[next]?.x ?? Infinity) <= place.x + reachM; next++) {
      if (apartM(place, westFirst[next]!) <= reachM) pairs.push([place, westFirst[next]!]);
    }
  }
  return pairs.sort((a, b) => apartM(...a) - apartM(...b));
}
