import {
  add,
  boundsOverlap,
  BoundsTree,
  distanceToBounds,
  scale,
  type Vector,
} from "../../geometry/mod.ts";
import { dressingSizeM, forEachLeaf, Tunnels } from "../../packs/mod.ts";
import { mergedFilesOf } from "../batching/asset_index.ts";
import { Batcher } from "../batching/batcher.ts";
import { cutIntoFacets } from "../batching/cut_into_facets.ts";
import type { PlacedModel } from "../batching/placed_model.ts";
import { decodeMesh } from "../decoding/decode_mesh.ts";
import { type DecodedMeshes, MeshCache } from "../decoding/mesh_cache.ts";
import { SEEN_FROM_SIZES } from "../inputs/quality.ts";
import { placeLamp } from "../light/lamp.ts";
import { type Bricks, LightGridBaker } from "../light/light_grid_baker.ts";
import { Heightfield } from "../terrain/heightfield.ts";
import type { Chunk } from "./chunk.ts";
import type { ChunkUpdate } from "./chunk_update.ts";
import { staticChunks } from "./static_chunks.ts";
import type { StaticWorld } from "./static_world.ts";
import { FINE_TRIM_M, terrainTiles } from "./terrain_tiles.ts";
import { trafficSquares } from "./traffic_squares.ts";

/** What is wanted depends only on the cube of this size that the camera is in, however it came there. */
const SELECTION_STEP_M = 16;
/** Under ground, the surface is made ready once a portal is this near. */
const PORTAL_NEAR_M = 650;
/** The same for the door of a passage, which is reached on foot. */
const DOOR_NEAR_M = 60;
/** Each chunk that could light a brick is built before it. */
const LAMP_MARGIN_M = 80;
/** The meshes of this many chunks are fetched ahead of their turn. */
const CHUNKS_AHEAD = 4;

/** Dressing that is drawn from no further than this is put off, until its chunk is nearly close enough to show it. */
const FINE_DRESSING_M = 100;
const DRESSING_MARGIN_M = 100;

function selectionPoint(eye: Vector): Vector {
  return scale(
    eye.map((atM) => Math.round(atM / SELECTION_STEP_M)) as unknown as Vector,
    SELECTION_STEP_M,
  );
}

/** Builds the chunks and bakes the light that a camera needs, the nearest first, and says what it no longer needs. */
export class ChunkBuilder {
  readonly #staticWorld: StaticWorld;
  readonly #tunnels: Tunnels;
  readonly #heightfield: Heightfield;
  readonly #fixed: BoundsTree<Chunk>;
  readonly #light: LightGridBaker;
  readonly #meshes: MeshCache;
  readonly #built = new Map<
    string,
    { chunk: Chunk; bricks: Bricks; sizeBytes: number; hasPutOff: boolean }
  >();
  /** What each lamp that is in no chunk lights, by its figures. */
  #movableLamps = new Map<string, Bricks>();
  #selectedFor = "";
  #wanted = new Set<string>();
  /** The furthest first. */
  #toBuild: Chunk[] = [];
  #isLightSelected = false;

  constructor(staticWorld: StaticWorld) {
    this.#staticWorld = staticWorld;
    this.#tunnels = new Tunnels(staticWorld.track, staticWorld.scenery, staticWorld.passages);
    this.#heightfield = new Heightfield(staticWorld, this.#tunnels);
    this.#fixed = new BoundsTree(
      staticChunks(staticWorld, this.#tunnels, (cell) => this.#heightfield.buries(cell)),
    );
    this.#meshes = new MeshCache(staticWorld.meshes, (mesh) => decodeMesh(staticWorld.pack, mesh));
    this.#light = new LightGridBaker(this.#tunnels, staticWorld.profile.litM);
  }

  /** After the graphics card has lost all that was handed over. */
  reset(): void {
    this.#built.clear();
    this.#light.reset();
    this.#selectedFor = "";
  }

