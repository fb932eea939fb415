import type { Layout, Stretch } from "../layout/layout.ts";
import type { PlanPoint } from "../maths/polyline.ts";

const STEP_M = 25;
/** Track within about this distance of track that has been counted is the same route. */
const CELL_M = 30;

function cellOf({ x, z }: PlanPoint, east = 0, south = 0): string {
  return `${Math.floor(x / CELL_M) + east} ${Math.floor(z / CELL_M) + south}`;
}

/** The length of the railway as a passenger would give it: tracks that lie side by side count once. */
export function routeLengthM({ tracks, courses }: Layout): number {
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
  let totalM = 0;
  for (const { runs } of courses.values()) {
    // A run is weighed against those before the last, whose end it would otherwise count as its own start.
    let last: PlanPoint[] = [];
    const settle = (): void => {
      for (const point of last) {
        for (const east of [-1, 0, 1]) {
          for (const south of [-1, 0, 1]) counted.add(cellOf(point, east, south));
        }
      }
    };
    for (const run of runs) {
      const key = JSON.stringify(run);
      const places = seen.has(key) ? [] : run.flatMap(placesOn);
      seen.add(key);
      for (const { point, lengthM } of places) if (!counted.has(cellOf(point))) totalM += lengthM;
      settle();
      last = places.map(({ point }) => point);
    }
    settle();
  }
  return totalM;
}
