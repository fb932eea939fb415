import { canCouple, LIMITS } from "../../packs/mod.ts";
import { findMeeting } from "../track/join_paths.ts";
import { formationOf, type StockedGround } from "./stock.ts";
import type { Train } from "./train.ts";

export type CouplingBar = "wreck" | "too-long" | "coupler-type";

/** What would keep two trains, one on the other's path, from coupling if they touched. */
export function whyNotCouple(
  ground: StockedGround,
  train: Train,
  other: Train,
): CouplingBar | undefined {
  if (train.failure?.kind === "wrecked" || other.failure?.kind === "wrecked") return "wreck";
  const own = formationOf(ground, train).cars;
  const theirs = formationOf(ground, other).cars;
  if (own.length + theirs.length > LIMITS.cars) return "too-long";
  const { ownEnd, otherEnd } = findMeeting(train, other)!;
  const ownCar = own.at(ownEnd > 0 ? 0 : -1)!;
  const theirCar = theirs.at(otherEnd > 0 ? 0 : -1)!;
  return canCouple(ownCar.vehicle, theirCar.vehicle) ? undefined : "coupler-type";
}
