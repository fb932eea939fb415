import type { CompiledInstances } from "../compile/compiled_pack.ts";
import type { Problems } from "../diagnostics/problems.ts";
import { LIMITS } from "../limits.ts";
import { msg } from "../messages/mod.ts";
import { instanceCount, type Instances } from "../world/instances.ts";
import type { ModelLinker } from "./model_linker.ts";

export function linkInstances(
  all: readonly CompiledInstances[],
  models: ModelLinker,
  problems: Problems,
): Instances[] {
  const linked: Instances[] = [];
  let shapes = 0;
  for (const written of all) {
    const model = models.model.build(written.model);
    if (!model) continue;
    const instances = { model, poses: Float64Array.from(written.poses) };
    linked.push(instances);
    shapes += model.leafCount * instanceCount(instances);
    if (shapes <= LIMITS.shapes) continue;
    problems.error(
      written,
      msg("With this the world passes the limit of {limit:,} shapes", { limit: LIMITS.shapes }),
    );
    return [];
  }
  return linked;
}
