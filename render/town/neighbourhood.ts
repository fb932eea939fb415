import {
  boxAround,
  distanceToEdgeM,
  type Edge,
  edgesOf,
  edgesOfRings,
  isWithinEdges,
  type PlanBox,
  type Point,
} from "../../geometry/mod.ts";
import type { TownFittings } from "../../packs/mod.ts";
import type { BuildingSetting } from "./building_plan.ts";
import { PlanCells } from "./plan_cells.ts";
import type { FoundRow } from "./sheet_index.ts";

type Street = FoundRow<"streetPlan">;

export interface NeighbourhoodSource
  extends Pick<BuildingSetting, "fittings" | "groundM" | "isByTrack"> {
  readonly box: PlanBox;
  readonly streets: readonly Street[];
  readonly footprints: readonly (readonly (readonly Point[])[])[];
}

/** The furthest from a kerb that anything asks. */
const MOST_REACH_M = 6;

/** Where the roads and the buildings of a tile near the eye are, exactly. */
export class Neighbourhood implements BuildingSetting {
  readonly fittings: TownFittings;
  readonly groundM: BuildingSetting["groundM"];
  readonly isByTrack: BuildingSetting["isByTrack"];
  readonly #roads: PlanCells<{ readonly edge: Edge; readonly street: Street }>;
  readonly #footprints: PlanCells<readonly Edge[]>;

  constructor({ fittings, groundM, isByTrack, box, streets, footprints }: NeighbourhoodSource) {
    this.fittings = fittings;
    this.groundM = groundM;
    this.isByTrack = isByTrack;
    this.#roads = new PlanCells(box);
    this.#footprints = new PlanCells(box);
    for (const street of streets) {
      for (const edge of edgesOf(street.rings[0]!, false)) {
        this.#roads.add({ edge, street }, boxAround(edge), street.values.width / 2 + MOST_REACH_M);
      }
    }
    for (const rings of footprints) {
      this.#footprints.add(edgesOfRings(rings), boxAround(rings[0]!), 0);
    }
  }

  isBuiltOn(point: Point): boolean {
    return this.#footprints.at(point).some((edges) => isWithinEdges(edges, point));
  }

  isByStreet(point: Point, reachM: number): boolean {
    return this.isByRoad(point, reachM, () => true);
  }

  /** Within `reachM` of a kerb of one of the streets that `counts`. */
  isByRoad(point: Point, reachM: number, counts: (street: Street) => boolean): boolean {
    return this.#roads.at(point).some(({ edge, street }) =>
      counts(street) && distanceToEdgeM(edge, point) < street.values.width / 2 + reachM
    );
  }
}

/** Whether a street is a carriageway, and not a crossing, a path or a ditch. */
export function isRoad({ values, sheet }: Street): boolean {
  return !values.zebra &&
    (sheet.kerb !== undefined || sheet.vehicles.length > 0 || values.pavement > 0);
}
