/** Says what of the track is the shapes' and what is guessed, and where it leaves them. */
import { joined, type Message, msg } from "../../../packs/mod.ts";
import type { TrackPlan } from "../layout/layout.ts";
import { movedBy, type PlanPoint } from "../maths/polyline.ts";
import { median, quantile } from "../maths/statistics.ts";
import type { Line, Notes } from "../survey/survey.ts";
import type { Run, TrackLane } from "./lanes/lane.ts";
import { poseOf } from "./spacing/encounters.ts";
import { POST_M } from "./trace/spines.ts";

/** It is told where the middle of a railway is further than this from its shape. */
const ASTRAY_M = 5;
const SEARCH_M = 250;

function labelsOf(lines: Iterable<Line>): Message {
  return joined([...new Set(lines)].map(({ label }) => label).sort(), ", ");
}

function rounded(lengthM: number): number {
  return Math.round(10 * lengthM) / 10;
}

function kilometresOf(lanes: number): number {
  return rounded(lanes * POST_M / 1000);
}

/** From each lane to the shape of the first leg that takes it. Notes the hops that stray. */
export function measureFit(runs: readonly Run[], notes: Notes): TrackPlan["fit"] {
  const measured = new Set<TrackLane>();
  const awaysM: number[] = [];
  const strays = new Map<string, { from: string; to: string; distance: number }>();
  for (const { leg, lanes, footsteps, calls } of runs.filter(({ leg }) => !leg.isGuessed)) {
    for (const [hop, to] of calls.slice(1).entries()) {
      const from = calls[hop]!;
      let distance = 0;
      for (let index = from.index; index <= to.index; index++) {
        const lane = lanes[index]!;
        const { step, atM } = footsteps[index]!;
        if (measured.has(lane) || atM < leg.stops[0]!.atM || atM > leg.stops.at(-1)!.atM) continue;
        measured.add(lane);
        const shapeM = leg.pattern.stops[leg.firstStop + hop]!.atM + atM - leg.stops[hop]!.atM;
        const awayM = (point: PlanPoint): number =>
          leg.pattern.path.nearest(point, shapeM - SEARCH_M, shapeM + SEARCH_M).awayM;
        const trackM = awayM(poseOf(lane));
        awaysM.push(trackM);
        if (trackM < ASTRAY_M) continue;
        const middleM = awayM(movedBy(step, step.headingRad, 0, lane.wantedM));
        distance = Math.max(distance, Math.min(trackM, middleM));
      }
      const names = { from: from.halt.site.name, to: to.halt.site.name };
      const key = [names.from, names.to].sort().join("\n");
      if (distance > (strays.get(key)?.distance ?? ASTRAY_M)) {
        strays.set(key, { ...names, distance });
      }
    }
  }
  for (const stray of strays.values()) {
    notes.changes.push(
      msg("Between {from} and {to} the track is up to {distance:0} m from its shape", stray),
    );
  }
  if (awaysM.length === 0) return undefined;
  const fit = { medianM: rounded(median(awaysM)), mostM: rounded(quantile(awaysM, 1)) };
  notes.taken.push(
    msg(
      "{length} km of track along the lines' shapes: half of it within {median} m of them, and all within {most} m",
      { length: kilometresOf(awaysM.length), median: fit.medianM, most: fit.mostM },
    ),
  );
  return fit;
}

export function noteSide(keeps: TrackPlan["keeps"], isShown: boolean, notes: Notes): void {
  const side = keeps === "left"
    ? msg("That trains keep to the left")
    : msg("That trains keep to the right");
  (isShown ? notes.taken : notes.guessed).push({ ...side, flag: "--keep" });
}

export function noteGuesses(
  runs: readonly Run[],
  further: readonly TrackLane[],
  { platforms }: TrackPlan,
  notes: Notes,
): void {
  const guessed = runs.filter(({ leg }) => leg.isGuessed).map(({ leg }) => leg.line);
  if (guessed.length > 0) {
    notes.guessed.push(
      msg("The way between stations, for trips of {lines} that have no shape", {
        lines: labelsOf(guessed),
      }),
    );
  }
  if (further.length > 0) {
    notes.guessed.push(
      msg(
        "{length} km of third and further tracks, without which {lines} would meet other trains",
        {
          length: kilometresOf(further.length),
          lines: labelsOf(further.map(({ leg }) => leg.line)),
        },
      ),
    );
  }
  const lengthsM = platforms.map(({ fromM, toM }) => toM - fromM);
  const least = Math.round(quantile(lengthsM, 0));
  const most = Math.round(quantile(lengthsM, 1));
  notes.guessed.push(
    least === most
      ? msg("The junctions, and the platforms' sides and length: {most} m", { most })
      : msg("The junctions, and the platforms' sides and lengths: {least} to {most} m", {
        least,
        most,
      }),
  );
}
