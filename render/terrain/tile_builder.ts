/** The ground, the streets, the buildings and the trees of one square of the map. */
import {
  boxHolds,
  clipTriangles,
  composeTransform,
  isWithinEdges,
  meanPoint,
  type PlanBox,
  type Point,
  randomsAt,
  squareAbout,
  type Triangles,
  valueNoise,
  type Vector,
} from "../../geometry/mod.ts";
import type { Landscape, Scatter } from "../../packs/mod.ts";
import type { Batcher } from "../batching/batcher.ts";
import type { BuildingSetting } from "../town/building_plan.ts";
import { PORTAL_REACH_M } from "../light/brick.ts";
import { FaceMeshes } from "../town/face_mesh.ts";
import { GroundSurface } from "../town/ground_surface.ts";
import type { Lot } from "./block_layout.ts";
import { columnOver, type Heightfield } from "./heightfield.ts";
import { lotOfBuilding, raiseLot } from "./raise_lot.ts";
import { splitBySlope } from "./split_by_slope.ts";
import { terrainTriangles, type TileSquare } from "./terrain_triangles.ts";
import { STREET_CLEAR_M, TownLand } from "./town_land.ts";
import { edgesNear, type TownPlan } from "./town_plan.ts";

/** Takes what a tile is made of, measured from its middle. */
export type TileSink = Pick<Batcher, "addTriangles" | "addModel">;

export interface BuiltBlock {
  readonly plan: TownPlan;
  readonly block: Point;
  readonly lots: readonly Lot[];
}

/** How far it keeps from the track's formation. */
const SCATTER_CLEAR_M = 5;
/** No wall of a district is as near to the formation as this. */
const VERGE_M = 6.5;
const CLEARING_M = 110;

export class TileBuilder {
  readonly land: TownLand;
  readonly square: TileSquare;
  readonly #landscape: Landscape;
  readonly #heightfield: Heightfield;
  readonly #box: PlanBox;
  #ground: { readonly triangles: Triangles; readonly steps: number } | undefined;
  #blocks: readonly BuiltBlock[] | undefined;

  constructor(landscape: Landscape, heightfield: Heightfield, square: TileSquare) {
    const { middle, sideM } = this.square = square;
    this.#landscape = landscape;
    this.#heightfield = heightfield;
    this.#box = squareAbout(middle, sideM / 2);
    let surface: GroundSurface | undefined;
    this.land = new TownLand(landscape, heightfield, square, () => {
      const { triangles, steps } = this.#groundOf();
      return surface ??= new GroundSurface(triangles, middle, sideM, steps);
    });
  }

