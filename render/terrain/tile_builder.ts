/** The ground, the streets, the buildings and the trees of one square of the map. */
import {
  clipTriangles,
  composeTransform,
  distanceToEdgeM,
  type Edge,
  edgesOf,
  isWithinEdges,
  meanPoint,
  type Point,
  randomsAt,
  type Triangles,
  valueNoise,
  type Vector,
} from "../../geometry/mod.ts";
import type { Building, Footprint, Landscape, Scatter } from "../../packs/mod.ts";
import type { Batcher } from "../batching/batcher.ts";
import { GroundSurface } from "../town/ground_surface.ts";
import { TownTile } from "../town/town_tile.ts";
import { extrudeBuilding } from "./extrude_building.ts";
import type { Heightfield, HeightfieldPatch } from "./heightfield.ts";
import { laidOver } from "./laid_over.ts";
import { terrainTriangles, type TileSquare } from "./terrain_triangles.ts";
import { edgesNear, TownPlan } from "./town_plan.ts";

/** Takes what a tile is made of, measured from its middle. */
export type TileSink = Pick<Batcher, "addTriangles" | "addModel">;

/** How far from the track's formation each thing keeps. */
const STREET_CLEAR_M = 11;
const BUILDING_CLEAR_M = 13;
const SCATTER_CLEAR_M = 5;
/** How far above water the ground must be to bear anything. */
const SHORE_M = 1.2;
/** Trees are placed by the ground as the nearest squares draw it. */
const FINE_STEP_M = 3;
const CLEARING_M = 110;

export class TileBuilder {
  readonly town: TownTile;
  readonly #landscape: Landscape;
  readonly #heightfield: Heightfield;
  readonly #square: TileSquare;
  readonly #origin: Vector;
  /** It takes in the blocks and buildings that lie partly in the square. */
  readonly #patch: HeightfieldPatch;
  readonly #plans: readonly TownPlan[];
  readonly #waters: readonly { readonly levelM: number; readonly edges: readonly Edge[] }[];
  readonly #buildings: readonly Building[];
  readonly #scatters: readonly Scatter[];
  #ground: { readonly triangles: Triangles; readonly steps: number } | undefined;

