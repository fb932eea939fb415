/** Makes the triangles of scenery along a stretch of its rail. */
import {
  add,
  angleBetweenRad,
  boundsAround,
  clamp,
  clipTriangles,
  countAtOrBelow,
  type Curve,
  curveFrame,
  lerp,
  type ProfileVertex,
  relativeTo,
  sampleCurve,
  sampleTangent,
  shadeCorners,
  sweepProfile,
  type SweepStep,
  type Transform,
  type Triangles,
  type Vector,
} from "../../geometry/mod.ts";
import { dressingSizeM, withoutDressing } from "../world/dressing.ts";
import { forEachLeaf, type Model } from "../world/model.ts";
import type { Scenery, Sweep } from "../world/scenery.ts";
import type { RailStretch } from "../world/track.ts";
import { soilVertices } from "./soil_vertices.ts";
import type { Tunnels } from "./tunnels.ts";
import { BULKHEAD_SIZE_M, bulkheadAt } from "./bulkheads.ts";
import { trackClipTest, tunnelClipTest } from "./clip_tests.ts";
import { sinkAmong } from "./hollows.ts";
import type { ScenerySink } from "./scenery_sink.ts";
import { boundsAlong } from "./track_index.ts";

/** A swept shape bends by at most this at each step: too little to see along a rail. */
const STEP_TURN_RAD = 0.011;
/** Depth is not worked out exactly enough along a longer sliver, and it would show through what is near. */
const LONGEST_STEP_M = 25;
/** Where it may be cut away, it has vertices this close, along the rail and across it. */
const FINE_STEP_M = 2.5;
const FINE_ACROSS_M = 0.7;
/** Texture distances start again this often, to stay exact in single precision. Most tile sizes divide it. */
export const TEXTURE_PERIOD_M = 3600;
/** A long line is seen from much further off than a speck of its width. */
const LINE_SIZE = 12;
/** More than this many profile points in one scenery are not shaded against each other. */
const MOST_SHADING_POINTS = 1500;

/** Where to put a sweep's rings. Neighbouring stretches share the ring between them, so there is no seam. */
export function stepsM(
  curve: Curve,
  fromM: number,
  toM: number,
  longestM = LONGEST_STEP_M,
): number[] {
  const { spanStartsM } = curve;
  const inner = spanStartsM.subarray(
    countAtOrBelow(spanStartsM, fromM + 0.01),
    countAtOrBelow(spanStartsM, toM - 0.01),
  );
  const turnRad = (startM: number, endM: number): number => {
    const start = sampleCurve(curve, startM);
    const end = sampleCurve(curve, endM);
    return angleBetweenRad(sampleTangent(start), sampleTangent(end)) +
      Math.abs(end.cantRad - start.cantRad) / 4;
  };
  const steps = [fromM];
  const ends = [...inner, toM];
  let turnedRad = 0;
  ends.forEach((endM, index) => {
    turnedRad += turnRad(ends[index - 1] ?? fromM, endM);
    const isLast = index === ends.length - 1;
    if (!isLast && turnedRad + turnRad(endM, ends[index + 1]!) < STEP_TURN_RAD) return;
    const startM = steps.at(-1)!;
    const needed = Math.max(turnedRad / STEP_TURN_RAD, (endM - startM) / longestM);
    const count = clamp(Math.ceil(needed - 0.05), 1, Math.ceil((endM - startM) * 4));
    for (let step = 1; step <= count; step++) {
      steps.push(step === count ? endM : lerp(startM, endM, step / count));
    }
    turnedRad = 0;
  });
  return steps;
}

/** A passage that comes this near a rail may be in the way of its scenery. */
const PASSAGE_REACH_M = 30;

const shaded = [new WeakMap<Sweep, ProfileVertex[]>(), new WeakMap<Sweep, ProfileVertex[]>()];

export function verticesOf(sweep: Sweep, { sweeps }: Scenery, isFine: boolean): ProfileVertex[] {
  const known = shaded[Number(isFine)]!;
  if (!known.has(sweep)) {
    const around = sweeps.filter(({ dressingM }) => !dressingM).map(({ profile }) => profile);
    const isSimple = around.reduce((sum, { points }) =>
      sum + points.length, 0) < MOST_SHADING_POINTS;
    const vertices = shadeCorners(
      sweep.profile,
      isSimple ? around : [],
      isFine ? FINE_ACROSS_M : Infinity,
    );
    known.set(sweep, sweep.grimes ? soilVertices(vertices, sweep.grimes) : vertices);
  }
  return known.get(sweep)!;
}

export function sizeOf({ profile, dressingM }: Sweep): number {
  if (dressingM) return dressingSizeM(dressingM);
  const { min, max } = boundsAround(profile.points.map(([x, y]) => [x, y, 0]));
  return LINE_SIZE * Math.max(max[0] - min[0], max[1] - min[1]);
}

