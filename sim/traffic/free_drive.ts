import { isFreeDrive, type LegId, oppositeLeg } from "../../packs/mod.ts";
import { isFree, legOnward, moveSwitch } from "../signalling/switches.ts";
import type { Scene } from "../state.ts";
import { legIndexAt } from "../track/path.ts";
import type { Journey } from "./journey.ts";

const REACH_M = 600;

/** A free drive has no route to set, so the switches that it would trail through are set for it, unless the player threw them. */
export function setTrailingSwitches(scene: Scene, { plan, train }: Journey): void {
  const { railway, state } = scene;
  if (state.switches.length === 0 || !isFreeDrive(railway.plans[plan]!.service)) return;
  const { legs, startsM } = train.path;
  const setTowards = (toe: LegId, leg: LegId): void => {
    const trailed = state.switches[railway.switchAtEnd[toe]!];
    if (trailed && !trailed.isByHand && legOnward(scene, toe) !== leg && isFree(scene, toe)) {
      moveSwitch(scene, toe, leg, true);
    }
  };
  if (train.controls.reverser < 0) {
    for (let index = legIndexAt(train.path, train.rearM); index > 0; index--) {
      setTowards(legs[index - 1]!, legs[index]!);
    }
    return;
  }
  for (
    let index = legIndexAt(train.path, train.frontM) + 1;
    index < legs.length && startsM[index]! < train.frontM + REACH_M;
    index++
  ) {
    setTowards(oppositeLeg(legs[index]!), oppositeLeg(legs[index - 1]!));
  }
}
