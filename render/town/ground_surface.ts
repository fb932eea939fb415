import {
  addScaled,
  boxAround,
  boxesMeet,
  clamp,
  meanPoint,
  normalise,
  type PlanBox,
  type Point,
  scale,
  signedArea,
  squareAbout,
  type Triangles,
  type Vector,
  vectorAt,
} from "../../geometry/mod.ts";
import { TEXTURE_PERIOD_M } from "../../packs/mod.ts";
import { clipToBand, clipToSide } from "./clip_to_side.ts";
import type { FaceMesh } from "./face_mesh.ts";

interface Facet {
  readonly plan: readonly [Point, Point, Point];
  readonly heightsM: Vector;
  readonly normals: readonly Vector[];
  /** Twice its area on the map, by its winding. */
  readonly area: number;
}

const EAST: Point = [1, 0];
const SOUTH: Point = [0, 1];
const UP: Vector = [0, 1, 0];
/** Ground that is within this of one height is laid on in one piece. */
const LEVEL_M = 0.002;
/** A dip in a level plain is laid over, if it is no deeper than this. Track in a street makes one. */
const DIP_M = 0.05;
const LEAST_AREA_M2 = 0.001;

function weightsAt({ plan: [a, b, c], area }: Facet, [x, z]: Point): Vector {
  const ofB = ((x - a[0]) * (c[1] - a[1]) - (z - a[1]) * (c[0] - a[0])) / area;
  const ofC = ((z - a[1]) * (b[0] - a[0]) - (x - a[0]) * (b[1] - a[1])) / area;
  return [1 - ofB - ofC, ofB, ofC];
}

function heightBy({ heightsM }: Facet, weights: Vector): number {
  return heightsM[0] * weights[0] + heightsM[1] * weights[1] + heightsM[2] * weights[2];
}

function clipToFacet(outline: readonly Point[], { plan, area }: Facet): readonly Point[] {
  return plan.reduce((kept, to, index) => {
    const from = plan.at(index - 1)!;
    const wayX = (from[1] - to[1]) * Math.sign(area);
    const wayZ = (to[0] - from[0]) * Math.sign(area);
    return clipToSide(kept, wayX, wayZ, from[0] * wayX + from[1] * wayZ);
  }, outline);
}

function levelsOf(cells: readonly (readonly Facet[])[], cellM2: number): Float64Array {
  const spans = cells.map((facets) => {
    const span = { lowM: Infinity, highM: -Infinity, areaM2: 0 };
    for (const { heightsM, area } of facets) {
      span.lowM = Math.min(span.lowM, heightsM[0], heightsM[1], heightsM[2]);
      span.highM = Math.max(span.highM, heightsM[0], heightsM[1], heightsM[2]);
      span.areaM2 += Math.abs(area) / 2;
    }
    return span.areaM2 > 0.999 * cellM2 ? span : undefined;
  });
  const levelsM = spans.map((span) => span && span.highM - span.lowM < LEVEL_M ? span.highM : NaN);
  const sortedM = Float64Array.from(levelsM.filter(Number.isFinite)).sort();
  const plainM = sortedM.length > cells.length / 8
    ? sortedM[Math.floor(0.75 * sortedM.length)]!
    : NaN;
  return Float64Array.from(spans, (span, cell) => {
    const isDip = span && span.highM < plainM + LEVEL_M && span.lowM > plainM - DIP_M;
    return isDip ? plainM : levelsM[cell]!;
  });
}

/** One tile's terrain exactly as it is drawn, with its holes, for things to be laid on. */
export class GroundSurface {
  readonly box: PlanBox;
  readonly #steps: number;
  readonly #stepM: number;
  /** Row by row from the north-west. */
  readonly #cells: Facet[][];
  /** Of each cell that is whole and level; else not a number. */
  readonly #levelsM: Float64Array;
  readonly #textureStart: Point;

