/**
 * Slopes that rise from every wall of any footprint. Its rings are shrunk by stages, as for a straight
 * skeleton; where they would first split in two, the rest is left flat.
 */
import { type Point, pointsApartM, triangulateRings, type Vector } from "../../geometry/mod.ts";
import type { FaceSink } from "./face_mesh.ts";

type Ring = readonly Point[];

interface Stage {
  readonly from: readonly Ring[];
  readonly to: readonly Ring[];
  readonly fromM: number;
  readonly toM: number;
}

const SAME_M = 0.02;
/** Of the cosine at a corner that has closed up. */
const SPIKE = -0.995;
const MOST_STAGES = 40;
/** The time taken grows with the square of a footprint's corners. With more than this, its roof is flat. */
const MOST_CORNERS = 160;
const STEEPEST = 2.5;

function wayOf(from: Point, to: Point): Point {
  const lengthM = pointsApartM(from, to);
  return [(to[0] - from[0]) / lengthM, (to[1] - from[1]) / lengthM];
}

/** Without the corners that have met, or have closed up. */
function cleaned(ring: Ring): Ring {
  const kept = [...ring];
  for (let index = 0, passed = 0; kept.length > 2 && passed < kept.length;) {
    index %= kept.length;
    const point = kept[index]!;
    const before = kept.at(index - 1)!;
    const after = kept[(index + 1) % kept.length]!;
    const arriving = wayOf(before, point);
    const leaving = wayOf(point, after);
    const isGone = pointsApartM(point, after) < SAME_M || (pointsApartM(before, point) >= SAME_M &&
      arriving[0] * leaving[0] + arriving[1] * leaving[1] < SPIKE);
    if (isGone) kept.splice(index, 1);
    else index++;
    passed = isGone ? 0 : passed + 1;
  }
  return kept;
}

/** How each corner moves as its two walls move 1 m inwards. */
function velocitiesOf(ring: Ring): Point[] {
  return ring.map((point, index) => {
    const a = wayOf(ring.at(index - 1)!, point);
    const b = wayOf(point, ring[(index + 1) % ring.length]!);
    const share = 1 / (1 + a[0] * b[0] + a[1] * b[1]);
    return [(a[1] + b[1]) * share, -(a[0] + b[0]) * share];
  });
}

/** How far the walls can move before one shrinks to nothing, and before a corner runs into one. */
function nextEvents(rings: readonly Ring[], velocities: Point[][]): [number, number] {
  let collapseM = Infinity;
  let splitM = Infinity;
  const corners = rings.flat();
  const speeds = velocities.flat();
  for (const [which, ring] of rings.entries()) {
    for (const [index, to] of ring.entries()) {
      const from = ring.at(index - 1)!;
      const [x, z] = wayOf(from, to);
      const along = ([east, south]: Point): number => east * x + south * z;
      const startRate = along(velocities[which]!.at(index - 1)!);
      const endRate = along(velocities[which]![index]!);
      const lengthM = pointsApartM(from, to);
      if (startRate > endRate) collapseM = Math.min(collapseM, lengthM / (startRate - endRate));
      for (const [other, corner] of corners.entries()) {
        const speed = speeds[other]!;
        const closing = 1 - (speed[0] * z - speed[1] * x);
        const afterM = ((corner[0] - from[0]) * z - (corner[1] - from[1]) * x) / closing;
        if (closing < 1e-6 || afterM < 1e-3 || afterM >= splitM) continue;
        const hitM = along(corner) - along(from) + afterM * along(speed);
        if (hitM > afterM * startRate - SAME_M && hitM < lengthM + afterM * endRate + SAME_M) {
          splitM = afterM;
        }
      }
    }
  }
  return [collapseM, splitM];
}

/** The outline runs anticlockwise from above, and holes the other way. Slopes go `mostRunM` in at most. */
export function addHippedRoof(
  mesh: FaceSink,
  footprint: readonly Ring[],
  { eavesM, ridgeM, mostRunM }: { eavesM: number; ridgeM: number; mostRunM: number },
): void {
  const stages: Stage[] = [];
  let rings = footprint.map(cleaned).filter((ring) => ring.length > 2);
  let runM = 0;
  let isDone = rings.flat().length > MOST_CORNERS;
  while (!isDone && rings.length > 0) {
    const velocities = rings.map(velocitiesOf);
    const [collapseM, splitM] = nextEvents(rings, velocities);
    const stepM = Math.min(collapseM, splitM, mostRunM - runM);
    const to = rings.map((ring, which) =>
      ring.map(([x, z], index): Point => {
        const [east, south] = velocities[which]![index]!;
        return [x + east * stepM, z + south * stepM];
      })
    );
    stages.push({ from: rings, to, fromM: runM, toM: runM += stepM });
    const shrunk = to.map(cleaned);
    rings = shrunk[0]!.length > 2 ? shrunk.filter((ring) => ring.length > 2) : [];
    isDone = stepM < collapseM - SAME_M || runM >= mostRunM || stages.length === MOST_STAGES;
  }
  const pitch = Math.min(STEEPEST, ridgeM / runM || 0);
  const at = ([x, z]: Point, inM: number): Vector => [x, eavesM + pitch * inM, z];
  for (const { from, to, fromM, toM } of stages) {
    for (const [which, ring] of from.entries()) {
      const inner = to[which]!;
      for (const [index, corner] of ring.entries()) {
        const low = [at(ring.at(index - 1)!, fromM), at(corner, fromM)];
        mesh.face([...low, at(inner[index]!, toM), at(inner.at(index - 1)!, toM)], true);
      }
    }
  }
  for (const triangle of rings.length > 0 ? triangulateRings(rings) : []) {
    mesh.face(triangle.map((corner) => at(corner, runM)), true);
  }
}
