import { releaseProxy, type Remote } from "comlink";
import {
  add,
  type Bounds,
  boundsAround,
  BoundsTree,
  distance,
  distanceToBounds,
  isEmptyBounds,
  subtract,
  translation,
  type Vector,
} from "../../geometry/mod.ts";
import type { Assets } from "../assets/assets.ts";
import type { SceneryThread } from "../assets/scenery_thread.ts";
import type { PlacedModel } from "../batching/placed_model.ts";
import type { ChunkBuilder } from "../chunks/chunk_builder.ts";
import type { BuiltChunk, ChunkUpdate } from "../chunks/chunk_update.ts";
import type { StaticWorld } from "../chunks/static_world.ts";
import type { Clip } from "../gpu/clip_to.ts";
import type { RenderPass } from "../gpu/render_pass.ts";
import type { AssetAccess } from "../inputs/asset_access.ts";
import type { PictureLease } from "../textures/picture_streamer.ts";
import { Batch } from "./batch.ts";

export interface LoadedChunk {
  readonly chunk: BuiltChunk;
  /** In the world. */
  readonly bounds: Bounds;
  readonly batch: Batch;
}

/** How many chunks are asked for at once: few while playing, so that no frame has much to send to the graphics card. */
const CHUNKS_IN_PLAY = 1;
const CHUNKS_WHILE_LOADING = 24;
const ASK_AGAIN_M = 2;

function worldBoundsOf({ bounds: { min, max }, origin }: BuiltChunk): Bounds {
  return boundsAround([add(min, origin), add(max, origin)]);
}

/** The chunks that the worker has built. One is put in place only once its pictures have come too. */
export class ChunkStore {
  isUnderground = false;
  /** It grows whenever chunks come or go. */
  revision = 0;
  readonly #assets: Assets;
  readonly #thread: SceneryThread;
  readonly #access: AssetAccess;
  readonly #builder: Promise<Remote<ChunkBuilder>>;
  readonly #loaded = new Map<string, LoadedChunk>();
  /** Of those that are in place, and those that have arrived. */
  readonly #leases = new Map<string, PictureLease>();
  #tree = new BoundsTree<LoadedChunk>([]);
  #arrived: ChunkUpdate[] = [];
  #fresh: LoadedChunk[] = [];
  #asking: Promise<void> | undefined;
  /** From where nothing more is wanted. */
  #completeAt: Vector | undefined;
  #failure: unknown;
  /** The worker has yet to be told, so what it is making it will make again. */
  #needsReset = false;
  /** The movable lamps, and those that the worker was last told of. */
  #lamps: readonly PlacedModel[] = [];
  #toldLamps = this.#lamps;

  constructor(
    thread: SceneryThread,
    staticWorld: StaticWorld,
    assets: Assets,
    access: AssetAccess,
  ) {
    this.#assets = assets;
    this.#thread = thread;
    this.#access = access;
    this.#builder = new thread.remote.ChunkBuilder(staticWorld);
    this.#builder.catch(() => {});
  }

  get count(): number {
    return this.#loaded.size;
  }