  constructor(landscape: Landscape, heightfield: Heightfield, square: TileSquare) {
    const { middle, sideM } = square;
    const { buildings, districts, scatters } = laidOver(landscape, middle, sideM / 2);
    const marginM = districts.reduce((most, { blockM }) => Math.max(most, blockM), 20);
    const halfM = sideM / 2 + marginM;
    this.#landscape = landscape;
    this.#heightfield = heightfield;
    this.#square = square;
    this.#origin = [middle[0], 0, middle[1]];
    this.#patch = heightfield.patch(middle, halfM, FINE_STEP_M);
    this.#plans = districts.map((district) => new TownPlan(district, middle, sideM / 2));
    this.#waters = landscape.waters.map(({ levelM, outline }) => ({
      levelM,
      edges: edgesNear(outline, middle, halfM),
    }));
    this.#buildings = buildings;
    this.#scatters = scatters;
    let surface: GroundSurface | undefined;
    this.town = new TownTile(landscape, {
      middle,
      sideM,
      marginM,
      surface: () => {
        const { triangles, steps } = this.#groundOf();
        return surface ??= new GroundSurface(triangles, middle, sideM, steps);
      },
      landM: this.#patch.landM,
      naturalM: this.#patch.naturalM,
      distanceToTrackM: (point) => this.#patch.earthworks.distanceToTrackM(point),
    });
  }

  addTerrain(sink: TileSink): void {
    const { terrain } = this.#landscape;
    if (!terrain) return;
    const { middle } = this.#square;
    const whole = this.#groundOf().triangles;
    const paverAt = ([x, , z]: Vector): TownPlan | undefined =>
      this.#paverOf([x + middle[0], z + middle[1]]);
    const bare = this.#plans.length > 0 ? clipTriangles(whole, (point) => !paverAt(point)) : whole;
    sink.addTriangles(bare, terrain.material, Infinity);
    for (
      const plan of bare === whole ? [] : this.#plans.filter(({ district }) => district.streets)
    ) {
      const paved = clipTriangles(whole, (point) => paverAt(point) === plan);
      sink.addTriangles(
        { ...paved, uvs: this.#blockCoordinates(paved, plan) },
        plan.district.streets,
        Infinity,
      );
    }
  }

  addBuildings(sink: TileSink): void {
    const { middle, sideM } = this.#square;
    for (
      const building of this.#buildings.filter(({ outline }) => this.#holds(meanPoint(outline)))
    ) {
      const chance = randomsAt(
        0,
        ...meanPoint(building.outline).map(Math.round) as [number, number],
      )();
      extrudeBuilding(sink, building, { ...this.#foundation(building.outline), chance });
    }
    for (const plan of this.#plans) {
      for (
        const planned of plan.blocksIn(middle, sideM / 2).flatMap((block) =>
          plan.buildingsOf(block)
        )
      ) {
        const { outline, chance, parts } = planned;
        const probes = [
          meanPoint(outline),
          ...edgesOf(outline).flatMap((edge) => [edge[0], meanPoint(edge)]),
        ];
        if (
          !probes.every((point) =>
            this.#ownerOf(point) === plan && this.#isFree(point, BUILDING_CLEAR_M)
          )
        ) continue;
        const foundation = this.#foundation(outline);
        for (const part of parts) {
          const floorM = foundation.floorM + part.aboveM;
          extrudeBuilding(sink, part, {
            ...foundation,
            chance,
            floorM,
            lowestM: part.aboveM > 0 ? floorM : foundation.lowestM,
          });
        }
      }
    }
  }

  addModels(sink: TileSink): void {
    for (const scatter of this.#scatters) this.#addScatter(sink, scatter);
    this.town.addModels(sink);
  }

  #groundOf(): { readonly triangles: Triangles; readonly steps: number } {
    if (this.#ground) return this.#ground;
    const { middle, sideM } = this.#square;
    const steps = this.#patch.isSmooth ? this.#square.steps / 2 : this.#square.steps;
    const patch = this.#heightfield.patch(middle, sideM / 2 + sideM / steps, sideM / steps);
    const triangles = terrainTriangles({ middle, sideM, steps }, patch, this.#heightfield.tunnels);
    return this.#ground = { triangles, steps };
  }

  #addScatter(sink: TileSink, { outline, seed, spacingM, cover, models }: Scatter): void {
    const { middle, sideM } = this.#square;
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
          (cover < 1 && openness >= cover) || !this.#holds(point) || !isWithinEdges(edges, point)
        ) continue;
        const isInTown = this.#ownerOf(point) && this.#isFree(point, STREET_CLEAR_M + 1);
        if (isInTown || !this.#isFree(point, SCATTER_CLEAR_M)) continue;
        const size = 0.75 + chance() * 0.55;
        const place: Vector = [
          point[0] - middle[0],
          this.#patch.heightM(point),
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

  #holds(point: Point): boolean {
    const { middle, sideM } = this.#square;
    return point.every((atM, axis) =>
      atM - middle[axis]! >= -sideM / 2 && atM - middle[axis]! < sideM / 2
    );
  }

  #foundation(outline: Footprint): { floorM: number; lowestM: number; origin: Vector } {
    const heightsM = outline.map((point) => this.#patch.heightM(point));
    return {
      floorM: Math.max(...heightsM),
      lowestM: Math.min(...heightsM) - 2,
      origin: this.#origin,
    };
  }

  /** Where districts overlap, the one written first has the ground. */
  #ownerOf(point: Point): TownPlan | undefined {
    return this.#plans.find((plan) => plan.holds(point));
  }

  #paverOf(point: Point): TownPlan | undefined {
    const plan = this.#ownerOf(point);
    const isPaved = plan?.district.streets && this.#isDry(point) &&
      this.#patch.earthworks.distanceToTrackM(point, false) > STREET_CLEAR_M;
    return isPaved ? plan : undefined;
  }

  #isDry(point: Point): boolean {
    return this.#waters.every(({ levelM, edges }) =>
      !isWithinEdges(edges, point) || this.#patch.naturalM(point) > levelM + SHORE_M
    );
  }

  #isFree(point: Point, clearM: number): boolean {
    return this.#isDry(point) && this.#patch.earthworks.distanceToTrackM(point) > clearM &&
      (this.#landscape.sheets.length === 0 || this.town.useNear(point, clearM) === 0) &&
      this.#buildings.every(({ outline }) => {
        const edges = edgesOf(outline);
        return !isWithinEdges(edges, point) &&
          edges.every((edge) => distanceToEdgeM(edge, point) > clearM);
      });
  }

  #blockCoordinates({ positions }: Triangles, plan: TownPlan): Float32Array {
    const { middle } = this.#square;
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
