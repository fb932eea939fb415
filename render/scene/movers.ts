import {
  type Bounds,
  boundsCorners,
  distanceToBounds,
  emptyBounds,
  growBounds,
  isEmptyBounds,
  length,
  relativeTo,
  type Transform,
} from "../../geometry/mod.ts";
import type { Model, World } from "../../packs/mod.ts";
import type { Assets } from "../assets/assets.ts";
import { type Rig, rigOf } from "../live/rig.ts";
import { Batch, MOST_POSED, type Place } from "./batch.ts";
import type { Pass, PassKind } from "./pass.ts";

interface Use extends Place {
  /** Absent if it is in every pass. */
  readonly passes?: readonly PassKind[];
}

interface Mover {
  readonly rig: Rig;
  readonly batch: Batch;
  readonly corners: readonly number[];
  uses: (Use & { readonly bounds: Bounds })[];
  isKept: boolean;
  isFresh: boolean;
}

function largestScale({ x, y, z }: Transform): number {
  return Math.max(length(x), length(y), length(z));
}

/** Models that are put in place afresh for each picture. All copies of one are drawn together. */
export class Movers {
  readonly #assets: Assets;
  readonly #meshes: World["meshes"];
  readonly #movers = new Map<Model, Mover>();

  /** `kept` are built now, and stay. Any other is built when it is first put, and dropped when it is not. */
  constructor(assets: Assets, meshes: World["meshes"], kept: Iterable<Model>) {
    this.#assets = assets;
    this.#meshes = meshes;
    const models = new Set(kept);
    for (const model of models) {
      const mover = Object.assign(this.#moverOf(model), { isKept: true });
      for (const rider of mover.rig.riders) models.add(rider.model);
    }
  }

  rigOf(model: Model): Rig {
    return this.#moverOf(model).rig;
  }

  /** Forgets where everything was. */
  begin(): void {
    for (const [model, mover] of this.#movers) {
      if (mover.uses.length > 0 || mover.isKept) mover.uses = [];
      else {
        mover.batch.dispose();
        this.#movers.delete(model);
      }
    }
  }

  put(model: Model, use: Use): void {
    const { corners, uses } = this.#moverOf(model);
    const bounds = emptyBounds();
    growBounds(bounds, corners, use.frame);
    uses.push({ ...use, bounds });
  }

  show(pass: Pass, isSeen: (bounds: Bounds) => boolean): void {
    const shown = [...this.#movers.values()].flatMap(({ batch, uses }) => {
      const seen = uses.filter(({ bounds, passes }) =>
        (passes?.includes(pass.kind) ?? true) && !isEmptyBounds(bounds) && pass.sees(bounds) &&
        isSeen(bounds)
      ).map((use) => ({ ...use, awayM: distanceToBounds(use.bounds, pass.eye) }))
        .sort((a, b) => a.awayM - b.awayM);
      return seen.length > 0 ? [{ batch, seen }] : [];
    });
    for (const { batch, seen } of shown.sort((a, b) => a.seen[0]!.awayM - b.seen[0]!.awayM)) {
      batch.showMoving(
        pass,
        seen.slice(0, MOST_POSED).map((use) => ({
          ...use,
          frame: relativeTo(use.frame, pass.eye),
        })),
        pass.leastSizeM(seen[0]!.bounds) / largestScale(seen[0]!.frame),
      );
    }
  }

  upload(pass: Pass): void {
    for (const mover of this.#movers.values()) {
      if (mover.isFresh) mover.batch.upload(pass);
      mover.isFresh = false;
    }
  }

  dispose(): void {
    for (const { batch } of this.#movers.values()) batch.dispose();
  }

  #moverOf(model: Model): Mover {
    let mover = this.#movers.get(model);
    if (mover) return mover;
    const rig = rigOf(model, this.#assets.wardrobe, this.#meshes);
    const { built } = rig;
    const corners = isEmptyBounds(built.bounds) ? [] : boundsCorners(built.bounds);
    mover = {
      rig,
      batch: new Batch(built, this.#assets),
      corners,
      uses: [],
      isKept: false,
      isFresh: true,
    };
    this.#movers.set(model, mover);
    return mover;
  }
}