  constructor(
    { positions, normals, indices }: Triangles,
    middle: Point,
    sideM: number,
    steps: number,
  ) {
    this.box = squareAbout(middle, sideM / 2);
    this.#steps = steps;
    this.#stepM = sideM / steps;
    this.#textureStart = middle.map((atM) => atM - atM % TEXTURE_PERIOD_M) as [number, number];
    this.#cells = Array.from({ length: steps * steps }, () => []);
    for (let at = 0; at < indices.length; at += 3) {
      const corners = [indices[at]!, indices[at + 1]!, indices[at + 2]!];
      const [a, b, c] = corners.map((corner): Point => [
        positions[corner * 3]! + middle[0],
        positions[corner * 3 + 2]! + middle[1],
      ]) as [Point, Point, Point];
      const area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
      if (Math.abs(area) < LEAST_AREA_M2) continue;
      this.#cells[this.#cellAt([(a[0] + b[0] + c[0]) / 3, (a[1] + b[1] + c[1]) / 3])]!.push({
        plan: [a, b, c],
        heightsM: corners.map((corner) => positions[corner * 3 + 1]!) as [number, number, number],
        normals: corners.map((corner) => vectorAt(normals, corner)),
        area,
      });
    }
    this.#levelsM = levelsOf(this.#cells, this.#stepM ** 2);
  }

  /** Nothing outside the tile, or in a hole. */
  heightM(point: Point): number | undefined {
    for (const facet of this.#cells[this.#cellAt(point)]!) {
      const weights = weightsAt(facet, point);
      if (Math.min(...weights) > -1e-6) return heightBy(facet, weights);
    }
    return undefined;
  }

  /** Lays as much of a convex outline as is in the tile: in one piece, where the ground is within `slackM` of that. */
  drape(outline: readonly Point[], mesh: FaceMesh, liftM: number, slackM = 0): void {
    const { west, north, east, south } = this.box;
    if (!boxesMeet(boxAround(outline), this.box)) return;
    // Anticlockwise from above, where z runs down the map.
    const upward = signedArea(outline) < 0 ? outline : outline.toReversed();
    const within = clipToBand(clipToBand(upward, EAST, west, east), SOUTH, north, south);
    if (within.length < 3) return;
    const box = boxAround(within);
    const firstRow = this.#stepAt(box.north - north);
    const lastRow = this.#stepAt(box.south - north);
    const levelM = this.#levelOf(box, firstRow, lastRow);
    if (levelM !== undefined) return this.#add(within, mesh, levelM + liftM);
    if (slackM > 0 && this.#skim(within, mesh, liftM, slackM)) return;
    for (let row = firstRow; row <= lastRow; row++) {
      const fromM = north + row * this.#stepM;
      this.#drapeRow(clipToBand(within, SOUTH, fromM, fromM + this.#stepM), row, mesh, liftM);
    }
  }

  /** Says whether the ground is even enough to lay an outline by its corners alone, and then does. */
  #skim(outline: readonly Point[], mesh: FaceMesh, liftM: number, slackM: number): boolean {
    const heightsM = outline.map((point) => this.heightM(point) ?? NaN);
    const isEven = outline.every((point, index) =>
      [0, (index + 1) % outline.length].every((other) => {
        const halfWayM = this.heightM(meanPoint([point, outline[other]!])) ?? NaN;
        return Math.abs(halfWayM - (heightsM[index]! + heightsM[other]!) / 2) < slackM;
      })
    );
    if (!isEven) return false;
    const [startX, startZ] = this.#textureStart;
    for (const [index, [x, z]] of outline.entries()) {
      mesh.corner([x, heightsM[index]! + liftM, z], UP, x - startX, startZ - z);
    }
    mesh.close();
    return true;
  }

  #drapeRow(strip: readonly Point[], row: number, mesh: FaceMesh, liftM: number): void {
    if (strip.length < 3) return;
    const { west } = this.box;
    const box = boxAround(strip);
    const last = this.#stepAt(box.east - west);
    const first = row * this.#steps;
    for (let column = this.#stepAt(box.west - west); column <= last; column++) {
      const levelM = this.#levelsM[first + column]!;
      if (Number.isNaN(levelM)) {
        for (const facet of this.#cells[first + column]!) {
          this.#add(clipToFacet(strip, facet), mesh, liftM, facet);
        }
        continue;
      }
      const fromM = west + column * this.#stepM;
      while (column < last && this.#isAt(first + column + 1, levelM)) column++;
      const run = clipToBand(strip, EAST, fromM, west + (column + 1) * this.#stepM);
      this.#add(run, mesh, levelM + liftM);
    }
  }

  /** `heightM` is above the facet, if there is one. */
  #add(outline: readonly Point[], mesh: FaceMesh, heightM: number, facet?: Facet): void {
    if (outline.length < 3 || Math.abs(signedArea(outline)) < LEAST_AREA_M2) return;
    const [startX, startZ] = this.#textureStart;
    for (const point of outline) {
      const [x, z] = point;
      let y = heightM;
      let normal = UP;
      if (facet) {
        const weights = weightsAt(facet, point);
        const [a, b, c] = facet.normals as [Vector, Vector, Vector];
        y += heightBy(facet, weights);
        normal = normalise(
          addScaled(addScaled(scale(a, weights[0]), b, weights[1]), c, weights[2]),
        );
      }
      mesh.corner([x, y, z], normal, x - startX, startZ - z);
    }
    mesh.close();
  }

  /** If all the ground in a box is at one height. */
  #levelOf({ west, east }: PlanBox, firstRow: number, lastRow: number): number | undefined {
    const first = this.#stepAt(west - this.box.west);
    const last = this.#stepAt(east - this.box.west);
    const levelM = this.#levelsM[firstRow * this.#steps + first]!;
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = first; column <= last; column++) {
        if (!this.#isAt(row * this.#steps + column, levelM)) return undefined;
      }
    }
    return levelM;
  }

  #isAt(cell: number, levelM: number): boolean {
    return Math.abs(this.#levelsM[cell]! - levelM) < LEVEL_M;
  }

  #stepAt(offsetM: number): number {
    return clamp(Math.floor(offsetM / this.#stepM), 0, this.#steps - 1);
  }

  #cellAt([x, z]: Point): number {
    return this.#stepAt(z - this.box.north) * this.#steps + this.#stepAt(x - this.box.west);
  }
}
