/** Where a district's blocks are. Each follows from its place in the grid, so any square can be planned alone. */
import { type Edge, edgesOf, isWithinEdges, type Point, randomsAt } from "../../geometry/mod.ts";
import type { District, Footprint } from "../../packs/mod.ts";

/** From the middle of a street to the buildings, as a share of a block. */
export const SET_BACK = 0.13;
const PARK_CHANCE = 0.08;

/** Those edges of an outline that decide whether a point near `middle` is inside it. */
export function edgesNear(outline: Footprint, middle: Point, halfM: number): Edge[] {
  return edgesOf(outline).filter(([from, to]) =>
    Math.max(from[1], to[1]) >= middle[1] - halfM &&
    Math.min(from[1], to[1]) <= middle[1] + halfM &&
    Math.max(from[0], to[0]) >= middle[0] - halfM
  );
}

export class TownPlan {
  readonly district: District;
  readonly #edges: readonly Edge[];
  readonly #east: Point;
  readonly #known = new Map<number, boolean>();

  constructor(district: District, middle: Point, halfM: number) {
    this.district = district;
    this.#edges = edgesNear(district.outline, middle, halfM + 2 * district.blockM);
    this.#east = [Math.cos(district.headingRad), Math.sin(district.headingRad)];
  }

  /** From the map to the grid, in blocks. */
  gridOf([x, z]: Point): Point {
    const [cosine, sine] = this.#east;
    return [
      (x * cosine + z * sine) / this.district.blockM,
      (z * cosine - x * sine) / this.district.blockM,
    ];
  }

  mapOf([across, down]: Point): Point {
    const [cosine, sine] = this.#east;
    return [
      (across * cosine - down * sine) * this.district.blockM,
      (across * sine + down * cosine) * this.district.blockM,
    ];
  }

  /** Whether a block is the district's, and not a park. */
  hasBlock(column: number, row: number): boolean {
    // Those that are asked about are within a few hundred of one another.
    const key = (column & 1023) * 1024 + (row & 1023);
    let has = this.#known.get(key);
    if (has === undefined) {
      has = isWithinEdges(this.#edges, this.mapOf([column + 0.5, row + 0.5])) &&
        randomsAt(this.district.seed + 77, column, row)() > PARK_CHANCE;
      this.#known.set(key, has);
    }
    return has;
  }

  holds(point: Point): boolean {
    const [across, down] = this.gridOf(point);
    return this.#edges.length > 0 && this.hasBlock(Math.floor(across), Math.floor(down));
  }

  /** Whether a point is on one of its blocks, or across the street from one. */
  reaches(point: Point): boolean {
    if (this.#edges.length === 0) return false;
    const [across, down] = this.gridOf(point);
    const reach = this.district.roads ? SET_BACK : 0;
    return [-reach, reach].some((right) =>
      [-reach, reach].some((below) =>
        this.hasBlock(Math.floor(across + right), Math.floor(down + below))
      )
    );
  }

  /** Whether a point is on a street of its grid, or on a pavement. */
  isOnStreet(point: Point): boolean {
    return this.gridOf(point).some((at) => Math.abs(at - Math.round(at)) < SET_BACK);
  }

  /** The blocks whose middles are in a square. */
  *blocksIn(middle: Point, halfM: number): Generator<Point> {
    if (this.#edges.length === 0) return;
    const [across, down] = this.gridOf(middle).map(Math.floor) as [number, number];
    const reach = Math.ceil((halfM * Math.SQRT2) / this.district.blockM) + 1;
    for (let column = across - reach; column <= across + reach; column++) {
      for (let row = down - reach; row <= down + reach; row++) {
        const offsets = this.mapOf([column + 0.5, row + 0.5]).map((atM, axis) =>
          atM - middle[axis]!
        );
        if (
          offsets.every((offsetM) => offsetM >= -halfM && offsetM < halfM) &&
          this.hasBlock(column, row)
        ) yield [column, row];
      }
    }
  }
}
