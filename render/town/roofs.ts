import {
  boxAround,
  edgesOf,
  lerp,
  type Point,
  signedArea,
  smallestBox,
  spanAlong,
  triangulateRings,
  type Vector,
} from "../../geometry/mod.ts";
import type { SheetRow } from "../../packs/mod.ts";
import { clipToBand } from "./clip_to_side.ts";
import type { FaceMesh, FaceSink } from "./face_mesh.ts";
import { addHippedRoof } from "./hipped_roof.ts";

export interface RoofPlan extends Pick<SheetRow<"buildings">["values"], "roof" | "heading"> {
  /** The outline runs anticlockwise from above, and holes the other way. */
  readonly rings: readonly (readonly Point[])[];
  readonly eavesM: number;
  readonly ridgeM: number;
}

/** Shares of the width from left to right, and of the height. */
const SECTIONS = {
  gabled: [[0, 0], [0.5, 1], [1, 0]],
  skillion: [[0, 1], [1, 0]],
  round: [[0, 0], [0.07, 0.5], [0.25, 0.87], [0.5, 1], [0.75, 0.87], [0.93, 0.5], [1, 0]],
} as const;

/** Shares of the way from the middle to the walls, and of the height. */
const TAPERS = {
  pyramidal: [[1, 0], [0, 1]],
  dome: [[1, 0], [0.92, 0.38], [0.71, 0.71], [0.38, 0.92], [0, 1]],
  onion: [[1, 0], [1.2, 0.15], [1.15, 0.35], [0.6, 0.58], [0.15, 0.75], [0, 1]],
} as const;

/** How far in a slope may run for each metre that it rises. */
const RUNS = { hipped: 2.2, mansard: 0.45 };
/** A footprint that fills less of its box than this has wings, which one ridge cannot span. */
const LEAST_FILL = 0.72;
/** A gable shows the wall's texture at this height, which is below its windows. */
const BLANK_M = 0.3;
const LEAST_GABLE_M = 0.1;

function isConvex([outline, ...holes]: RoofPlan["rings"]): boolean {
  return holes.length === 0 &&
    outline!.every((point, index) =>
      signedArea([outline!.at(index - 2)!, outline!.at(index - 1)!, point]) <= 0
    );
}

function addSectioned(
  roof: FaceSink,
  gables: FaceMesh,
  { rings, eavesM, ridgeM }: RoofPlan,
  right: Point,
  section: readonly Point[],
): void {
  const [leftM, rightM] = spanAlong(rings[0]!, right);
  const convexPieces = isConvex(rings) ? rings : triangulateRings(rings);
  for (const [[fromShare, fromRise], [toShare, toRise]] of edgesOf(section, false)) {
    const fromM = lerp(leftM, rightM, fromShare);
    const toM = lerp(leftM, rightM, toShare);
    const acrossM = ([x, z]: Point): number => x * right[0] + z * right[1];
    const above = (point: Point): Vector => {
      const share = (acrossM(point) - fromM) / (toM - fromM);
      return [point[0], eavesM + ridgeM * lerp(fromRise, toRise, share), point[1]];
    };
    for (const convex of convexPieces) {
      const piece = clipToBand(convex, right, fromM, toM);
      if (piece.length > 2) roof.face(piece.map(above), true);
    }
    for (const [start, end] of rings.flatMap((ring) => edgesOf(ring))) {
      const runM = acrossM(end) - acrossM(start) || 1e-9;
      const shares = [fromM, toM].map((atM) => (atM - acrossM(start)) / runM);
      const ends = [Math.max(0, Math.min(...shares)), Math.min(1, Math.max(...shares))];
      const [a, b] = ends.map((share) =>
        above([lerp(start[0], end[0], share), lerp(start[1], end[1], share)])
      ) as [Vector, Vector];
      if (ends[0]! >= ends[1]! || Math.max(a[1], b[1]) < eavesM + LEAST_GABLE_M) continue;
      const lengthM = Math.hypot(b[0] - a[0], b[2] - a[2]) || 1;
      const normal: Vector = [(a[2] - b[2]) / lengthM, 0, (b[0] - a[0]) / lengthM];
      const tops = [b, a].filter(([, y]) => y > eavesM + LEAST_GABLE_M / 2);
      const corners: Vector[] = [[a[0], eavesM, a[2]], [b[0], eavesM, b[2]], ...tops];
      for (const corner of corners) gables.corner(corner, normal, 0, BLANK_M);
      gables.close();
    }
  }
}

function addTapered(
  roof: FaceSink,
  { rings: [outline], eavesM, ridgeM }: RoofPlan,
  taper: readonly Point[],
): void {
  const { west, north, east, south } = boxAround(outline!);
  const at = ([x, z]: Point, [share, rise]: Point): Vector => [
    lerp((west + east) / 2, x, share),
    eavesM + ridgeM * rise,
    lerp((north + south) / 2, z, share),
  ];
  for (const [low, high] of edgesOf(taper, false)) {
    for (const [from, to] of edgesOf(outline!)) {
      roof.face([at(from, low), at(to, low), at(to, high), at(from, high)]);
    }
  }
}

/** `gables` takes the parts of the walls that are above the eaves. */
export function addRoof(roof: FaceSink, gables: FaceMesh, plan: RoofPlan): void {
  const { rings, eavesM, ridgeM, heading, roof: shape } = plan;
  const hipped = (run: number): void =>
    addHippedRoof(roof, rings, { eavesM, ridgeM, mostRunM: run * ridgeM });
  if (shape === "flat" || ridgeM === 0) {
    for (const triangle of triangulateRings(rings)) {
      roof.face(triangle.map(([x, z]) => [x, eavesM, z]), true);
    }
    return;
  }
  if (shape === "hipped" || shape === "mansard") return hipped(RUNS[shape]);
  const { way, lengthM, widthM } = smallestBox(rings[0]!);
  const fill = Math.abs(signedArea(rings[0]!)) / (lengthM * widthM);
  const hasWings = rings.length > 1 || fill < LEAST_FILL;
  if (shape === "pyramidal" || shape === "dome" || shape === "onion") {
    return rings.length > 1 ? hipped(RUNS.hipped) : addTapered(roof, plan, TAPERS[shape]);
  }
  if (shape === "gabled" && hasWings && heading === undefined) return hipped(RUNS.hipped);
  const right: Point = heading === undefined
    ? [-way[1], way[0]]
    : [Math.cos(heading), Math.sin(heading)];
  addSectioned(roof, gables, plan, right, SECTIONS[shape]);
}
