import { edgesOf, meanPoint, type Point, pointsApartM } from "../../../geometry/mod.ts";
import { median } from "../../network/maths/statistics.ts";
import { cellKey } from "../../network/town/plan_grid.ts";
import { areaM2 } from "../../network/town/polygons.ts";
import type { Rings } from "../../network/town/town.ts";
import { type BuildingFacts, STOREY_M } from "./building_tags.ts";

export interface MappedFootprint {
  readonly name: string;
  readonly rings: Rings;
  readonly facts: BuildingFacts;
  /** It is one of a building's parts, which all have their floor here. */
  readonly floorAt?: Point;
}

const CELL_M = 400;
const LEAST_SAMPLES = 4;
/** Where fewer have a height, those are the towers. */
const LEAST_SHARE = 0.15;
/** Smaller buildings say nothing of their neighbours' height. */
export const SMALL_M2 = 50;
const LEAST_PARTY_WALL_M = 5;

function cellOf({ rings }: MappedFootprint): number {
  const [x, z] = meanPoint(rings[0]!);
  return cellKey(Math.floor(x / CELL_M), Math.floor(z / CELL_M));
}

/** The same from either side. */
function wallKey(from: Point, to: Point): number {
  return Math.round((from[0] + to[0]) * 10) + 2 ** 24 * Math.round((from[1] + to[1]) * 10);
}

/** What the buildings that are fully mapped say of those round them that are not. */
export class NeighbouringBuildings {
  /** Of the buildings whose roofs are given, the share that are not flat. */
  readonly pitchedShare: number | undefined;
  readonly #floors = new Map<number, number>();
  readonly #partyWalls = new Set<number>();

  constructor(footprints: readonly MappedFootprint[]) {
    const roofs = footprints.flatMap(({ facts }) => facts.roof ?? []);
    const pitched = roofs.filter((roof) => roof !== "flat");
    this.pitchedShare = roofs.length >= LEAST_SAMPLES ? pitched.length / roofs.length : undefined;
    const sizeable = footprints.filter(({ rings }) => areaM2(rings) > SMALL_M2);
    for (const [cell, all] of Map.groupBy(sizeable, cellOf)) {
      const floors = all.flatMap(({ facts: { floors, totalM } }) =>
        floors ?? (totalM ? totalM / STOREY_M : [])
      );
      if (floors.length < Math.max(LEAST_SAMPLES, LEAST_SHARE * all.length)) continue;
      this.#floors.set(cell, Math.max(1, Math.round(median(floors))));
    }
    const walls = new Set<number>();
    for (const { rings } of footprints) {
      for (const [from, to] of edgesOf(rings[0]!)) {
        if (pointsApartM(from, to) < LEAST_PARTY_WALL_M) continue;
        const key = wallKey(from, to);
        (walls.has(key) ? this.#partyWalls : walls).add(key);
      }
    }
  }

  floorsNear(footprint: MappedFootprint): number | undefined {
    return this.#floors.get(cellOf(footprint));
  }

  /** The walls that it shares with another, each as the way that it runs. */
  partyWallsOf({ rings }: MappedFootprint): Point[] {
    return edgesOf(rings[0]!).filter(([from, to]) => this.#partyWalls.has(wallKey(from, to)))
      .map(([from, to]) => [to[0] - from[0], to[1] - from[1]]);
  }
}