export function withTextureTurned(triangles: Triangles): Triangles {
  const swapped = (pairs: Float32Array): Float32Array => pairs.map((_, at) => pairs[at ^ 1]!);
  return { ...triangles, uvs: swapped(triangles.uvs), metres: swapped(triangles.metres) };
}

/** Adds the part of some scenery that lies within a stretch, measured from `origin`. */
export function layAlong(
  sink: ScenerySink,
  scenery: Scenery,
  within: RailStretch,
  tunnels: Tunnels,
  origin: Vector,
): void {
  const { rail } = scenery;
  const { curve } = tunnels.track.rails[rail]!;
  const fromM = Math.max(scenery.fromM, within.fromM);
  const toM = Math.min(scenery.toM, within.toM);
  if (toM <= fromM) return;
  const stretch = { rail, fromM, toM };
  const around = boundsAlong(tunnels.track, stretch, PASSAGE_REACH_M);
  const contents = scenery.place ? sinkAmong(sink, tunnels.legs, around, origin) : sink;
  const fromTunnels = tunnelClipTest(scenery, stretch, tunnels);
  const fromTracks = [...scenery.sweeps, ...scenery.rows].some(({ hasGaps }) => hasGaps)
    ? trackClipTest(stretch, tunnels.index)
    : undefined;
  const keptOf = (
    { hasGaps }: Pick<Sweep, "hasGaps">,
  ): ((point: Vector) => boolean) | undefined => {
    const tests = [fromTunnels, hasGaps ? fromTracks : undefined].filter((test) =>
      test !== undefined
    );
    return tests.length > 0
      ? (point) => tests.every((test) => test(add(point, origin)))
      : undefined;
  };

  const wholeFromM = scenery.fromM - (scenery.beforeM ?? 0);
  const wholeToM = scenery.toM + (scenery.afterM ?? 0);
  const textureStartM = fromM - (fromM % TEXTURE_PERIOD_M);
  const knownSteps = new Map<string, SweepStep[]>();
  const stepsOf = ({ upright }: Sweep, isFine: boolean): SweepStep[] => {
    const key = `${upright} ${isFine}`;
    const steps = knownSteps.get(key) ??
      stepsM(curve, fromM, toM, isFine ? FINE_STEP_M : LONGEST_STEP_M).map((atM) => ({
        frame: relativeTo(curveFrame(curve, atM, upright), origin),
        alongM: atM - textureStartM,
        share: (atM - wholeFromM) / (wholeToM - wholeFromM),
      }));
    knownSteps.set(key, steps);
    return steps;
  };
  for (const sweep of contents.addTriangles ? scenery.sweeps : []) {
    if (sizeOf(sweep) < (sink.leastSweepM ?? 0) || (sink.isBare && sweep.dressingM)) continue;
    const isKept = keptOf(sweep);
    const swept = (isFine: boolean): Triangles =>
      sweepProfile(sweep.profile, stepsOf(sweep, isFine), verticesOf(sweep, scenery, isFine));
    const fine = isKept && swept(true);
    const cut = fine && clipTriangles(fine, isKept);
    const made = cut && cut !== fine ? cut : swept(false);
    contents.addTriangles!(
      sweep.isLengthwise ? withTextureTurned(made) : made,
      sweep.material,
      sizeOf(sweep),
    );
  }
  if (scenery.bulkhead && scenery.enclosed && contents.addTriangles) {
    for (const way of [-1, 1]) {
      const isAtEnd = way < 0 ? fromM === wholeFromM : toM === wholeToM;
      const wall = isAtEnd && bulkheadAt(scenery, way, tunnels, origin);
      if (wall) contents.addTriangles(wall, scenery.bulkhead.material, BULKHEAD_SIZE_M);
    }
  }

  for (const row of scenery.rows) {
    if (sink.isBare && withoutDressing(row.model).parts.length === 0) continue;
    const startM = wholeFromM + row.firstM;
    const indexAt = (atM: number): number =>
      Math.max(0, Math.ceil((atM - startM) / row.everyM - 1e-9));
    const isKept = keptOf(row);
    for (let index = indexAt(fromM); index < indexAt(toM); index++) {
      const atM = startM + index * row.everyM;
      const frame = relativeTo(curveFrame(curve, atM, row.upright), origin);
      // What would lose a part to another track goes whole.
      if (row.hasGaps && isKept && !standsClear(row.model, frame, isKept)) continue;
      contents.addModel(row.model, frame, { atM, isKept: fromTunnels && isKept });
    }
  }
}

function standsClear(model: Model, frame: Transform, isKept: (point: Vector) => boolean): boolean {
  let isClear = true;
  forEachLeaf(model, frame, (_, { origin }) => isClear &&= isKept(origin));
  return isClear;
}