  /** The districts' blocks whose middles are in the square. */
  get blocks(): readonly BuiltBlock[] {
    const { middle, sideM } = this.square;
    return this.#blocks ??= this.land.plans.flatMap((plan) =>
      Array.from(
        plan.blocksIn(middle, sideM / 2),
        (block) => ({ plan, block, lots: this.land.lotsOn(plan, block) }),
      )
    );
  }

  /** With `hasRoads`, a district that has real streets has no picture of them. */
  addTerrain(sink: TileSink, hasRoads = false): void {
    const { terrain } = this.#landscape;
    if (!terrain) return;
    const { middle, sideM } = this.square;
    const whole = this.#groundOf().triangles;
    const pavers = this.land.plans.filter(({ district }) =>
      district.streets && !(hasRoads && district.roads)
    );
    const paverAt = ([x, , z]: Vector): TownPlan | undefined => {
      const plan = this.land.paverOf([x + middle[0], z + middle[1]]);
      return plan && pavers.includes(plan) ? plan : undefined;
    };
    const bare = pavers.length > 0 ? clipTriangles(whole, (point) => !paverAt(point)) : whole;
    // The ground over a portal keeps the sun out of its tunnel, however flat it is.
    const hasPortal =
      this.#heightfield.tunnels.portals.overlapping(columnOver(middle, sideM / 2 + PORTAL_REACH_M))
        .length > 0;
    for (const part of hasPortal ? [bare] : splitBySlope(bare)) {
      sink.addTriangles(part, terrain.material, Infinity);
    }
    for (const plan of bare === whole ? [] : pavers) {
      const paved = clipTriangles(whole, (point) => paverAt(point) === plan);
      sink.addTriangles(
        { ...paved, uvs: this.#blockCoordinates(paved, plan) },
        plan.district.streets,
        Infinity,
      );
    }
  }

  /** Those of districts, and each `<building>`. They are dressed if they know what is `around` them. */
  addBuildings(sink: TileSink, leastSizeM: number, around?: BuildingSetting): void {
    const { fittings } = this.#landscape;
    if (!fittings) return;
    const meshes = new FaceMeshes(this.square.middle, leastSizeM);
    const site = { groundM: this.land.patch.heightM, leastSizeM, fittings, around };
    for (const building of this.land.buildings) {
      if (boxHolds(this.#box, meanPoint(building.outline))) {
        raiseLot(meshes, lotOfBuilding(building), site);
      }
    }
    for (const { plan: { district: { groundFloor } }, lots } of this.blocks) {
      for (const lot of lots) raiseLot(meshes, lot, { ...site, groundFloor });
    }
    meshes.handTo(sink);
  }

  addModels(sink: TileSink): void {
    for (const scatter of this.land.scatters) this.#addScatter(sink, scatter);
    this.land.town.addModels(sink);
  }

  #groundOf(): { readonly triangles: Triangles; readonly steps: number } {
    if (this.#ground) return this.#ground;
    const { middle, sideM } = this.square;
    const steps = this.land.patch.isSmooth ? this.square.steps / 2 : this.square.steps;
    const patch = this.#heightfield.patch(middle, sideM / 2 + sideM / steps, sideM / steps);
    const triangles = terrainTriangles({ middle, sideM, steps }, patch, this.#heightfield.tunnels);
    return this.#ground = { triangles, steps };
  }

  #addScatter(sink: TileSink, { outline, seed, spacingM, cover, models }: Scatter): void {
    const { middle, sideM } = this.square;
    const edges = edgesNear(outline, middle, sideM / 2);
    if (edges.length === 0 || models.length === 0) return;
    const [firstColumn, firstRow] = middle.map((atM) =>
      Math.floor((atM - sideM / 2) / spacingM)
    ) as [number, number];
    for (let column = firstColumn; column <= firstColumn + sideM / spacingM + 1; column++) {
      for (let row = firstRow; row <= firstRow + sideM / spacingM + 1; row++) {
        const chance = randomsAt(seed, column, row);
        const point: Point = [(column + chance()) * spacingM, (row + chance()) * spacingM];
        const openness = 0.5 +
          0.8 * valueNoise(seed, point[0] / CLEARING_M, point[1] / CLEARING_M, 2) +
          0.3 * (chance() - 0.5);
        if (
          (cover < 1 && openness >= cover) || !boxHolds(this.#box, point) ||
          !isWithinEdges(edges, point)
        ) continue;
        if (this.#isInTown(point) || !this.land.isFree(point, SCATTER_CLEAR_M)) continue;
        const size = 0.75 + chance() * 0.55;
        const place: Vector = [
          point[0] - middle[0],
          this.land.patch.heightM(point),
          point[1] - middle[1],
        ];
        const turn = { yawRad: chance() * 2 * Math.PI, pitchRad: 0, rollRad: 0 };
        sink.addModel(
          models[Math.floor(chance() * models.length)]!,
          composeTransform(place, turn, [size, size, size]),
        );
      }
    }
  }

  /** A district leaves only a verge by the track to be strewn, where it has no street. */
  #isInTown(point: Point): boolean {
    const plan = this.land.plans.find((each) => each.reaches(point));
    if (!plan) return false;
    return this.land.isFree(point, VERGE_M) ||
      (plan.isOnStreet(point) &&
        this.land.patch.earthworks.distanceToTrackM(point, false) > STREET_CLEAR_M / 2);
  }

  #blockCoordinates({ positions }: Triangles, plan: TownPlan): Float32Array {
    const { middle } = this.square;
    const first = plan.gridOf(middle).map(Math.floor);
    return new Float32Array((positions.length / 3) * 2).map((_, at) => {
      const vertex = at >> 1;
      return plan.gridOf([
        positions[vertex * 3]! + middle[0],
        positions[vertex * 3 + 2]! + middle[1],
      ])[at & 1]! - first[at & 1]!;
    });
  }
}
