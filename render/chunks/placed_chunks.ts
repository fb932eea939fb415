import {
  emptyBounds,
  growBounds,
  IDENTITY,
  relativeTo,
  type Transform,
} from "../../geometry/mod.ts";
import type { Model, ModelMeasurer } from "../../packs/mod.ts";
import type { Chunk } from "./chunk.ts";

export interface PlacedModel {
  readonly model: Model;
  readonly transform: Transform;
}

const CELL_M = 128;

/** Groups models that stand by themselves into chunks, by the cell of a grid that each one's middle is in. */
export function placedChunks(placed: readonly PlacedModel[], measurer: ModelMeasurer): Chunk[] {
  const measured = placed.map(({ model, transform }) => ({
    model,
    transform,
    ...measurer.measure(model, transform),
  }));
  const cells = Map.groupBy(
    measured,
    ({ min, max }) =>
      [0, 2].map((axis) => Math.round((min[axis]! + max[axis]!) / 2 / CELL_M)).join(),
  );
  return Array.from(cells.values(), (members): Chunk => {
    const bounds = emptyBounds();
    growBounds(bounds, members.flatMap(({ min, max }) => [...min, ...max]), IDENTITY);
    const origin = members[0]!.min;
    return {
      origin,
      bounds,
      fill: (batch) =>
        members.forEach(({ model, transform }) =>
          batch.addModel(model, relativeTo(transform, origin))
        ),
    };
  });
}
