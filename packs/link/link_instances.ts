import { locationOf, type Problems } from "../diagnostics/problems.ts";
import { LIMITS } from "../limits.ts";
import { msg } from "../messages/mod.ts";
import type { Element } from "../schema/schema.ts";
import type { Entity } from "../world/world.ts";
import type { ModelLinker } from "./model_linker.ts";
import { stepTransform } from "./transform_of.ts";

export function linkInstances(
  groups: readonly Element<"instances">[],
  models: ModelLinker,
  problems: Problems,
): Entity[] {
  let shapes = 0;
  return groups.flatMap((written) => {
    const model = written.model && models.model.build(written.model);
    if (!model || shapes > LIMITS.shapes) return [];
    shapes += model.leafCount * written.places.length;
    if (shapes > LIMITS.shapes) {
      const values = { limit: LIMITS.shapes };
      problems.error(
        written,
        msg("With this the world passes the limit of {limit:,} shapes", values),
      );
      return [];
    }
    return written.places.map((at): Entity => ({
      type: "static",
      model,
      transform: stepTransform(at),
      place: locationOf(at),
    }));
  });
}
