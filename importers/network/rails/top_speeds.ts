import type { PlanTrack, TrackPlan } from "../layout/layout.ts";
import type { LineTrain, LineTrains } from "../layout/line_train.ts";

const STEP_KMH = 5;

function topKmh({ maxSpeedMps }: LineTrain): number {
  return STEP_KMH * Math.ceil(Math.round(3.6 * maxSpeedMps) / STEP_KMH);
}

/** That of the fastest train whose course takes a track; on any other track, of the fastest of its mode. */
export function topSpeeds(
  { courses }: TrackPlan,
  trains: LineTrains,
): (track: PlanTrack) => number {
  const byTrack = new Map<string, number>();
  for (const [{ line }, { runs }] of courses) {
    const train = trains.get(line);
    if (!train) continue;
    for (const { track } of runs.flat()) {
      byTrack.set(track, Math.max(byTrack.get(track) ?? 0, topKmh(train)));
    }
  }
  return ({ name, mode }) => {
    const ofMode = [...trains].filter(([line]) => line.mode === mode).map(([, train]) =>
      topKmh(train)
    );
    return byTrack.get(name) ?? (ofMode.length > 0 ? Math.max(...ofMode) : Infinity);
  };
}
