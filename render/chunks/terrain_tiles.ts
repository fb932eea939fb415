/** The terrain as a quadtree of tiles, which are small near the camera and large far from it. */
import {
  type Bounds,
  boundsAround,
  BoundsTree,
  distanceToBounds,
  type Point,
  type Vector,
} from "../../geometry/mod.ts";
import type { Building, Landscape } from "../../packs/mod.ts";
import { SKY_COVER } from "../batching/batch_data.ts";
import { columnOver, type Heightfield } from "../terrain/heightfield.ts";
import type { TileSquare } from "../terrain/terrain_triangles.ts";
import { TileBuilder } from "../terrain/tile_builder.ts";
import type { Chunk } from "./chunk.ts";
import type { StaticWorld } from "./static_world.ts";

const LARGEST_M = 1024;
export const SMALLEST_TILE_M = 128;
/** A tile is split in four once the camera is nearer than this share of its side. */
const SPLIT_SHARE = 0.7;

const footprints = new WeakMap<Landscape, BoundsTree<{ building: Building; bounds: Bounds }>>();

function buildingsOver(landscape: Landscape, middle: Point, halfM: number): Building[] {
  if (!footprints.has(landscape)) {
    const boundsOf = ({ outline }: Building): Bounds =>
      boundsAround(outline.map(([x, z]) => [x, 0, z]));
    footprints.set(
      landscape,
      new BoundsTree(
        landscape.buildings.map((building) => ({ building, bounds: boundsOf(building) })),
      ),
    );
  }
  return footprints.get(landscape)!.overlapping(columnOver(middle, halfM)).map(({ building }) =>
    building
  );
}

export function tileBuilderOf(
  landscape: Landscape,
  heightfield: Heightfield,
  square: TileSquare,
): TileBuilder {
  const buildings = buildingsOver(landscape, square.middle, square.sideM / 2 + 60);
  return new TileBuilder(landscape, heightfield, square, buildings);
}

function tileOf(
  middle: Point,
  sideM: number,
  { landscape, profile }: StaticWorld,
  heightfield: Heightfield,
): Chunk {
  const scatters = sideM * SPLIT_SHARE > profile.scatterM ? [] : landscape.scatters;
  return {
    key: `tile ${sideM} ${middle}`,
    origin: [middle[0], 0, middle[1]],
    bounds: columnOver(middle, sideM / 2 - 0.01),
    isOpen: true,
    isTile: true,
    cells: [],
    sizeM: sideM,
    models: scatters.flatMap(({ models }) => models),
    fill(batcher): void {
      const steps = profile.terrainSteps;
      const tile = tileBuilderOf(landscape, heightfield, { middle, sideM, steps });
      batcher.cover = SKY_COVER.open;
      batcher.isOneMaterial = true;
      batcher.leastSizeM = sideM > SMALLEST_TILE_M ? sideM * SPLIT_SHARE * profile.detailRad : 0;
      tile.addTerrain(batcher);
      tile.addBuildings(batcher);
      for (const scatter of scatters) tile.addScatter(batcher, scatter);
    },
  };
}

export function terrainTiles(
  eye: Vector,
  staticWorld: StaticWorld,
  heightfield: Heightfield,
): Chunk[] {
  const { terrain, buildings, districts, scatters } = staticWorld.landscape;
  if (!terrain && buildings.length + districts.length + scatters.length === 0) return [];
  const { farM } = staticWorld.profile;
  function subdivide([x, z]: Point, sideM: number): Chunk[] {
    const awayM = distanceToBounds(columnOver([x, z], sideM / 2), eye);
    if (awayM > farM) return [];
    if (sideM === SMALLEST_TILE_M || awayM > sideM * SPLIT_SHARE) {
      return [tileOf([x, z], sideM, staticWorld, heightfield)];
    }
    return [-1, 1].flatMap((east) =>
      [-1, 1].flatMap((south) =>
        subdivide([x + (east * sideM) / 4, z + (south * sideM) / 4], sideM / 2)
      )
    );
  }
  const middlesM = (atM: number): number[] => {
    const first = Math.floor((atM - farM) / LARGEST_M);
    return Array.from(
      { length: Math.ceil((2 * farM) / LARGEST_M) + 1 },
      (_, index) => (first + index + 0.5) * LARGEST_M,
    );
  };
  return middlesM(eye[0]).flatMap((x) =>
    middlesM(eye[2]).flatMap((z) => subdivide([x, z], LARGEST_M))
  );
}
