import type { Stretch, TrackPlan } from "../layout/layout.ts";
import type { PlanPoint } from "../maths/polyline.ts";

const STEP_M = 25;
/** Track within about this distance of track that has been counted is the same route. */
const CELL_M = 30;
/** So many steps reach beyond the cells round a place. */
const END_STEPS = 3;

function cellOf({ x, z }: PlanPoint, east = 0, south = 0): string {
  return `${Math.floor(x / CELL_M) + east} ${Math.floor(z / CELL_M) + south}`;
}

/** The length of the railway as a passenger would give it: tracks that lie side by side count once. */
export function routeLengthM({ tracks, courses }: TrackPlan): number {
  const counted = new Set<string>();
  const seen = new Set<string>();
  const placesOn = ({ track, fromM, toM }: Stretch): { point: PlanPoint; lengthM: number }[] => {
    const count = Math.ceil(Math.abs(toM - fromM) / STEP_M);
    const stepM = (toM - fromM) / count;
    return Array.from({ length: count }, (_, step) => ({
      point: tracks.get(track)!.line.at(fromM + (step + 0.5) * stepM),
      lengthM: Math.abs(stepM),
    }));
  };
  const settle = (points: readonly PlanPoint[]): void => {
    for (const point of points) {
      for (const east of [-1, 0, 1]) {
        for (const south of [-1, 0, 1]) counted.add(cellOf(point, east, south));
      }
    }
  };
  let totalM = 0;
  for (const { runs } of courses.values()) {
    // A run's end is not counted at once, or the next would take its own start for counted.
    let end: PlanPoint[] = [];
    for (const run of runs) {
      const key = JSON.stringify(run);
      const places = seen.has(key) ? [] : run.flatMap(placesOn);
      seen.add(key);
      for (const { point, lengthM } of places) if (!counted.has(cellOf(point))) totalM += lengthM;
      const points = places.map(({ point }) => point);
      settle([...end, ...points.slice(0, -END_STEPS)]);
      end = points.slice(-END_STEPS);
    }
    settle(end);
  }
  return totalM;
}
