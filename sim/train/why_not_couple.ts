import { canCouple, LIMITS } from "../../packs/mod.ts";
import { findMeeting } from "../track/join_paths.ts";
import { formationOf, type StockedGround } from "./stock.ts";
import type { Train } from "./train.ts";

/** `side-on` is a train that stands across the way at a junction. */
export type CouplingBar = "wreck" | "too-long" | "side-on" | "coupler-type";

const SAME_GAP_M = 0.1;

/** What would keep a train from coupling to one that is `distanceM` along its path, if it drew up to that. */
export function whyNotCouple(
  ground: StockedGround,
  train: Train,
  other: Train,
  distanceM = 0,
): CouplingBar | undefined {
  if (train.failure?.kind === "wrecked" || other.failure?.kind === "wrecked") return "wreck";
  const own = formationOf(ground, train).cars;
  const theirs = formationOf(ground, other).cars;
  if (own.length + theirs.length > LIMITS.cars) return "too-long";
  const meeting = findMeeting(train, other);
  if (!meeting || meeting.gapM > distanceM + SAME_GAP_M || meeting.gapM < -SAME_GAP_M) {
    return "side-on";
  }
  const { ownEnd, otherEnd } = meeting;
  const ownCar = own.at(ownEnd > 0 ? 0 : -1)!;
  const theirCar = theirs.at(otherEnd > 0 ? 0 : -1)!;
  return canCouple(ownCar.vehicle, theirCar.vehicle) ? undefined : "coupler-type";
}
