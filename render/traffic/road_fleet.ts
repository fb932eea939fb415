import { IDENTITY, isEmptyBounds, subtract, type Vector } from "../../geometry/mod.ts";
import type { RoadVehicle, TownFittings } from "../../packs/mod.ts";
import type { Assets } from "../assets/assets.ts";
import { mergedFilesOf } from "../batching/asset_index.ts";
import { type BatchData, SKY_COVER } from "../batching/batch_data.ts";
import { Batcher } from "../batching/batcher.ts";
import type { RenderPass } from "../gpu/render_pass.ts";
import { linearColour } from "../light/linear_colour.ts";
import { VehicleBatch } from "./vehicle_batch.ts";
import { addStandIn } from "./vehicle_stand_in.ts";

export interface FleetKind {
  readonly batch: VehicleBatch;
  /** Its width, height and length. */
  readonly sizeM: Vector;
  /** What each of its tints takes away from the light. */
  readonly liveries: readonly Vector[];
}

/** The world's road vehicles, on the graphics card. */
export class RoadFleet {
  readonly kinds: readonly FleetKind[];
  readonly standIn: VehicleBatch;
  readonly shadow: VehicleBatch;

  static async load(
    vehicles: readonly RoadVehicle[],
    fittings: TownFittings,
    assets: Assets,
  ): Promise<RoadFleet> {
    const { assetIndex } = assets;
    const decoded = await assets.decodeMeshes(
      mergedFilesOf(vehicles.map(({ model }) => model), assetIndex),
    );
    const built = (fill: (batcher: Batcher) => void): BatchData => {
      const batcher = new Batcher(assetIndex, decoded);
      batcher.cover = SKY_COVER.open;
      batcher.isOneMaterial = true;
      fill(batcher);
      return batcher.build();
    };
    const shapes = vehicles.map(({ model }) =>
      built((batcher) => batcher.addModel(model, IDENTITY))
    );
    assets.pictures.lease(shapes.flatMap(({ pictures }) => pictures));
    return new RoadFleet(
      vehicles,
      shapes,
      built((batcher) => addStandIn(batcher, fittings)),
      assets,
    );
  }

  private constructor(
    vehicles: readonly RoadVehicle[],
    shapes: readonly BatchData[],
    standIn: BatchData,
    assets: Assets,
  ) {
    this.kinds = shapes.map((shape, kind) => {
      const { tints } = vehicles[kind]!;
      return {
        batch: new VehicleBatch(shape, assets),
        sizeM: isEmptyBounds(shape.bounds)
          ? [0.01, 0.01, 0.01]
          : subtract(shape.bounds.max, shape.bounds.min),
        liveries: tints.length > 0
          ? tints.map((tint) => subtract([1, 1, 1], linearColour(tint)))
          : [[0, 0, 0]],
      };
    });
    this.standIn = new VehicleBatch(standIn, assets);
    this.shadow = new VehicleBatch(standIn, assets);
  }

  collect(pass: RenderPass): void {
    for (const { batch } of this.kinds) batch.collect(pass);
    this.standIn.collect(pass);
    this.shadow.collect(pass);
  }

  dispose(): void {
    for (const batch of [this.standIn, this.shadow, ...this.kinds.map((kind) => kind.batch)]) {
      batch.dispose();
    }
  }
}
