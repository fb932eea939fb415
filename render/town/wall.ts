/** Walls, and the blocks and mouldings that stand out from them. */
import { type Point, pointsApartM, type Vector } from "../../geometry/mod.ts";
import type { FaceMesh } from "./face_mesh.ts";
import { mitresOf } from "./ribbons.ts";

/** An upright plane. Seen from outside, `way` runs to the right. */
export interface WallFrame {
  readonly from: Point;
  readonly way: Point;
}

export interface Wall extends WallFrame {
  readonly lengthM: number;
  /** Of its texture. A blank wall has none. */
  readonly firstBay: number;
  readonly bays: number;
}

export type WallSpan = readonly [fromM: number, toM: number];

/** A wall narrower than this share of a bay has no window. */
const BLANK_SHARE = 0.7;

export function baysIn(lengthM: number, bayM: number): number {
  return lengthM > BLANK_SHARE * bayM ? Math.round(lengthM / bayM) : 0;
}

export function wallsOf(rings: readonly (readonly Point[])[], bayM: number, first: number): Wall[] {
  const walls: Wall[] = [];
  let firstBay = first;
  for (const ring of rings) {
    for (const [index, to] of ring.entries()) {
      const from = ring.at(index - 1)!;
      const lengthM = pointsApartM(from, to);
      if (lengthM === 0) continue;
      const way: Point = [(to[0] - from[0]) / lengthM, (to[1] - from[1]) / lengthM];
      const bays = baysIn(lengthM, bayM);
      walls.push({ from, way, lengthM, firstBay, bays });
      firstBay += bays;
    }
  }
  return walls;
}

export function normalOf({ way }: WallFrame): Vector {
  return [-way[1], 0, way[0]];
}

export function beside({ from, way }: WallFrame, alongM: number, outM: number): Point {
  return [from[0] + way[0] * alongM - way[1] * outM, from[1] + way[1] * alongM + way[0] * outM];
}

export function placeOn(wall: WallFrame, alongM: number, heightM: number, outM = 0): Vector {
  const [x, z] = beside(wall, alongM, outM);
  return [x, heightM, z];
}

export function about(middleM: number, widthM: number): WallSpan {
  return [middleM - widthM / 2, middleM + widthM / 2];
}

/** Draws a profile along a wall. Its points are out and up, and rise on the side that is seen. */
export function addMoulding(
  mesh: FaceMesh,
  wall: WallFrame,
  [leftM, rightM]: WallSpan,
  profile: readonly Point[],
  hasEnds: boolean,
): void {
  if (mesh.isUnseen) return;
  const left = profile.map(([outM, heightM]) => placeOn(wall, leftM, heightM, outM));
  const right = profile.map(([outM, heightM]) => placeOn(wall, rightM, heightM, outM));
  for (let index = 1; index < profile.length; index++) {
    mesh.face([left[index - 1]!, right[index - 1]!, right[index]!, left[index]!]);
  }
  if (!hasEnds) return;
  mesh.face(left);
  mesh.face(right.reverse());
}

/** A box that is fixed to a wall, and so has no back. */
export function addLedge(
  mesh: FaceMesh,
  wall: WallFrame,
  along: WallSpan,
  [lowM, highM]: WallSpan,
  outM: number,
): void {
  addMoulding(mesh, wall, along, [[0, lowM], [outM, lowM], [outM, highM], [0, highM]], true);
}

/** A box that stands on something, and so has no bottom. */
export function addBlock(
  mesh: FaceMesh,
  wall: WallFrame,
  along: WallSpan,
  [lowM, highM]: WallSpan,
  [backM, frontM]: WallSpan,
): void {
  addMoulding(
    mesh,
    wall,
    along,
    [[frontM, lowM], [frontM, highM], [backM, highM], [backM, lowM]],
    true,
  );
}

/** Carries such a profile all round a building, mitred at its corners. */
export function addBand(
  mesh: FaceMesh,
  rings: readonly (readonly Point[])[],
  profile: readonly Point[],
): void {
  if (mesh.isUnseen) return;
  for (const ring of rings) {
    const mitres = mitresOf([ring.at(-1)!, ...ring, ring[0]!]).slice(1, -1);
    const sections = ring.map(([x, z], index) => {
      const [east, south] = mitres[index]!;
      return profile.map(([outM, heightM]): Vector => [x + east * outM, heightM, z + south * outM]);
    });
    for (const [index, right] of sections.entries()) {
      const left = sections.at(index - 1)!;
      for (let step = 1; step < profile.length; step++) {
        mesh.face([left[step - 1]!, right[step - 1]!, right[step]!, left[step]!]);
      }
    }
  }
}
