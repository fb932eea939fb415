/** The land in squares that are small near the camera and large far from it. */
import {
  type Bounds,
  boundsAround,
  BoundsTree,
  distanceToBounds,
  type Point,
  type Vector,
} from "../../../geometry/mod.ts";
import type { Building, Landscape } from "../../../packs/mod.ts";
import type { Chunk } from "../chunk.ts";
import { WHERE } from "../delivery.ts";
import type { Stock } from "../stock.ts";
import { columnOver, type Ground } from "./ground.ts";
import { TileFiller } from "./tile_filler.ts";

const LARGEST_M = 1024;
const SMALLEST_M = 128;
/** A square is cut in four once the camera is nearer than this share of its side. */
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

function tileOf(
  middle: Point,
  sideM: number,
  { landscape, profile }: Stock,
  ground: Ground,
): Chunk {
  return {
    key: `tile ${sideM} ${middle}`,
    origin: [middle[0], 0, middle[1]],
    bounds: columnOver(middle, sideM / 2 - 0.01),
    isOpen: true,
    isTile: true,
    cells: [],
    sizeM: sideM,
    fill(contents): void {
      const buildings = buildingsOver(landscape, middle, sideM / 2 + 60);
      const filler = new TileFiller(landscape, ground, {
        middle,
        sideM,
        steps: profile.groundSteps,
      }, buildings);
      contents.where = WHERE.open;
      contents.isOneSurface = true;
      contents.leastSizeM = sideM > SMALLEST_M ? sideM * SPLIT_SHARE * profile.detailRad : 0;
      filler.addGround(contents);
      filler.addBuildings(contents);
      if (sideM * SPLIT_SHARE > profile.scatterM) return;
      for (const scatter of landscape.scatters) filler.addScatter(contents, scatter);
    },
  };
}

export function tilesAround(eye: Vector, stock: Stock, ground: Ground): Chunk[] {
  const { terrain, buildings, districts, scatters } = stock.landscape;
  if (!terrain && buildings.length + districts.length + scatters.length === 0) return [];
  const { farM } = stock.profile;
  function cover([x, z]: Point, sideM: number): Chunk[] {
    const awayM = distanceToBounds(columnOver([x, z], sideM / 2), eye);
    if (awayM > farM) return [];
    if (sideM === SMALLEST_M || awayM > sideM * SPLIT_SHARE) {
      return [tileOf([x, z], sideM, stock, ground)];
    }
    return [-1, 1].flatMap((east) =>
      [-1, 1].flatMap((south) =>
        cover([x + (east * sideM) / 4, z + (south * sideM) / 4], sideM / 2)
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
  return middlesM(eye[0]).flatMap((x) => middlesM(eye[2]).flatMap((z) => cover([x, z], LARGEST_M)));
}
