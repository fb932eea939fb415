import {
  type Bounds,
  distance,
  distanceToBounds,
  ORIGIN,
  type Vector,
} from "../../geometry/mod.ts";
import type { MipLevel } from "../decoding/mip_chain.ts";
import type { PictureAtlas } from "./picture_atlas.ts";
import { type PictureSize, pixelsOf, sizesWithin } from "./picture_sizes.ts";

/** A claim on some pictures, by something that shows them. */
export interface PictureLease {
  /** Whether all have come, at some size. */
  readonly isReady: boolean;
  /** It resolves too if the lease is released first. */
  readonly ready: Promise<void>;
  release(): void;
}

export interface PictureSupply {
  /** At best, by each picture's number. */
  readonly sizes: readonly PictureSize[];
  load(picture: number, size: PictureSize): Promise<MipLevel[]>;
}

interface Claim {
  readonly pictures: readonly number[];
  /** Absent for what goes with the camera. */
  readonly bounds?: Bounds;
  readonly missing: Set<number>;
  resolve(): void;
}

interface Job {
  readonly picture: number;
  readonly size: PictureSize;
  readonly awayM: number;
  /** What makes room comes first, then what is missing, and last what is only to be sharper. */
  readonly rank: number;
}

const MOST_LOADING = 8;
const PLAN_AGAIN_M = 32;

/** Keeps in the atlas the pictures that are leased, as sharp as there is room for. The rest stay until their room is needed. */
export class PictureStreamer {
  readonly #atlas: Pick<PictureAtlas, "put" | "remove" | "roomPixels">;
  readonly #supply: PictureSupply;
  readonly #claims = new Set<Claim>();
  /** The pixels that each was loaded with. The one that was wanted longest ago comes first. */
  readonly #held = new Map<number, number>();
  readonly #loading = new Set<number>();
  /** How far off each is. */
  #wanted = new Map<number, number>();
  /** The most urgent last. */
  #jobs: Job[] = [];
  #eye = ORIGIN;
  #isPlanDue = false;
  #idle: PromiseWithResolvers<void> | undefined;

  constructor(atlas: Pick<PictureAtlas, "put" | "remove" | "roomPixels">, supply: PictureSupply) {
    this.#atlas = atlas;
    this.#supply = supply;
  }

  /** While any picture is on its way, it resolves when none is. */
  get pending(): Promise<void> | undefined {
    return this.#idle?.promise;
  }

  lease(pictures: readonly number[], bounds?: Bounds): PictureLease {
    const { promise, resolve } = Promise.withResolvers<void>();
    const missing = new Set(pictures.filter((picture) => !this.#held.has(picture)));
    const claim = { pictures, bounds, missing, resolve };
    this.#claims.add(claim);
    for (const picture of pictures) this.#wanted.set(picture, this.#wanted.get(picture) ?? 0);
    if (missing.size === 0) resolve();
    else this.#planSoon();
    return {
      get isReady(): boolean {
        return missing.size === 0;
      },
      ready: promise,
      release: () => {
        this.#claims.delete(claim);
        resolve();
      },
    };
  }

  moveEye(eye: Vector): void {
    if (distance(eye, this.#eye) < PLAN_AGAIN_M) return;
    this.#eye = eye;
    this.#planSoon();
  }

  /** After the graphics card has lost them all. */
  reset(): void {
    for (const picture of [...this.#held.keys()]) this.#evict(picture);
    for (const { pictures, missing } of this.#claims) {
      for (const picture of pictures) missing.add(picture);
    }
    this.#planSoon();
  }

  dispose(): void {
    for (const { resolve } of this.#claims) resolve();
    this.#claims.clear();
    this.#wanted.clear();
    this.#jobs = [];
    this.#idle?.resolve();
    this.#idle = undefined;
  }

  #planSoon(): void {
    if (this.#isPlanDue) return;
    this.#isPlanDue = true;
    this.#idle ??= Promise.withResolvers();
    queueMicrotask(() => {
      this.#isPlanDue = false;
      this.#plan();
      this.#work();
    });
  }

  #plan(): void {
    const wanted = this.#wanted = new Map<number, number>();
    for (const { pictures, bounds } of this.#claims) {
      const awayM = bounds ? distanceToBounds(bounds, this.#eye) : 0;
      for (const picture of pictures) {
        wanted.set(picture, Math.min(awayM, wanted.get(picture) ?? Infinity));
      }
    }
    const all = Array.from(
      wanted,
      ([picture, awayM]) => ({ picture, awayM, size: this.#supply.sizes[picture]! }),
    );
    const sizes = sizesWithin(all, this.#atlas.roomPixels);
    this.#jobs = all.flatMap(({ picture, awayM }, index): Job[] => {
      const size = sizes[index]!;
      const held = this.#held.get(picture);
      if (held !== undefined) this.#hold(picture, held);
      if (held === pixelsOf(size) || this.#loading.has(picture)) return [];
      return [{
        picture,
        size,
        awayM,
        rank: held === undefined ? 1 : held > pixelsOf(size) ? 0 : 2,
      }];
    }).sort((a, b) => b.rank - a.rank || b.awayM - a.awayM);
  }

  #work(): void {
    while (this.#loading.size < MOST_LOADING && this.#jobs.length > 0) {
      const { picture, size } = this.#jobs.pop()!;
      this.#loading.add(picture);
      void this.#supply.load(picture, size).then((levels) => {
        this.#loading.delete(picture);
        if (this.#wanted.has(picture)) this.#place(picture, levels);
        this.#work();
      });
    }
    if (this.#loading.size > 0 || this.#isPlanDue) return;
    this.#idle?.resolve();
    this.#idle = undefined;
  }

  /** If the gaps are too small for it even with all that is unwanted gone, it makes do with a coarser level. */
  #place(picture: number, levels: readonly MipLevel[]): void {
    const spare = this.#held.keys().filter((other) => !this.#wanted.has(other));
    for (let first = 0; first < levels.length && !this.#atlas.put(picture, levels.slice(first));) {
      const { value: oldest } = spare.next();
      if (oldest === undefined) first++;
      else this.#evict(oldest);
    }
    this.#hold(picture, pixelsOf(levels[0]!));
    for (const { missing, resolve } of this.#claims) {
      if (missing.delete(picture) && missing.size === 0) resolve();
    }
  }

  #hold(picture: number, pixels: number): void {
    this.#held.delete(picture);
    this.#held.set(picture, pixels);
  }

  #evict(picture: number): void {
    this.#held.delete(picture);
    this.#atlas.remove(picture);
  }
}
