import { GAUGE_TOLERANCE_M, type OpenPack } from "../../../packs/mod.ts";
import { type LinkedTrain, trainsOf } from "./ready_train.ts";
import type { RouteDemands } from "./route_demands.ts";

function carriesPassengers({ consist: { cars } }: LinkedTrain): boolean {
  return cars[0]!.vehicle.cab !== undefined && cars.some(({ vehicle }) => vehicle.doors);
}

/** The worse, the higher. Each term outweighs those after it. */
function misfitOf(train: LinkedTrain, demands: RouteDemands): number[] {
  return [
    Number(Math.abs(train.gaugeM - demands.gaugeM) > GAUGE_TOLERANCE_M),
    // It would listen for beacons that the route does not have.
    Number(train.receivers.length > 0),
    Math.max(0, Math.round(train.lengthM - demands.platformM)),
    Math.abs(Math.round(train.topSpeedKmh - demands.topSpeedKmh)),
    Number(train.consist.cars.some(({ vehicle }) => vehicle.protection)),
  ];
}

/** Of the passenger trains in `packs`, the one that best suits a route. */
export function chooseStandIn(
  packs: readonly OpenPack[],
  demands: RouteDemands,
): LinkedTrain | undefined {
  const ranked = packs.flatMap((pack) => trainsOf(pack, packs)).filter(carriesPassengers)
    .map((train) => ({ train, misfit: misfitOf(train, demands) }))
    .sort((a, b) => a.misfit.map((term, index) => term - b.misfit[index]!).find(Boolean) ?? 0);
  return ranked[0]?.train;
}
