/** Who has the ground in one square of the map: the railway, water, a district, or what is written there. */
import {
  distanceToEdgeM,
  type Edge,
  edgesOf,
  isWithinEdges,
  meanPoint,
  type PlanBox,
  type Point,
  pointsApartM,
} from "../../geometry/mod.ts";
import type { Building, Landscape, Scatter } from "../../packs/mod.ts";
import type { GroundSurface } from "../town/ground_surface.ts";
import type { FoundRow } from "../town/sheet_index.ts";
import { TownTile } from "../town/town_tile.ts";
import { type Lot, lotsOf } from "./block_layout.ts";
import { districtStreets } from "./district_streets.ts";
import type { Heightfield, HeightfieldPatch } from "./heightfield.ts";
import { laidOver } from "./laid_over.ts";
import { piersIn } from "./piers.ts";
import { edgesNear, TownPlan } from "./town_plan.ts";

/** How far from the track's formation each thing keeps. */
export const STREET_CLEAR_M = 11;
const BUILDING_CLEAR_M = 8;
/** From the middle of a track to the side of a train, and a little more. */
const TRAIN_HALF_M = 2;
/** How far above water the ground must be to bear anything. */
const SHORE_M = 1.2;
/** Things are placed by the ground as the nearest squares draw it. */
const FINE_STEP_M = 3;
/** The streets round a block whose middle is this many blocks outside a square may reach it. */
const STREET_REACH = 0.9;

export class TownLand {
  readonly town: TownTile;
  /** It takes in the blocks and buildings that lie partly in the square. */
  readonly patch: HeightfieldPatch;
  readonly plans: readonly TownPlan[];
  readonly buildings: readonly Building[];
  readonly scatters: readonly Scatter[];
  readonly #middle: Point;
  readonly #sideM: number;
  readonly #hasSheets: boolean;
  readonly #waters: readonly { readonly levelM: number; readonly edges: readonly Edge[] }[];
  readonly #buildingEdges: readonly (readonly Edge[])[];
  readonly #findPiers: () => PlanBox[];
  #piers: readonly PlanBox[] | undefined;

  constructor(
    landscape: Landscape,
    heightfield: Heightfield,
    { middle, sideM }: { readonly middle: Point; readonly sideM: number },
    surface: () => GroundSurface,
  ) {
    const { buildings, districts, scatters } = laidOver(landscape, middle, sideM / 2);
    const marginM = districts.reduce(
      (most, { blockM, roads }) => Math.max(most, blockM * (roads ? 1.7 : 1)),
      20,
    );
    const halfM = sideM / 2 + marginM;
    const patch = this.patch = heightfield.patch(middle, halfM, FINE_STEP_M);
    this.plans = districts.map((district) => new TownPlan(district, middle, halfM));
    this.buildings = buildings;
    this.scatters = scatters;
    this.#middle = middle;
    this.#sideM = sideM;
    this.#hasSheets = landscape.sheets.length > 0;
    this.#waters = landscape.waters.map(({ levelM, outline }) => ({
      levelM,
      edges: edgesNear(outline, middle, halfM),
    }));
    this.#buildingEdges = buildings.map(({ outline }) => edgesOf(outline));
    this.#findPiers = () => piersIn(middle, halfM, heightfield);
    this.town = new TownTile(landscape, {
      middle,
      sideM,
      marginM,
      surface,
      landM: patch.landM,
      naturalM: patch.naturalM,
      distanceToTrackM: (point) => patch.earthworks.distanceToTrackM(point),
      isByTrack: (point, reachM) => patch.earthworks.isByRails(point, TRAIN_HALF_M + reachM),
    });
  }

  /** Where districts overlap, the one written first has the ground. */
  ownerOf(point: Point): TownPlan | undefined {
    return this.plans.find((plan) => plan.holds(point));
  }

  /** The district whose picture of a block lies at a point. */
  paverOf(point: Point): TownPlan | undefined {
    const plan = this.ownerOf(point);
    return plan?.district.streets && this.mayBePaved(point) ? plan : undefined;
  }

  mayBePaved(point: Point): boolean {
    return this.#isDry(point) &&
      this.patch.earthworks.distanceToTrackM(point, false) > STREET_CLEAR_M;
  }

  isFree(point: Point, clearM: number): boolean {
    return this.#isDry(point) && this.patch.earthworks.distanceToTrackM(point) > clearM &&
      this.#isUnwritten(point, clearM);
  }

  /** Whether a road vehicle, `halfM` to each side of a point, would meet a train or a pier. */
  isInTheWay(point: Point, heightM: number, halfM: number): boolean {
    const [x, z] = point;
    return this.patch.earthworks.isByRails(point, TRAIN_HALF_M + halfM, heightM) ||
      (this.#piers ??= this.#findPiers()).some(({ west, north, east, south }) =>
        x > west - halfM && x < east + halfM && z > north - halfM && z < south + halfM
      );
  }

  /** Those of a block that there is room for. */
  lotsOn(plan: TownPlan, block: Point): Lot[] {
    const isOwn = (point: Point): boolean =>
      this.plans.find((other) => other.reaches(point)) === plan &&
      this.isFree(point, BUILDING_CLEAR_M);
    return lotsOf(plan, block).filter(({ tiers }) => {
      const { outline } = tiers[0]!;
      const isLong = ([from, to]: Edge): boolean => pointsApartM(from, to) > 2 * BUILDING_CLEAR_M;
      return outline.every(isOwn) && isOwn(meanPoint(outline)) &&
        edgesOf(outline).filter(isLong).map(meanPoint).every(isOwn);
    });
  }

  /** The districts' streets that are in the square, or next to it. */
  plannedStreets(): FoundRow<"streetPlan">[] {
    return this.plans.flatMap((plan, order) => {
      const earlier = this.plans.slice(0, order);
      const isOpen = (point: Point, halfM: number): boolean =>
        !earlier.some((other) => other.holds(point)) && this.mayBePaved(point) &&
        this.#isUnwritten(point, halfM) &&
        !this.isInTheWay(point, this.patch.naturalM(point), 0.8 * halfM);
      const halfM = this.#sideM / 2 + STREET_REACH * plan.district.blockM;
      return [...districtStreets(plan, this.#middle, halfM, isOpen)];
    });
  }

  #isDry(point: Point): boolean {
    return this.#waters.every(({ levelM, edges }) =>
      !isWithinEdges(edges, point) || this.patch.naturalM(point) > levelM + SHORE_M
    );
  }

  /** Clear of the sheets' rows and of every `<building>`. */
  #isUnwritten(point: Point, clearM: number): boolean {
    return (!this.#hasSheets || this.town.useNear(point, clearM) === 0) &&
      this.#buildingEdges.every((edges) =>
        !isWithinEdges(edges, point) && edges.every((edge) => distanceToEdgeM(edge, point) > clearM)
      );
  }
}
