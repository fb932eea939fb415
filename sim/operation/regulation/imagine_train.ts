import { standingAuthority } from "../../signalling/hold_authority.ts";
import { prepareTrain } from "../enter_service.ts";
import type { ServiceTrain } from "../operated_train.ts";
import type { Operation } from "../operation.ts";
import { stageOf } from "../working.ts";

/** A held plan's train, as it would appear. It is not in the world, and holds nothing. */
export function imagineTrain(scene: Operation, plan: number): ServiceTrain {
  const train = prepareTrain(scene, plan, scene.railway.plans[plan]!.course);
  train.authority = standingAuthority(scene, train, { ...stageOf(train.working), laterRoutes: [] });
  return train;
}
