import {
  type Bounds,
  boundsAround,
  distanceToBounds,
  emptyBounds,
  growBounds,
  isEmptyBounds,
  length,
  relativeTo,
  type Transform,
} from "../../geometry/mod.ts";
import type { Model, World } from "../../packs/mod.ts";
import type { Rig } from "../animation/rig.ts";
import type { Assets } from "../assets/assets.ts";
import type { PassKind, RenderPass } from "../gpu/render_pass.ts";
import type { BatchData } from "../batching/batch_data.ts";
import { type BatchInstance, MOST_POSED } from "./batch.ts";
import { ModelBatch } from "./model_batch.ts";

interface DynamicInstance extends BatchInstance {
  /** Absent if it is in every pass. */
  readonly passes?: readonly PassKind[];
  /** How far its parts may be beyond where they rest. */
  readonly strayM?: number;
}

interface DynamicBatch {
  readonly built: ModelBatch;
  instances: (DynamicInstance & { readonly bounds: Bounds })[];
  isResident: boolean;
  isFresh: boolean;
  /** Since it was last asked for. */
  idleFrames: number;
}

/** A model that is shown and hidden by turns is not to be built again each time. */
const MOST_IDLE_FRAMES = 120;

function largestScale({ x, y, z }: Transform): number {
  return Math.max(length(x), length(y), length(z));
}

/** Models that are put in place afresh for each frame. All instances of one are drawn together. */
export class DynamicBatches {
  readonly #assets: Assets;
  readonly #meshes: World["meshes"];
  readonly #byModel = new Map<Model, DynamicBatch>();

  /** `resident` are built now, and stay. Any other is built when it is first asked for, and dropped when it no longer is. */
  constructor(assets: Assets, meshes: World["meshes"], resident: Iterable<Model>) {
    this.#assets = assets;
    this.#meshes = meshes;
    for (const entry of this.#withAttachments(resident)) entry.isResident = true;
  }

  /** While the meshes of any are on their way, it resolves when those have come. */
  get pending(): Promise<unknown> | undefined {
    const all = [...this.#byModel.values()].flatMap(({ built }) => built.pending ?? []);
    return all.length > 0 ? Promise.all(all) : undefined;
  }

  get resident(): BatchData[] {
    return [...this.#byModel.values()].flatMap(({ built }) =>
      built.drawable?.batch.batchData ?? []
    );
  }

  rigOf(model: Model): Rig {
    return this.#batchOf(model).built.rig;
  }

  /** Sends for what it takes to draw some models. */
  expect(models: Iterable<Model>): void {
    this.#withAttachments(models);
  }

  /** Forgets where everything was. */
  begin(): void {
    for (const [model, entry] of this.#byModel) {
      entry.instances = [];
      if (entry.isResident || entry.idleFrames++ < MOST_IDLE_FRAMES) continue;
      entry.built.dispose();
      this.#byModel.delete(model);
    }
  }

  submit(model: Model, instance: DynamicInstance): void {
    const { built: { drawable }, instances } = this.#batchOf(model);
    if (!drawable) return;
    const { corners } = drawable;
    const bounds = emptyBounds();
    growBounds(bounds, corners, instance.frame);
    const strayM = corners.length > 0 && instance.strayM;
    instances.push({
      ...instance,
      bounds: strayM
        ? boundsAround([bounds.min, bounds.max], strayM * largestScale(instance.frame))
        : bounds,
    });
  }

  collect(pass: RenderPass, isVisible: (bounds: Bounds) => boolean): void {
    const shown = [...this.#byModel.values()].flatMap(({ built, instances }) => {
      const seen = instances.filter(({ bounds, passes }) =>
        (passes?.includes(pass.kind) ?? true) && !isEmptyBounds(bounds) && pass.isInView(bounds) &&
        isVisible(bounds)
      ).map((instance) => ({ ...instance, awayM: distanceToBounds(instance.bounds, pass.eye) }))
        .sort((a, b) => a.awayM - b.awayM);
      return seen.length > 0 ? [{ batch: built.drawable!.batch, seen }] : [];
    });
    for (const { batch, seen } of shown.sort((a, b) => a.seen[0]!.awayM - b.seen[0]!.awayM)) {
      batch.addDynamic(
        pass,
        seen.slice(0, MOST_POSED).map((instance) => ({
          ...instance,
          frame: relativeTo(instance.frame, pass.eye),
        })),
        pass.leastSizeM(seen[0]!.bounds) / largestScale(seen[0]!.frame),
      );
    }
  }

  upload(pass: RenderPass): void {
    for (const entry of this.#byModel.values()) {
      const { drawable } = entry.built;
      if (!entry.isFresh || !drawable) continue;
      drawable.batch.upload(pass);
      entry.isFresh = false;
    }
  }

  dispose(): void {
    for (const { built } of this.#byModel.values()) built.dispose();
  }

  #withAttachments(wholes: Iterable<Model>): DynamicBatch[] {
    const models = new Set(wholes);
    for (const model of models) {
      for (const attachment of this.rigOf(model).attachments) models.add(attachment.model);
    }
    return Array.from(models, (model) => this.#batchOf(model));
  }

  #batchOf(model: Model): DynamicBatch {
    let entry = this.#byModel.get(model);
    if (!entry) {
      const built = new ModelBatch(model, this.#assets, this.#meshes);
      entry = { built, instances: [], isResident: false, isFresh: true, idleFrames: 0 };
      this.#byModel.set(model, entry);
    }
    entry.idleFrames = 0;
    return entry;
  }
}