  get resident(): BuiltChunk[] {
    return Array.from(this.#loaded.values(), ({ chunk }) => chunk);
  }

  isCompleteAt(eye: Vector): boolean {
    return this.#thread.isEnded ||
      (this.#completeAt !== undefined && distance(eye, this.#completeAt) < ASK_AGAIN_M);
  }

  setLamps(lamps: readonly PlacedModel[]): void {
    if (lamps === this.#lamps || lamps.length + this.#lamps.length === 0) return;
    this.#lamps = lamps;
    this.#completeAt = undefined;
  }

  /** Asks for a little more, if any is wanted. Throws if the worker has failed. */
  stream(eye: Vector): void {
    const failure = this.#failure ?? this.#thread.failure;
    if (failure && !this.#thread.isEnded) throw failure;
    if (this.#asking || this.isCompleteAt(eye)) return;
    this.#ask(eye, CHUNKS_IN_PLAY).catch((error) => this.#failure = error);
  }

  /** Has the worker start on all that is seen from a place. It resolves once the page may be busy with something else. */
  async prefetch(eye: Vector): Promise<void> {
    const asked = this.#ask(eye, Infinity).catch((error) => this.#failure = error);
    await Promise.race([this.#builder, asked]);
  }

  /** Resolves when all that is wanted from a place has arrived. */
  async complete(eye: Vector): Promise<void> {
    while (this.#asking || !this.isCompleteAt(eye)) {
      await (this.#asking ?? this.#ask(eye, CHUNKS_WHILE_LOADING));
    }
  }

  /** Puts in place what has arrived, and hands it on for its light. */
  takeArrivals(): ChunkUpdate[] {
    const arrived = this.#arrived;
    this.#arrived = [];
    for (const { droppedChunks, chunks, isUnderground } of arrived) {
      this.isUnderground = isUnderground;
      for (const key of droppedChunks) {
        this.#loaded.get(key)?.batch.dispose();
        this.#loaded.delete(key);
      }
      for (const chunk of chunks.filter(({ bounds }) => !isEmptyBounds(bounds))) {
        const loaded = {
          chunk,
          bounds: worldBoundsOf(chunk),
          batch: new Batch(chunk, this.#assets),
        };
        loaded.batch.freeVerticesOnUpload();
        this.#loaded.set(chunk.key, loaded);
        this.#fresh.push(loaded);
      }
    }
    if (arrived.some(({ droppedChunks, chunks }) => droppedChunks.length + chunks.length > 0)) {
      this.#tree = new BoundsTree(this.#loaded.values());
      this.revision++;
    }
    return arrived;
  }

  search(accepts: (bounds: Bounds) => boolean): LoadedChunk[] {
    return this.#tree.search(accepts);
  }

  /** `clipOf` gives the part of the image that a chunk can show in, if there is any. */
  collect(
    pass: RenderPass,
    isVisible: (loaded: LoadedChunk) => boolean,
    clipOf?: (loaded: LoadedChunk) => Clip | undefined,
  ): void {
    const seen = this.#tree.search(pass.isInView).filter(isVisible)
      .map((loaded) => ({ loaded, awayM: distanceToBounds(loaded.bounds, pass.eye) }))
      .sort((a, b) => a.awayM - b.awayM);
    for (const { loaded } of seen) {
      const { chunk, bounds, batch } = loaded;
      const clip = clipOf?.(loaded);
      if (clipOf && !clip) continue;
      batch.addStatic(
        pass,
        translation(subtract(chunk.origin, pass.eye)),
        pass.leastSizeM(bounds),
        clip,
      );
    }
    if (pass.kind !== "main") return;
    for (const loaded of this.#fresh) {
      if (this.#loaded.get(loaded.chunk.key) === loaded) loaded.batch.upload(pass);
    }
    this.#fresh = [];
  }

  /** After the graphics card has lost everything. It had the only copy, so all is built afresh. */
  reset(): void {
    for (const { batch } of this.#loaded.values()) batch.dispose();
    for (const lease of this.#leases.values()) lease.release();
    this.#loaded.clear();
    this.#leases.clear();
    this.#tree = new BoundsTree([]);
    this.#arrived = [];
    this.#needsReset = true;
    this.#completeAt = undefined;
  }

  dispose(): void {
    this.#builder.then((builder) => builder[releaseProxy]()).catch(() => {});
    for (const { batch } of this.#loaded.values()) batch.dispose();
  }

  #ask(eye: Vector, most: number): Promise<void> {
    return this.#asking = this.#thread.watch(this.#receive(eye, most))
      .catch((error) => this.#thread.isEnded ? undefined : Promise.reject(error))
      .finally(() => this.#asking = undefined);
  }

  async #receive(eye: Vector, most: number): Promise<void> {
    this.#assets.pictures.moveEye(eye);
    const builder = await this.#builder;
    if (this.#needsReset) void builder.reset();
    this.#needsReset = false;
    if (this.#lamps !== this.#toldLamps) void builder.setLamps(this.#toldLamps = this.#lamps);
    const update = await builder.next(eye, most);
    for (const warning of update.warnings) this.#access.warn(warning);
    if (!this.#needsReset) await this.#leasePictures(update);
    if (this.#needsReset) return;
    this.#arrived.push(update);
    this.#completeAt = update.isLast && this.#lamps === this.#toldLamps ? eye : undefined;
  }

  async #leasePictures({ droppedChunks, chunks }: ChunkUpdate): Promise<void> {
    for (const key of droppedChunks) {
      this.#leases.get(key)?.release();
      this.#leases.delete(key);
    }
    await Promise.all(chunks.map((chunk) => {
      const lease = this.#assets.pictures.lease(chunk.pictures, worldBoundsOf(chunk));
      this.#leases.set(chunk.key, lease);
      return lease.ready;
    }));
  }
}
