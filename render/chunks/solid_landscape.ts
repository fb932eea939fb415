/** What the engine itself builds of a world, for walking on and into: the same triangles as are drawn nearby. */
import {
  boundsAround,
  BoundsTree,
  emptyBounds,
  growBounds,
  type Point,
  type Transform,
  translation,
  type Triangles,
  type Vector,
} from "../../geometry/mod.ts";
import { type Model, ModelMeasurer, tunnelsOf, type World } from "../../packs/mod.ts";
import type { LandscapePiece } from "../../sim/mod.ts";
import { QUALITIES } from "../inputs/quality.ts";
import { Heightfield } from "../terrain/heightfield.ts";
import type { HeightMap } from "../terrain/terrain_source.ts";
import { TileBuilder, type TileSink } from "../terrain/tile_builder.ts";
import { linesideEquipment } from "../track/static_scenery.ts";
import { SMALLEST_TILE_M } from "./terrain_tiles.ts";

type Layer = "ground" | "standing";

/** A building belongs to the tile that has its middle, or its block's, and reaches at least this far beyond. */
const LEAST_OVERHANG_M = 10;
const MOST_TILES_KEPT = 64;

function overhangOf({ landscape: { districts, buildings } }: World): number {
  const blocksM = districts.map(({ blockM }) => blockM * Math.SQRT1_2);
  const widthsM = buildings.flatMap(({ outline }) =>
    [0, 1].map((axis) => {
      const alongM = outline.map((point) => point[axis]!);
      return Math.max(...alongM) - Math.min(...alongM);
    })
  );
  return [...blocksM, ...widthsM].reduce((most, next) => Math.max(most, next), LEAST_OVERHANG_M);
}

/** The middles of the tiles that are within `reachM` of a place, along one axis. */
function middlesM(atM: number, reachM: number): number[] {
  const first = Math.floor((atM - reachM) / SMALLEST_TILE_M);
  const last = Math.floor((atM + reachM) / SMALLEST_TILE_M);
  return Array.from(
    { length: last - first + 1 },
    (_, index) => (first + index + 0.5) * SMALLEST_TILE_M,
  );
}

/** The terrain, its buildings and trees, and the signals and buffer stops. */
export class SolidLandscape {
  /** How finely the view draws a tile. Cuttings are dug wider for a coarser one. */
  terrainSteps: number = QUALITIES.medium.terrainSteps;
  heights: HeightMap | undefined;
  readonly #world: World;
  readonly #measurer: ModelMeasurer;
  readonly #tiles = new Map<string, BoundsTree<LandscapePiece>>();
  #equipment: BoundsTree<LandscapePiece> | undefined;
  #heightfield: Heightfield | undefined;
  #overhangM: number | undefined;

  constructor(world: World) {
    this.#world = world;
    this.#measurer = new ModelMeasurer(world.meshes);
  }

  near(point: Vector, reachM: number, isAtTrackside = false): LandscapePiece[] {
    this.#overhangM ??= overhangOf(this.#world);
    this.#equipment ??= new BoundsTree(
      linesideEquipment(this.#world).map(({ model, transform }, index) =>
        this.#pieceOfModel(`equipment ${index}`, model, transform)
      ),
    );
    return [
      this.#equipment,
      ...this.#tilesNear("ground", point, reachM),
      ...isAtTrackside ? [] : this.#tilesNear("standing", point, reachM + this.#overhangM),
    ].flatMap((tree) => tree.near(point, reachM));
  }

  #tilesNear(layer: Layer, [x, , z]: Vector, reachM: number): BoundsTree<LandscapePiece>[] {
    const { terrain, buildings, districts, scatters, sheets } = this.#world.landscape;
    const hasAny = layer === "ground"
      ? terrain !== undefined
      : buildings.length + districts.length + scatters.length + sheets.length > 0;
    if (!hasAny) return [];
    const middles = middlesM(x, reachM).flatMap((eastM) =>
      middlesM(z, reachM).map((southM): Point => [eastM, southM])
    );
    const tiles = middles.map((middle) => {
      const key = `${layer} ${this.terrainSteps} ${middle}`;
      const tile = this.#tiles.get(key) ?? this.#build(layer, key, middle);
      // The first in the map is then the one that has gone longest unused.
      this.#tiles.delete(key);
      this.#tiles.set(key, tile);
      return tile;
    });
    for (const key of this.#tiles.keys()) {
      if (this.#tiles.size <= MOST_TILES_KEPT + 2 * middles.length) break;
      this.#tiles.delete(key);
    }
    return tiles;
  }

  #build(layer: Layer, key: string, middle: Point): BoundsTree<LandscapePiece> {
    const pieces: LandscapePiece[] = [];
    const frame = translation([middle[0], 0, middle[1]]);
    const sink: TileSink = {
      addTriangles(triangles: Triangles): void {
        if (triangles.indices.length === 0) return;
        const bounds = emptyBounds();
        growBounds(bounds, triangles.positions, frame);
        const { positions, indices } = triangles;
        const shape = { positions, indices };
        pieces.push({ key: `${key} ${pieces.length}`, bounds, frame, shape });
      },
      addModel: (model: Model, local: Transform): void => {
        const [x, y, z] = local.origin;
        const placed: Transform = { ...local, origin: [x + middle[0], y, z + middle[1]] };
        pieces.push(this.#pieceOfModel(`${key} ${pieces.length}`, model, placed));
      },
    };
    const builder = this.#builderOf(middle);
    if (layer === "ground") builder.addTerrain(sink);
    else {
      builder.addBuildings(sink, 0);
      builder.land.town.addStanding(sink, 0, true);
      builder.addModels(sink);
    }
    return new BoundsTree(pieces);
  }

  #builderOf(middle: Point): TileBuilder {
    const world = this.#world;
    this.#heightfield ??= new Heightfield(
      { ...world, heights: this.heights },
      tunnelsOf(world),
    );
    const square = { middle, sideM: SMALLEST_TILE_M, steps: this.terrainSteps };
    return new TileBuilder(world.landscape, this.#heightfield, square);
  }

  #pieceOfModel(key: string, model: Model, frame: Transform): LandscapePiece {
    const { min, max } = this.#measurer.boxAround(model, frame);
    return { key, bounds: boundsAround([min, max]), frame, shape: model };
  }
}
