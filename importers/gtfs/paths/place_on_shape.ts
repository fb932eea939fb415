/** Finds where along its shape a trip makes each call. */
import { apartM, type Nearest, type PlanPoint, Polyline } from "../../network/maths/polyline.ts";
import { median, sum } from "../../network/maths/statistics.ts";

export interface ShapePlaces {
  /** In the direction of travel. */
  readonly shape: Polyline;
  readonly places: readonly Nearest[];
}

const STEP_M = 30;
const MOST_STEPS = 10_000;
/** A stop that is further off than this has no more say in where the others go. */
const FURTHEST_M = 800;
/** An end of a shape that is this far from the rest, and many times the usual step, is a wrong point. */
const ASTRAY_M = 15_000;
const ON_STOP_M = 20;

/** Without the points that are far from both those beside them. */
export function shapeOf(given: readonly PlanPoint[]): Polyline {
  const { points } = new Polyline(given);
  const usualM = median(points.slice(1).map((point, index) => apartM(points[index]!, point)));
  const leapM = Math.max(ASTRAY_M, 10 * usualM);
  const kept = points.filter((point, index) =>
    [points[index - 1], points[index + 1]].some((next) => next && apartM(point, next) < leapM)
  );
  return new Polyline(kept.length > 1 ? kept : points);
}

/** The places, in order, that are nearest to the stops in all; so a shape may pass a stop twice. */
function placesInOrder(shape: Polyline, stops: readonly PlanPoint[]): Nearest[] {
  const stepsM = shape.stepsM(Math.max(STEP_M, shape.lengthM / MOST_STEPS));
  const samples = stepsM.map((atM) => shape.at(atM));
  let before = new Float64Array(samples.length);
  const totals = stops.map((stop) => {
    const total = new Float64Array(samples.length);
    let least = Infinity;
    for (let step = 0; step < samples.length; step++) {
      const awayM = apartM(samples[step]!, stop);
      least = Math.min(least, before[step]!);
      total[step] = least + Math.min(awayM, FURTHEST_M + awayM / 1e3);
    }
    return before = total;
  });
  const places: Nearest[] = [];
  let step = samples.length - 1;
  for (let index = stops.length - 1; index >= 0; index--) {
    const total = totals[index]!;
    for (let earlier = step - 1; earlier >= 0; earlier--) {
      if (total[earlier]! < total[step]!) step = earlier;
    }
    places.push(shape.nearest(stops[index]!, stepsM[step - 1] ?? 0, stepsM[step + 1]));
  }
  return places.reverse();
}

/** A shape with no more points than joins the stops says nothing of the track, and is not used. */
export function placeOnShape(
  shape: Polyline,
  stops: readonly PlanPoint[],
): ShapePlaces | undefined {
  if (shape.points.every((point) => stops.some((stop) => apartM(stop, point) < ON_STOP_M))) {
    return undefined;
  }
  const costOf = (places: readonly Nearest[]): number =>
    sum(places.map(({ awayM }) => Math.min(awayM, FURTHEST_M)));
  const places = placesInOrder(shape, stops);
  if (places.every(({ awayM }) => awayM < 2 * STEP_M)) return { shape, places };
  // Some feeds give both directions one shape.
  const reversed = shape.reversed();
  const back = placesInOrder(reversed, stops);
  return costOf(back) < costOf(places) - STEP_M
    ? { shape: reversed, places: back }
    : { shape, places };
}
