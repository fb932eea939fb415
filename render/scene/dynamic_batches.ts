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
import { type Batch, type BatchInstance, MOST_POSED } from "./batch.ts";
import { ModelBatch } from "./model_batch.ts";

interface DynamicInstance extends BatchInstance {
  /** Absent if it is in every pass. */
  readonly passes?: readonly PassKind[];
  /** How far its parts may be beyond where they rest. */
  readonly strayM?: number;
  /** It is told when a camera sees this. */
  readonly witness?: { isSeen: boolean };
}

/** Every one has the same fields, since each pass goes through them all. */
interface SubmittedInstance extends Omit<DynamicInstance, "strayM"> {
  readonly bounds: Bounds;
  /** From the eye of the pass that last saw it. */
  awayM: number;
}

interface DynamicBatch {
  readonly built: ModelBatch;
  instances: SubmittedInstance[];
  isResident: boolean;
  isFresh: boolean;
  /** Since it was last asked for. */
  idleFrames: number;
}

/** A model that is shown and hidden by turns is not to be built again each time. */
const MOST_IDLE_FRAMES = 120;

function nearestFirst(a: SubmittedInstance, b: SubmittedInstance): number {
  return a.awayM - b.awayM;
}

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
    const { frame, firstJoint, progress, opacity, passes, witness } = instance;
    instances.push({
      frame,
      firstJoint,
      progress,
      opacity,
      passes,
      witness,
      awayM: 0,
      bounds: strayM
        ? boundsAround([bounds.min, bounds.max], strayM * largestScale(instance.frame))
        : bounds,
    });
  }

  collect(pass: RenderPass, isVisible: (bounds: Bounds) => boolean): void {
    const isByCamera = pass.kind === "main" || pass.kind === "monitor";
    const shown: { batch: Batch; seen: SubmittedInstance[] }[] = [];
    for (const { built, instances } of this.#byModel.values()) {
      let seen: SubmittedInstance[] | undefined;
      for (const instance of instances) {
        const { bounds, passes, witness } = instance;
        if (passes && !passes.includes(pass.kind)) continue;
        if (isEmptyBounds(bounds) || !pass.isInView(bounds) || !isVisible(bounds)) continue;
        instance.awayM = distanceToBounds(bounds, pass.eye);
        if (witness && isByCamera) witness.isSeen = true;
        (seen ??= []).push(instance);
      }
      if (seen) shown.push({ batch: built.drawable!.batch, seen: seen.sort(nearestFirst) });
    }
    for (const { batch, seen } of shown.sort((a, b) => nearestFirst(a.seen[0]!, b.seen[0]!))) {
      const { bounds, frame } = seen[0]!;
      seen.length = Math.min(seen.length, MOST_POSED);
      batch.addDynamic(
        pass,
        seen.map(({ frame, firstJoint, progress, opacity, awayM }) => ({
          frame: relativeTo(frame, pass.eye),
          firstJoint,
          progress,
          opacity,
          awayM,
        })),
        pass.leastSizeM(bounds) / largestScale(frame),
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
