/** The terrain as a quadtree of tiles, which are small near the camera and large far from it. */
import { distanceToBounds, type Point, squareAbout, type Vector } from "../../geometry/mod.ts";
import { modelsOfDistrict, modelsOfSheet } from "../../packs/mod.ts";
import { SKY_COVER } from "../batching/batch_data.ts";
import { dressTile } from "../terrain/dress_tile.ts";
import { columnOver, type Heightfield } from "../terrain/heightfield.ts";
import { laidOver } from "../terrain/laid_over.ts";
import { TileBuilder } from "../terrain/tile_builder.ts";
import { SheetIndex } from "../town/sheet_index.ts";
import type { Chunk, StreetLife } from "./chunk.ts";
import type { StaticWorld } from "./static_world.ts";

const LARGEST_M = 1024;
export const SMALLEST_TILE_M = 128;
/** A tile is split in four once the camera is nearer than this share of its side. */
const SPLIT_SHARE = 0.7;
/** Trim that is smaller than this is put off, until its tile is nearly close enough to show it. */
export const FINE_TRIM_M = 0.45;

function tileOf(
  middle: Point,
  sideM: number,
  { landscape, profile }: StaticWorld,
  heightfield: Heightfield,
): Chunk {
  const hasModels = sideM * SPLIT_SHARE <= profile.scatterM;
  return {
    key: `tile ${sideM} ${middle}`,
    origin: [middle[0], 0, middle[1]],
    bounds: columnOver(middle, sideM / 2 - 0.01),
    isOpen: true,
    isTile: true,
    cells: [],
    sizeM: sideM,
    get models(): Chunk["models"] {
      if (!hasModels) return [];
      const { districts, scatters } = laidOver(landscape, middle, sideM / 2);
      const sheets = SheetIndex.of(landscape).sheetsIn(squareAbout(middle, sideM / 2));
      return [
        ...scatters.flatMap(({ models }) => models),
        ...sheets.flatMap(modelsOfSheet),
        ...districts.flatMap(modelsOfDistrict),
      ];
    },
    fill(batcher): StreetLife | undefined {
      const steps = profile.terrainSteps;
      const tile = new TileBuilder(landscape, heightfield, { middle, sideM, steps });
      batcher.cover = SKY_COVER.open;
      batcher.isOneMaterial = true;
      batcher.leastSizeM = sideM > SMALLEST_TILE_M ? sideM * SPLIT_SHARE * profile.detailRad : 0;
      const fittings = sideM <= profile.dressedTileM ? landscape.fittings : undefined;
      if (fittings && batcher.putOffM > 0 && batcher.leastSizeM < FINE_TRIM_M) {
        batcher.leastSizeM = FINE_TRIM_M;
        batcher.hasPutOff = true;
      }
      tile.addTerrain(batcher, fittings !== undefined);
      if (hasModels) tile.addModels(batcher);
      if (fittings) return { ...dressTile(batcher, tile, landscape, fittings), sideM, runs: [] };
      tile.addBuildings(batcher, batcher.leastSizeM);
      tile.land.town.addGround(batcher, batcher.leastSizeM, []);
      tile.land.town.addStanding(batcher, batcher.leastSizeM, false);
    },
  };
}

export function terrainTiles(
  eye: Vector,
  staticWorld: StaticWorld,
  heightfield: Heightfield,
): Chunk[] {
  const { terrain, buildings, districts, scatters, sheets } = staticWorld.landscape;
  const count = buildings.length + districts.length + scatters.length + sheets.length;
  if (!terrain && count === 0) return [];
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