  /** Gives the models, beside those of the chunks, whose lamps are to be baked. */
  setLamps(placed: readonly PlacedModel[]): void {
    const earlier = this.#movableLamps;
    this.#movableLamps = new Map();
    for (const { model, transform } of placed) {
      forEachLeaf(model, transform, (leaf, frame) => {
        if (leaf.kind !== "lamp") return;
        const lamp = placeLamp(leaf, frame, this.#tunnels.cellsAt(frame.origin, 1).length > 0);
        const key = JSON.stringify(lamp);
        this.#movableLamps.set(key, earlier.get(key) ?? this.#light.bricksOf([lamp], []));
      });
    }
    for (const [key, bricks] of [...earlier, ...this.#movableLamps]) {
      if (earlier.has(key) !== this.#movableLamps.has(key)) this.#light.bakeAgain(bricks);
    }
    this.#isLightSelected = false;
  }

  /** Works until it has `most` chunks, or eight times as many bricks, to hand over. Nothing else may be asked of it meanwhile. */
  async next(eye: Vector, most: number): Promise<ChunkUpdate> {
    const from = selectionPoint(eye);
    const isUnderground = this.#heightfield.isOver(eye);
    const update: ChunkUpdate = {
      droppedChunks: [],
      chunks: [],
      warnings: [],
      droppedBricks: [],
      bricks: [],
      isLast: false,
      isUnderground,
    };
    const isEnclosed = isUnderground ||
      this.#tunnels.cellsAt(eye, 1).some((cell) => this.#heightfield.buries(cell));
    if (`${from} ${isEnclosed}` !== this.#selectedFor) this.#select(from, isEnclosed, update);

    const litM = this.#staticWorld.profile.litM + LAMP_MARGIN_M;
    while (update.chunks.length + update.bricks.length / 8 < most) {
      const nearest = this.#toBuild.at(-1);
      const isLightNext = !nearest || distanceToBounds(nearest.bounds, from) > litM;
      if (isLightNext && !this.#isLightSelected) {
        const fixed = this.#built.values().map(({ bricks }) => bricks);
        this.#light.select(from, [...this.#movableLamps.values(), ...fixed], update);
        this.#isLightSelected = true;
      }
      const brick = isLightNext ? this.#light.bakeNext() : undefined;
      if (brick) update.bricks.push(brick);
      else if (nearest && !this.#makeRoomFor(nearest, from, update)) this.#toBuild.pop();
      else if (nearest) await this.#buildWithSiblings(nearest, from, update);
      else return Object.assign(update, { isLast: true });
    }
    return update;
  }

  #select(from: Vector, isEnclosed: boolean, update: ChunkUpdate): void {
    const { farM, litM, trackM } = this.#staticWorld.profile;
    const seesSurface = !isEnclosed || this.#tunnels.portals.near(from, PORTAL_NEAR_M).length > 0 ||
      this.#tunnels.doors.near(from, DOOR_NEAR_M).length > 0;
    const awayM = ({ bounds }: Chunk): number => distanceToBounds(bounds, from);
    const wanted = [
      ...this.#fixed.near(from, seesSurface ? farM : litM + LAMP_MARGIN_M).filter((chunk) =>
        (chunk.cells.length > 0 && awayM(chunk) < litM + LAMP_MARGIN_M) ||
        (chunk.isOpen && seesSurface &&
          awayM(chunk) < Math.max(trackM, chunk.sizeM * SEEN_FROM_SIZES))
      ),
      ...seesSurface ? terrainTiles(from, this.#staticWorld, this.#heightfield) : [],
      ...seesSurface ? trafficSquares(from, this.#staticWorld, this.#heightfield) : [],
    ];
    this.#selectedFor = `${from} ${isEnclosed}`;
    this.#wanted = new Set(wanted.map(({ key }) => key));
    const isDue = (chunk: Chunk): boolean => {
      const built = this.#built.get(chunk.key);
      return !built || (built.hasPutOff && this.#isDressed(chunk, from));
    };
    this.#toBuild = wanted.filter(isDue).sort((a, b) => awayM(b) - awayM(a));
    this.#isLightSelected = false;
    for (const { chunk } of this.#built.values()) {
      const isAwaited = this.#toBuild.some((other) => sharesGround(chunk, other));
      if (!this.#wanted.has(chunk.key) && !isAwaited) this.#drop(chunk, update);
    }
  }

  #isDressed({ bounds, isTile }: Chunk, from: Vector): boolean {
    const { detailRad } = this.#staticWorld.profile;
    const wantedM = isTile
      ? FINE_TRIM_M / detailRad + 2 * SELECTION_STEP_M
      : dressingSizeM(FINE_DRESSING_M) / detailRad + DRESSING_MARGIN_M;
    return distanceToBounds(bounds, from) < wantedM;
  }

  /** Over the budget, the furthest chunks give way to a nearer one. Terrain always has room, and never gives way. */
  #makeRoomFor({ bounds, isTile }: Chunk, from: Vector, update: ChunkUpdate): boolean {
    const built = [...this.#built.values()];
    let overBytes = built.reduce((sum, { sizeBytes }) => sum + sizeBytes, 0) -
      this.#staticWorld.profile.chunkBytes;
    if (isTile || overBytes < 0) return true;
    const further = built.map((each) => ({
      ...each,
      awayM: distanceToBounds(each.chunk.bounds, from),
    }))
      .filter(({ chunk, awayM }) =>
        !chunk.isTile && awayM > distanceToBounds(bounds, from) + SELECTION_STEP_M
      )
      .sort((a, b) => b.awayM - a.awayM);
    for (const { chunk, sizeBytes } of further) {
      this.#drop(chunk, update);
      if ((overBytes -= sizeBytes) < 0) return true;
    }
    return false;
  }

  /** A tile of terrain gives way only when all that replace it are ready, so that no hole is ever seen. */
  async #buildWithSiblings(first: Chunk, from: Vector, update: ChunkUpdate): Promise<void> {
    const replaced = [
      ...this.#built.values().map(({ chunk }) => chunk).filter((chunk) =>
        chunk === first || sharesGround(chunk, first)
      ),
    ];
    const siblings = this.#toBuild.filter((chunk) =>
      chunk === first || replaced.some((old) => sharesGround(old, chunk))
    );
    this.#toBuild = this.#toBuild.filter((chunk) => !siblings.includes(chunk));
    const loading = this.#meshesOf(siblings);
    void this.#meshesOf(this.#toBuild.slice(-CHUNKS_AHEAD).reverse());
    const meshes = await loading;
    update.warnings.push(...meshes.values().flatMap(({ failure }) => failure ? [failure] : []));
    for (const chunk of replaced) this.#drop(chunk, update);
    for (const chunk of siblings) {
      const { key, origin, isOpen, isTile, cells } = chunk;
      const batcher = new Batcher(this.#staticWorld.assetIndex, meshes);
      batcher.isBare = this.#staticWorld.profile.isLowQuality;
      batcher.putOffM = this.#isDressed(chunk, from) ? 0 : FINE_DRESSING_M;
      const streetLife = chunk.fill(batcher) ?? undefined;
      const lamps = batcher.lamps.map((lamp) => ({ ...lamp, centre: add(lamp.centre, origin) }));
      const whole = batcher.build();
      const batchData = this.#staticWorld.profile.isLowQuality
        ? cutIntoFacets(whole, !isTile)
        : whole;
      const { sizeBytes } = batchData;
      // The page projects pictures itself, but at the lowest tier.
      const baked = lamps.filter(({ picture }) =>
        !picture || this.#staticWorld.profile.isLowQuality
      );
      this.#built.set(key, {
        chunk,
        bricks: this.#light.bricksOf(baked, cells),
        sizeBytes,
        hasPutOff: batcher.hasPutOff,
      });
      update.chunks.push({ ...batchData, key, origin, isOpen, isTile, cells, lamps, streetLife });
    }
  }

  #meshesOf(chunks: readonly Chunk[]): Promise<DecodedMeshes> {
    const models = chunks.flatMap(({ models }) => models);
    return this.#meshes.load(mergedFilesOf(models, this.#staticWorld.assetIndex));
  }

  #drop({ key }: Chunk, { droppedChunks }: ChunkUpdate): void {
    this.#built.delete(key);
    droppedChunks.push(key);
  }
}

function sharesGround(a: Chunk, b: Chunk): boolean {
  return Boolean(a.isTile && b.isTile) && boundsOverlap(a.bounds, b.bounds);
}
