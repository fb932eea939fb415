import {
  type Bounds,
  boundsCorners,
  distanceToBounds,
  emptyBounds,
  growBounds,
  IDENTITY,
  isEmptyBounds,
  relativeTo,
  type Transform,
} from "../../geometry/mod.ts";
import type { Model } from "../../packs/mod.ts";
import type { Assets } from "../assets/assets.ts";
import { Contents } from "../chunks/contents.ts";
import type { Built } from "../chunks/delivery.ts";
import { Batch } from "./batch.ts";
import type { Pass, PassKind } from "./pass.ts";

interface Use {
  readonly frame: Transform;
  readonly bounds: Bounds;
  /** Absent if it is in every pass. */
  readonly passes?: readonly PassKind[];
}

interface Mover {
  readonly batch: Batch;
  readonly corners: readonly number[];
  uses: Use[];
  isKept: boolean;
  isFresh: boolean;
}

/** Models that are put in place afresh for each picture. All copies of one are drawn together. */
export class Movers {
  readonly #assets: Assets;
  readonly #movers = new Map<Model, Mover>();

  /** `kept` are built now, and stay. Any other is built when it is first put, and dropped when it is not. */
  constructor(assets: Assets, kept: Iterable<Model>) {
    this.#assets = assets;
    for (const model of kept) this.#moverOf(model).isKept = true;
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

  put(model: Model, frame: Transform, passes?: readonly PassKind[]): Built {
    const { batch: { built }, corners, uses } = this.#moverOf(model);
    const bounds = emptyBounds();
    growBounds(bounds, corners, frame);
    uses.push({ frame, bounds, passes });
    return built;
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
        seen.map(({ frame }) => relativeTo(frame, pass.eye)),
        pass.leastSizeM(seen[0]!.bounds),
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
    const contents = new Contents(this.#assets.wardrobe);
    contents.addModel(model, IDENTITY);
    const built = contents.build();
    const corners = isEmptyBounds(built.bounds) ? [] : boundsCorners(built.bounds);
    mover = {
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
