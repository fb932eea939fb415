import type { BufferAttribute } from "three";
import { distance, type Vector } from "../../geometry/mod.ts";
import type { FaceRun } from "../batching/batch_data.ts";

/** The order is worked out again once the eye has moved this share of its distance from the nearest run, or this far. */
const MOVED_SHARE = 0.2;
const LEAST_MOVED_M = 1;

/** Keeps the blended faces of a chunk's meshes in order, from the furthest. */
export class FaceSorter {
  readonly #index: Pick<BufferAttribute, "array" | "needsUpdate">;
  readonly #runs: readonly { readonly centre: Vector; readonly indices: ArrayLike<number> }[];
  #sortedFrom: Vector | undefined;
  #holdsForM = 0;

  constructor(index: Pick<BufferAttribute, "array" | "needsUpdate">, runs: readonly FaceRun[]) {
    const original = index.array.slice();
    this.#index = index;
    this.#runs = runs.map(({ centre, from, to }) => ({
      centre,
      indices: original.subarray(from, to),
    }));
  }

  /** `eye` is measured as the faces are. */
  sort(eye: Vector): void {
    if (this.#sortedFrom && distance(eye, this.#sortedFrom) < this.#holdsForM) return;
    const order = this.#runs.map(({ centre, indices }) => ({
      indices,
      awayM: distance(centre, eye),
    }))
      .sort((a, b) => b.awayM - a.awayM);
    let at = 0;
    for (const { indices } of order) {
      this.#index.array.set(indices, at);
      at += indices.length;
    }
    this.#index.needsUpdate = true;
    this.#sortedFrom = eye;
    this.#holdsForM = Math.max(LEAST_MOVED_M, order.at(-1)!.awayM * MOVED_SHARE);
  }
}
