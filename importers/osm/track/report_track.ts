/** Measures the built track against the map, and tells of each place where they differ. */
import { type Message, msg, plural } from "../../../packs/mod.ts";
import type { TrackPlan } from "../../network/layout/layout.ts";
import { leastRadiusM } from "../../network/layout/speed_limits.ts";
import { apartM, type PlanPoint, type Polyline } from "../../network/maths/polyline.ts";
import { median, minBy, sum } from "../../network/maths/statistics.ts";
import type { Brief } from "../../network/survey/brief.ts";
import { countAtOrBelow } from "../../../geometry/mod.ts";
import { lengthOfStepsM, type MapGraph, type TrackStep } from "../graph/map_graph.ts";
import { linkedGroups } from "./groups.ts";
import type { MapStrand, StrandShapes } from "./strand.ts";

export interface BuiltStrands {
  readonly graph: MapGraph;
  readonly all: readonly MapStrand[];
  /** Before they were moved apart, before they were joined, and as they are. */
  readonly faired: ReadonlyMap<MapStrand, Polyline>;
  readonly eased: StrandShapes;
  readonly shapes: StrandShapes;
}

const NEAR_MAP_M = 2;
const SEARCH_M = 120;
const SLIGHT_M = 0.1;
/** A gap that is shorter than this is only two nodes that should have been one. */
const TOUCHING_M = 1;

function stationNear({ survey }: Brief, point: PlanPoint): string {
  return minBy(survey.stations, (site) => apartM(site, point))!.name;
}

export function kilometres(lengthM: number): string {
  return (lengthM / 1000).toFixed(1);
}

/** From each point of its line to the mapped track that it stands for. Guessed track has none. */
function distancesOf(
  strand: MapStrand,
  line: Polyline,
  graph: MapGraph,
): { point: PlanPoint; awayM: number; roughM: number }[] {
  let roughM = 0;
  return line.points.flatMap((point) => {
    const ahead = strand.rough.nearest(point, roughM - SEARCH_M / 4, roughM + SEARCH_M / 2);
    const own = ahead.awayM > SEARCH_M / 10 ? strand.rough.nearest(point) : ahead;
    roughM = own.atM;
    if (strand.steps[countAtOrBelow(strand.startsM, roughM) - 1]?.way.element === undefined) {
      return [];
    }
    const isAtSwitch = (strand.start && roughM < SEARCH_M) ||
      (strand.end && roughM > strand.rough.lengthM - SEARCH_M);
    const [host] = isAtSwitch && own.awayM > SLIGHT_M ? graph.near(point, own.awayM) : [];
    return [{ point, awayM: (host ?? own).awayM, roughM }];
  });
}

function reasonFor(strand: MapStrand, point: PlanPoint, { faired, eased }: BuiltStrands): Message {
  const near = eased.get(strand)!.line.nearest(point);
  const easedM = faired.get(strand)!.nearest(eased.get(strand)!.line.at(near.atM)).awayM;
  if (near.awayM > Math.max(easedM, NEAR_MAP_M / 2)) {
    return msg("to meet a switch by a curve that a train can take");
  }
  return easedM > NEAR_MAP_M / 2
    ? msg("to leave room for the next track or a platform")
    : msg("where the mapped curve is too tight for a train");
}

export function reportFit(brief: Brief, built: BuiltStrands): TrackPlan["fit"] {
  const distancesM: number[] = [];
  for (const [strand, { line }] of built.shapes) {
    const distances = distancesOf(strand, line, built.graph);
    let worst: (typeof distances)[number] | undefined;
    distances.forEach((here, index) => {
      distancesM.push(here.awayM);
      if (here.awayM > Math.max(NEAR_MAP_M, worst?.awayM ?? 0)) worst = here;
      if (!worst || (distances[index + 1] && here.roughM - worst.roughM < SEARCH_M)) return;
      brief.notes.changes.push(
        msg("Near {station} the track is {distance} m off the map, {reason}", {
          station: stationNear(brief, worst.point),
          distance: worst.awayM.toFixed(1),
          reason: reasonFor(strand, worst.point, built),
        }),
      );
      worst = undefined;
    });
  }
  if (distancesM.length === 0) return undefined;
  const fit = { medianM: median(distancesM), mostM: distancesM.reduce((a, b) => Math.max(a, b)) };
  brief.notes.taken.push(
    msg(
      "{length} km of track from the map: half of it within {median} m of the mapped line, and all within {most} m",
      {
        length: kilometres(sum([...built.shapes.values()].map(({ line }) => line.lengthM))),
        median: fit.medianM.toFixed(2),
        most: fit.mostM.toFixed(1),
      },
    ),
  );
  return fit;
}

export function reportTidying(brief: Brief, { all, faired, eased, shapes }: BuiltStrands): void {
  const { changes, warnings } = brief.notes;
  for (const { rough } of all.filter((strand) => !shapes.has(strand))) {
    changes.push(
      msg(
        "Near {station}, {length} m of siding or crossover is left out: no train could take it as it is mapped",
        {
          station: stationNear(brief, rough.at(0)),
          length: Math.round(rough.lengthM),
        },
      ),
    );
  }
  for (const [{ mode }, { tightestM, meets }] of shapes) {
    if (tightestM >= leastRadiusM(mode, brief.choices) / 2) continue;
    warnings.push(
      msg(
        "Near {station} a switch has a radius of only {radius} m: the map leaves it no more room",
        {
          station: stationNear(brief, (meets.start ?? meets.end)!),
          radius: Math.round(tightestM),
        },
      ),
    );
  }
  const moves = [...faired].flatMap(([strand, { points, lengthM }]) =>
    eased.get(strand)!.line.points.map((point, at) => ({
      byM: apartM(point, points[at]!),
      lengthM: lengthM / points.length,
    }))
      .filter(({ byM }) => byM > SLIGHT_M)
  );
  if (moves.length === 0) return;
  changes.push(
    msg(
      "{length:,} m of track is moved aside, by up to {most} m, to leave room for trains and platforms",
      {
        length: Math.round(sum(moves.map(({ lengthM }) => lengthM))),
        most: minBy(moves, ({ byM }) => -byM)!.byM.toFixed(1),
      },
    ),
  );
}

/** `edges` are those that are built. */
export function reportGuesses(
  brief: Brief,
  edges: readonly TrackStep[],
  doubled: ReadonlySet<TrackStep>,
): void {
  const { changes, guessed } = brief.notes;
  const gapsM: number[] = [];
  for (
    const steps of linkedGroups(
      edges.filter(({ way }) => !way.element),
      ({ from, to }) => [from, to],
    )
  ) {
    const lengthM = lengthOfStepsM(steps);
    if (lengthM < TOUCHING_M) continue;
    const values = { station: stationNear(brief, steps[0]!.from), length: Math.round(lengthM) };
    if (steps.every(({ way }) => way.isTail)) {
      changes.push(
        msg(
          "At {station} the track runs on {length} m past its mapped end, to hold the platform",
          values,
        ),
      );
    } else {
      gapsM.push(values.length);
      changes.push(
        msg("Near {station}, {length} m of track is guessed, across a gap in the map", values),
      );
    }
  }
  if (gapsM.length > 0) {
    guessed.push(plural(
      gapsM.length,
      "The track across {count:,} gap in the map, the longest of {longest} m",
      "The track across {count:,} gaps in the map, the longest of {longest} m",
      { longest: Math.max(...gapsM) },
    ));
  }
  if (doubled.size === 0) return;
  guessed.push(
    msg("Two tracks for {length} km where the map draws one line", {
      length: kilometres(lengthOfStepsM(doubled)),
    }),
  );
}
