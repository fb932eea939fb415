/** The height of the terrain: as nature and the pack's landforms left it, and as the railway has cut and filled it. */
import {
  type Bounds,
  clamp,
  curvePoint,
  distanceToEdgeM,
  type Edge,
  edgesOf,
  lerp,
  type Point,
  smoothStep,
  valueNoise,
  type Vector,
} from "../../geometry/mod.ts";
import type { Cell, Landform, Terrain, Tunnels } from "../../packs/mod.ts";
import { bedDigger } from "../town/water_beds.ts";
import { Earthworks } from "./earthworks.ts";
import type { HeightMap, TerrainSource } from "./terrain_source.ts";

/** Upright and without end, over a square of the map. */
export function columnOver([x, z]: Point, halfM: number): Bounds {
  return { min: [x - halfM, -Infinity, z - halfM], max: [x + halfM, Infinity, z + halfM] };
}

function mappedM(
  { middle, widthM, whiteM }: NonNullable<Terrain["heights"]>,
  map: HeightMap,
  [x, z]: Point,
): number {
  const { columns, rows, values } = map;
  const across = clamp(((x - middle[0]) / widthM + 0.5) * columns - 0.5, 0, columns - 1);
  const down = clamp(((z - middle[1]) / widthM) * columns + rows / 2 - 0.5, 0, rows - 1);
  const alongRow = (row: number): number =>
    lerp(
      values[row * columns + Math.floor(across)]!,
      values[row * columns + Math.ceil(across)]!,
      across % 1,
    );
  return whiteM * lerp(alongRow(Math.floor(down)), alongRow(Math.ceil(down)), down % 1);
}

interface NearLandform extends Landform {
  readonly edges: readonly Edge[];
}

/** The ground over one square, with only what can shape that at hand. */
export interface HeightfieldPatch {
  readonly earthworks: Earthworks;
  readonly isSmooth: boolean;
  /** Before the beds of waters are dug. */
  landM(point: Point): number;
  naturalM(point: Point): number;
  heightM(point: Point): number;
}

const PATCH_M = 64;
const MOST_PATCHES = 64;

export class Heightfield {
  readonly #source: TerrainSource;
  readonly #tunnels: Tunnels;
  readonly #patches = new Map<string, HeightfieldPatch>();

  constructor(source: TerrainSource, tunnels: Tunnels) {
    this.#source = source;
    this.#tunnels = tunnels;
  }

  get tunnels(): Tunnels {
    return this.#tunnels;
  }

  get source(): TerrainSource {
    return this.#source;
  }

  /** A tunnel whose rails are well above the land is a covered way, and no earth is laid over it. */
  buries({ bore, fromM, toM }: Cell): boolean {
    if (!this.#source.landscape.terrain) return false;
    const [x, y, z] = curvePoint(bore.curve, (fromM + toM) / 2);
    return this.#naturalOver([x, z], 0).naturalM([x, z]) > y - 2;
  }

  /** The height of a walled cutting is that of its rim, but it is open to the sky. */
  isOver([x, y, z]: Vector): boolean {
    if (!this.#source.landscape.terrain) return false;
    const { heightM, earthworks } = this.patch([x, z], 0, 3);
    return heightM([x, z]) > y + 3 && !earthworks.isBetweenWalls([x, z]);
  }

  /** For looking at single points. The last few are kept. */
  patchAround(point: Point): HeightfieldPatch {
    const middle = point.map((atM) => Math.round(atM / PATCH_M) * PATCH_M) as [number, number];
    if (!this.#patches.has(middle.join())) {
      if (this.#patches.size > MOST_PATCHES) this.#patches.clear();
      this.#patches.set(middle.join(), this.patch(middle, PATCH_M / 2, 3));
    }
    return this.#patches.get(middle.join())!;
  }

  /** `stepM` is the distance between the vertices that will be made of it. */
  patch(middle: Point, halfM: number, stepM: number): HeightfieldPatch {
    const { naturalM: landM, isSmooth } = this.#naturalOver(middle, halfM);
    const dig = bedDigger(this.#source.landscape, middle, halfM);
    const naturalM = dig ? (point: Point): number => dig(point, landM(point)) : landM;
    const earthworks = new Earthworks(
      this.#source,
      this.#tunnels,
      columnOver(middle, halfM),
      stepM,
    );
    const hasTerrain = this.#source.landscape.terrain !== undefined;
    return {
      earthworks,
      isSmooth: isSmooth && earthworks.isEmpty && !dig,
      landM,
      naturalM,
      heightM: (point) => hasTerrain ? earthworks.shapedM(point, naturalM(point)) : 0,
    };
  }

  #naturalOver(middle: Point, halfM: number): Pick<HeightfieldPatch, "naturalM" | "isSmooth"> {
    const { landscape: { terrain }, heights } = this.#source;
    if (!terrain) return { naturalM: () => 0, isSmooth: true };
    const { levelM, reliefM, spreadM, seed } = terrain;
    const landforms = terrain.landforms.map((landform): NearLandform => ({
      ...landform,
      edges: edgesOf(landform.line, landform.line.length === 1).filter((edge) =>
        distanceToEdgeM(edge, middle) < halfM * Math.SQRT2 + landform.widthM / 2 + landform.bankM
      ),
    })).filter(({ edges }) => edges.length > 0);
    function naturalM(point: Point): number {
      let heightM = levelM +
        (terrain!.heights && heights ? mappedM(terrain!.heights, heights, point) : 0);
      if (reliefM > 0) {
        heightM += reliefM * 1.4 * valueNoise(seed, point[0] / spreadM, point[1] / spreadM, 4);
      }
      for (const { edges, levelM, widthM, bankM } of landforms) {
        const awayM = edges.reduce(
          (least, edge) => Math.min(least, distanceToEdgeM(edge, point)),
          Infinity,
        );
        heightM = lerp(levelM, heightM, smoothStep((awayM - widthM / 2) / bankM));
      }
      return heightM;
    }
    return { naturalM, isSmooth: landforms.every(({ bankM }) => bankM > halfM / 2) && !heights };
  }
}
