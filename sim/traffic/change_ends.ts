import type { Scene } from "../state.ts";
import type { Route } from "../track/path.ts";
import { carryOver, mirroredPath, placeTrain } from "../train/place_train.ts";
import { distanceRunM, formationOf, type Journey } from "./journey.ts";

/** The driver walks to the other cab, and the train stays as it stands. With no new route it has none. */
export function changeEnds(
  { railway, occupancy }: Scene,
  journey: Journey,
  onto?: { readonly route: Route; readonly frontM: number },
): void {
  const [old, runM] = [journey.train, distanceRunM(journey)];
  journey.turned = !journey.turned;
  const formation = formationOf(railway.plans[journey.plan]!, journey);
  journey.train = onto
    ? placeTrain(railway, onto.route, formation, onto.frontM + old.bodies.at(-1)!.lagM)
    : placeTrain(railway, [], formation, 0 - old.rearM, mirroredPath(old.path));
  carryOver(old, journey.train);
  journey.originM = journey.train.frontM - runM;
  occupancy.remove(old);
  occupancy.update(journey.train);
}
