import { Group } from "three";
import { distance, distanceToBounds, type Vector } from "../../geometry/mod.ts";
import type { Assets } from "../assets/assets.ts";
import { addPerformances, Batch, disposeBatch } from "../batch.ts";
import { type Lamp, movedLamp } from "../light/lamp.ts";
import type { LampGrid } from "../light/lamp_grid.ts";
import type { Chunk } from "./chunk.ts";

/** The camera moves this far between looks at which chunks are wanted. */
const RESURVEY_M = 20;
/** A chunk is kept this far past the view, so that turning back does not rebuild it. */
const KEEP_MARGIN_M = 80;

interface Built {
  readonly group: Group;
  readonly lamps: readonly Lamp[];
}

/** Builds chunks ahead of the camera, nearest first, and drops those left behind. */
export class ChunkStreamer {
  readonly group = new Group();
  readonly #chunks: readonly Chunk[];
  readonly #assets: Assets;
  readonly #lamps: LampGrid;
  readonly #viewDistanceM: number;
  readonly #built = new Map<Chunk, Built>();
  /** The furthest first. */
  #wanted: Chunk[] = [];
  #surveyedFrom: Vector | undefined;

  constructor(chunks: readonly Chunk[], assets: Assets, lamps: LampGrid, viewDistanceM: number) {
    this.#chunks = chunks;
    this.#assets = assets;
    this.#lamps = lamps;
    this.#viewDistanceM = viewDistanceM;
  }

  get builtCount(): number {
    return this.#built.size;
  }

  /** Builds until `deadlineMs` on the page's clock, and at least one chunk if any is wanted. */
  update(eye: Vector, deadlineMs: number): void {
    if (!this.#surveyedFrom || distance(eye, this.#surveyedFrom) > RESURVEY_M) this.#survey(eye);
    for (let chunk = this.#wanted.pop(); chunk; chunk = this.#wanted.pop()) {
      this.#build(chunk);
      if (performance.now() > deadlineMs) break;
    }
  }

  encloses(point: Vector): boolean {
    return this.#built.keys().some((chunk) =>
      distanceToBounds(chunk.bounds, point) === 0 && chunk.encloses?.(point)
    );
  }

  dispose(): void {
    for (const chunk of this.#built.keys()) this.#drop(chunk);
  }

  #survey(eye: Vector): void {
    this.#surveyedFrom = eye;
    const distanceM = (chunk: Chunk): number => distanceToBounds(chunk.bounds, eye);
    for (const chunk of this.#built.keys()) {
      if (distanceM(chunk) > this.#viewDistanceM + KEEP_MARGIN_M) this.#drop(chunk);
    }
    this.#wanted = this.#chunks.filter((chunk) =>
      distanceM(chunk) <= this.#viewDistanceM + RESURVEY_M && !this.#built.has(chunk)
    )
      .sort((a, b) => distanceM(b) - distanceM(a));
  }

  #build(chunk: Chunk): void {
    const batch = new Batch(this.#assets);
    chunk.fill(batch);
    const built = {
      group: addPerformances(batch.build(), batch, this.#assets),
      lamps: batch.lamps.map((lamp) => movedLamp(lamp, chunk.origin)),
    };
    built.group.position.set(...chunk.origin);
    this.group.add(built.group);
    this.#lamps.add(built.lamps);
    this.#built.set(chunk, built);
  }

  #drop(chunk: Chunk): void {
    const { group, lamps } = this.#built.get(chunk)!;
    disposeBatch(group, this.#assets);
    this.#lamps.remove(lamps);
    this.#built.delete(chunk);
  }
}
